declare global {
  // As TypeScript's own library and Node.js declare it, for a program that loads neither.
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

/** It holds memory in the engine, which the garbage collector cannot free. `using` disposes of it. */
export abstract class EngineObject {
  abstract dispose(): void;

  [Symbol.dispose](): void {
    this.dispose();
  }
}
