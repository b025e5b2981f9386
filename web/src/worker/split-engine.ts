// The engine in the two parts that the build cuts it into. The first holds what the opening scene needs.
import { type Engine, loadEngine } from "#wasm/engine.ts";

const FIRST = new URL("../../../build/split/first.wasm", import.meta.url);
const REST = new URL("../../../build/split/rest.wasm", import.meta.url);

let first: WebAssembly.Instance | undefined;
let rest: WebAssembly.Instance | undefined;

const loadFailure = (status: number): Error => new Error(`The engine did not load: the server answered ${status}.`);

async function compile(url: URL): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw loadFailure(response.status);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The C++ cannot wait for a promise, but a worker may block. */
function compileNow(url: URL): WebAssembly.Module {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw loadFailure(request.status);
  return new WebAssembly.Module(request.response);
}

/** The rest writes its functions into the table, over their placeholders. */
function join(module: WebAssembly.Module): void {
  if (first) rest ??= new WebAssembly.Instance(module, { primary: first.exports });
}

/** A placeholder is named after its place in the table. */
const placeholderAt =
  (index: number) =>
  (...args: unknown[]): unknown => {
    if (!rest) join(compileNow(REST));
    const table = Object.values(first?.exports ?? {}).find((value) => value instanceof WebAssembly.Table);
    return table?.get(index)(...args);
  };

export async function loadFirstPart(): Promise<Engine> {
  const module = await compile(FIRST);
  return loadEngine((imports) => {
    for (const { module: space, name } of WebAssembly.Module.imports(module)) {
      if (space.startsWith("placeholder"))
        imports[space] = Object.assign(imports[space] ?? {}, { [name]: placeholderAt(Number(name)) });
    }
    first = new WebAssembly.Instance(module, imports);
    return first;
  });
}

/** Ahead of need. If it fails, the first call that needs the rest tries again. */
export async function loadRest(): Promise<void> {
  if (first && !rest) await compile(REST).then(join, () => {});
}
