// Runs the opening scene's first moments on an instrumented engine, and writes down which functions they call.
// Usage: profile-engine.ts INSTRUMENTED.wasm PROFILE
import { readFileSync, writeFileSync } from "node:fs";
import { loadEngine } from "#wasm/engine.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import type { RunFrame, RunRequest } from "../src/worker/frames.ts";
import { Session } from "../src/worker/session.ts";

const EXAMPLES = ["round-the-lake", "round-the-lake-upright"];
/** A phone's, a desktop's and a close look's, since each draws other details. */
const CELL_SIZES = [4, 12, 48];
/** In pixels. The smallest cells show the whole map, and some of what lies round it. */
const PANE = 768;
/** Until the rest of the engine has come. */
const TICKS_PLAYED = 100;

// The pixels are made, and then dropped.
class Canvas {
  constructor(width: number, height: number) {
    Object.assign(this, { width, height });
  }

  getContext = (): object => ({ canvas: this, putImageData() {} });
}
Object.assign(globalThis, { OffscreenCanvas: Canvas, ImageData: Object, createImageBitmap: async () => ({}) });

async function play(session: Session, scene: Scene): Promise<void> {
  session.load(scene);
  await session.overview();
  for (const cellSize of CELL_SIZES) {
    const shown = (side: number): number => Math.min(side, PANE / cellSize);
    const sight = {
      viewport: { left: 0, top: 0, scale: cellSize, width: PANE, height: PANE },
      cells: { x: 0, y: 0, width: shown(scene.map.width), height: shown(scene.map.height) },
      cellSize,
    };
    const frame = (request: Partial<RunRequest>): Promise<RunFrame> =>
      session.runFrame({
        ...scene.view,
        ...{ sight, wavefront: null, ticks: 0, seek: null, phase: 0.5, build: null, team: 0, colony: null },
        ...{ field: { squad: scene.squads[1]?.id ?? 0 }, hover: null, ...request },
      });
    for (const wavefront of [0, 0.5, 1, null]) {
      // A frame at rest reports more, such as the checksum.
      const [ticks, phase] = wavefront === 0 ? [0, 1] : [50, 0.5];
      await frame({ wavefront, ticks, phase, hover: wavefront === null ? { x: 8, y: 8 } : null });
    }
    while ((await frame({ ticks: 100 })).tick < (scene.view.headStart ?? 0) + TICKS_PLAYED);
    // On a slow machine, a frame between two ticks leaves some fields for later.
    let ms = performance.now();
    Object.assign(performance, { now: () => (ms += 5) });
    for (const _ of ["slow", "between"]) await frame({});
    Reflect.deleteProperty(performance, "now");
  }
}

const [instrumented = "", profile = ""] = process.argv.slice(2);
let exports: WebAssembly.Exports = {};
const engine = await loadEngine((imports) => {
  const instance = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(instrumented)), imports);
  ({ exports } = instance);
  return instance;
});

const session = new Session(engine);
for (const name of EXAMPLES) {
  const { scene } = await session.files.readFile(
    new Blob([readFileSync(`public/examples/${name}.wayfield.json`)]),
    name,
  );
  // As the autosave does.
  await session.files.writeLink(scene, "");
  await play(session, scene);
}

// The engine is done with, so the profile may go anywhere in its memory.
const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);
const writeProfile = exports.__write_profile as (address: number, room: number) => number;
if (!memory) throw new Error("The engine exports no memory.");
writeFileSync(profile, new Uint8Array(memory.buffer, 0, writeProfile(0, memory.buffer.byteLength)));
