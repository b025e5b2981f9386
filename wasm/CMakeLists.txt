file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(engine ${bindings})
target_link_libraries(engine PRIVATE wayfield_internal embind)
# The bindings only translate, so their size matters more than their speed.
target_compile_options(engine PRIVATE -Oz)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/dist)
# Binaryen would inline any function that has one caller. Cold code would then load with the site's first part.
target_link_options(engine PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100)
# One module serves browsers and Node.js: the Node.js loader hands it the bytes, so it needs no file access.
# Set no EXPORTED_RUNTIME_METHODS: to write their types Emscripten needs TypeScript 5, which emsdk does not bring.
target_link_options(engine PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sINCOMING_MODULE_JS_API=wasmBinary,instantiateWasm,onAbort "SHELL:--emit-tsd engine.d.ts")
set(calls ${CMAKE_CURRENT_SOURCE_DIR}/bindings/calls.js)
target_link_options(engine PRIVATE --js-library=${calls})
set_target_properties(engine PROPERTIES LINK_DEPENDS ${calls})
add_custom_command(TARGET engine POST_BUILD
  COMMAND ${CMAKE_COMMAND} -DTYPES=${CMAKE_CURRENT_SOURCE_DIR}/dist/engine.d.ts
          -P ${CMAKE_CURRENT_SOURCE_DIR}/bindings/narrow_strings.cmake)

add_executable(constants constants/constants.cpp)
target_link_libraries(constants PRIVATE wayfield_internal)
target_compile_options(constants PRIVATE -O0)
target_link_options(constants PRIVATE -O0 -Wl,--lto-O0 -sENVIRONMENT=node)
set_target_properties(constants PROPERTIES SUFFIX .cjs)
set(dist ${CMAKE_CURRENT_SOURCE_DIR}/dist)
add_custom_command(OUTPUT ${dist}/constants.js ${dist}/constants.d.ts
  COMMAND ${CMAKE_COMMAND} -E make_directory ${dist}
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_SOURCE_DIR}/constants/write.mjs $<TARGET_FILE:constants> ${dist}
  DEPENDS constants constants/write.mjs)
add_custom_target(constants_module DEPENDS ${dist}/constants.js ${dist}/constants.d.ts)
add_dependencies(engine constants_module)
