import { InputError } from "#wasm/errors.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { engine } from "./engine.ts";

/** `file` is the name of one in public/examples, without its extension. */
export async function readExample(file: string): Promise<Scene> {
  const response = await fetch(`examples/${file}.wayfield.json`);
  if (!response.ok) throw new InputError(`The server answered ${response.status}.`);
  return (await engine.files.readFile(await response.blob(), file)).scene;
}
