# Embind accepts bytes for a string, and so types even the strings that it returns as "string or bytes".
file(READ ${TYPES} text)
string(REGEX REPLACE "type EmbindString = [^\n]*" "type EmbindString = string;" text "${text}")
file(WRITE ${TYPES} "${text}")
