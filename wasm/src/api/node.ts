// The package's entry for Node.js, which has the same types as the other.
import { decodePng } from "../level/png.ts";
import { loadEngineFromDisk } from "../node.ts";
import { Wayfield } from "./wayfield.ts";

export { InputError, OutOfMemoryError } from "../errors.ts";

export async function loadWayfield(): Promise<Wayfield> {
  return new Wayfield(await loadEngineFromDisk(), decodePng);
}
