// Fields that take several frames. The clock is the test's, and leaves each frame the least time that it can get.
import { afterEach, expect, test, vi } from "vitest";
import { loadEngineFromDisk } from "../../wasm/src/node.ts";
import { makeScene } from "../../wasm/src/scene/gate.ts";
import { Workspace } from "../src/worker/workspace.ts";

const engine = await loadEngineFromDisk();
const SIDE = 2000;
const request = {
  sight: {
    viewport: { left: 0, top: 0, scale: 0.02, width: 40, height: 40 },
    cells: { x: 0, y: 0, width: SIDE, height: SIDE },
    cellSize: 0.02,
  },
  ...{ ticks: 1, seek: null, phase: 1, field: { squad: 0 }, wavefront: null, hover: null, team: 0, colony: null },
  ...{ heat: true, contours: true, arrows: false, congestion: false },
};

/** A bitmap of it says only how often pixels have been written. */
class CountingCanvas {
  writes = 0;
  constructor(width, height) {
    Object.assign(this, { width, height });
  }
  getContext = () => ({ canvas: this, putImageData: () => this.writes++ });
}

afterEach(() => vi.unstubAllGlobals());

test("a long build shows its progress over the last field, and a newer edit cancels it", async () => {
  let now = 0;
  vi.stubGlobal("performance", { now: () => (now += 100) });
  vi.stubGlobal("ImageData", Array);
  vi.stubGlobal("OffscreenCanvas", CountingCanvas);
  vi.stubGlobal("createImageBitmap", async ({ writes }) => ({ writes }));
  const squads = [{ id: 0, name: "", at: { x: 0, y: 0 }, size: 1, speeds: { walk: 16, swim: 0 } }];
  const goalAt = (x) => ({ goals: [{ at: { x, y: 0 }, group: 0 }] });
  const scene = makeScene(engine, engine.blankMap(SIDE, SIDE, "plain"), { squads, ...goalAt(100) });
  const workspace = new Workspace(engine, scene);
  const frame = () => workspace.run.frame(workspace.drawing, request);
  const finish = async () => {
    const frames = [await frame()];
    while (frames.at(-1).progress < 1) frames.push(await frame());
    return frames;
  };

  const first = await finish();
  const shares = first.map(({ progress }) => progress);
  expect(shares.length).toBeGreaterThan(3);
  expect(shares).toEqual(shares.toSorted());
  expect(first[0]).toMatchObject({ unfinished: true, tick: 0, ground: { scale: null } });
  expect(first.at(-1).ground.routes[0].cost).toBe(1000);

  workspace.update(goalAt(200));
  expect((await frame()).ground.picture.bitmap).toEqual(first.at(-1).ground.picture.bitmap);
  expect((await frame()).progress).toBe(shares[1]);
  workspace.update(goalAt(300));
  const last = await finish();
  expect(last.at(-1).ground.picture.bitmap.writes).toBe(first.at(-1).ground.picture.bitmap.writes + 1);
  expect(last[0].progress).toBe(shares[0]);
  expect(last.at(-1).ground.routes[0].cost).toBe(3000);
  workspace.dispose();
});
