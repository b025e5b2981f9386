// An Emscripten library file. With memory past 2 GB, Embind makes every call through getDynCaller, whose own version
// leaves an array and a closure behind each time. This one forwards its arguments, which an optimised call does for free.
// It looks the function up each time, because the site's split engine replaces entries of the table.
addToLibrary({
  $getDynCaller: (signature, pointer) =>
    signature[0] === "p"
      ? (...args) => getWasmTableEntry(pointer)(...args) >>> 0
      : (...args) => getWasmTableEntry(pointer)(...args),
});
