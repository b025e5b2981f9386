// How much memory the engine holds, and what happens when it can get no more.
#include <emscripten/bind.h>
#include <emscripten/em_js.h>
#include <emscripten/heap.h>

#include <new>

// loadEngine() turns this abort into an OutOfMemoryError.
EM_JS(void, abortOutOfMemory, (), { abort("OOM"); });

// Embind copies strings into what malloc returns without checking it, and address 0 is writable in WebAssembly.
extern "C" void* malloc(size_t size) {
  void* memory = emscripten_builtin_malloc(size);
  if (memory == nullptr) abortOutOfMemory();
  return memory;
}

EMSCRIPTEN_BINDINGS(memory) {
  // Aligned allocations do not pass through malloc.
  std::set_new_handler([] { abortOutOfMemory(); });
  emscripten::function(
      "memoryBytes", +[] { return double(emscripten_get_heap_size()); });
}
