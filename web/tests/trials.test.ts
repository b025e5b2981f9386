// Timed runs, frame by frame as the page sees them.
import { expect, test, vi } from "vitest";
import { loadEngineFromDisk } from "../../wasm/src/node.ts";
import { makeScene } from "../../wasm/src/scene/gate.ts";
import { moverOf } from "../../wasm/src/scene/rules.ts";
import { mapFromRows } from "../../wasm/src/scene/world.ts";
import { watchTrial } from "../src/views/field/trial-end.ts";
import { progressOf } from "../src/views/field/wording.ts";
import { Workspace } from "../src/worker/workspace.ts";

vi.stubGlobal("ImageData", Array);
vi.stubGlobal("createImageBitmap", async () => ({}));
vi.stubGlobal(
  "OffscreenCanvas",
  class {
    getContext = () => ({ canvas: this, putImageData() {} });
  },
);

const engine = await loadEngineFromDisk();
const at = (x) => ({ x, y: 0 });
const squadOf = (changes) => ({
  id: 0,
  name: "",
  at: at(0),
  size: 3,
  speeds: { walk: 32, swim: 0 },
  loop: false,
  ...changes,
});

function corridor(row, contents = {}) {
  const map = mapFromRows(
    engine,
    { width: row.length, height: 1, terrain: [row] },
    { terrains: [], terrainCosts: {}, unitTypes: [], portals: [] },
  );
  const goals = [{ at: at(row.length - 1), group: 0 }];
  const workspace = new Workspace(engine, makeScene(engine, map, { squads: [squadOf()], goals, ...contents }));
  const sight = {
    viewport: { left: 0, top: 0, scale: 1, width: 1, height: 1 },
    cells: { ...at(0), width: 1, height: 1 },
    cellSize: 1,
  };
  const request = {
    sight,
    seek: null,
    phase: 1,
    range: null,
    field: { squad: 0 },
    wavefront: null,
    hover: null,
    team: 0,
    colony: null,
  };
  const frame = (ticks) => workspace.run.frame(workspace.drawing, { ...request, ticks });
  const watch = watchTrial(workspace.drawing.squads[0], workspace.drawing.squads);
  const finish = async () => watch(await frame(200)) ?? finish();
  const progress = async (ticks) => {
    const { reports, editedMidRun } = await frame(ticks);
    return progressOf(reports[0], workspace.drawing.squads[0], editedMidRun);
  };
  return { workspace, frame, finish, progress };
}

test("a trial ends at the last arrival, however slow the way", async () => {
  const squads = [squadOf({ size: 1, speeds: { walk: 1, swim: 0 } })];
  const { finish, frame } = corridor(".99999999.", { squads, routing: { classicFields: true } });
  const end = await finish();
  expect(end).toEqual({ outcome: "arrived", arrivals: 1, trades: 0, tick: (await frame(0)).reports[0].clearedAt });
  expect(end.tick).toBeGreaterThan(2000);
});

test("a trial ends at once if there is no route, even with units still waiting for room", async () => {
  for (const row of [".....#..", "..#.."]) {
    const { outcome, arrivals, tick } = await corridor(row).finish();
    expect([outcome, arrivals, tick <= 200]).toEqual(["no-route", 0, true]);
  }
});

test("a trial ends in gridlock", async () => {
  const squads = [squadOf({ at: at(2) }), squadOf({ id: 1, at: at(7), group: 1 })];
  const goals = [9, 0].map((x, group) => ({ at: at(x), group }));
  const { finish } = corridor("..........", { squads, goals, traffic: { trades: false } });
  expect(await finish()).toMatchObject({ outcome: "stuck", arrivals: 0 });
});

test("a trial counts the places that were traded", async () => {
  const squads = [squadOf({ at: at(2) }), squadOf({ id: 1, at: at(7), group: 1 })];
  const goals = [9, 0].map((x, group) => ({ at: at(x), group }));
  const end = await corridor("..........", { squads, goals }).finish();
  expect([end.outcome, end.trades > 0]).toEqual(["arrived", true]);

  const early = corridor("..........", { squads: [squadOf({ id: 2, at: at(9), size: 1 }), ...squads], goals });
  expect(await early.finish()).toMatchObject({ outcome: "arrived", trades: 0 });
  expect((await early.frame(0)).trades).toBeGreaterThan(0);
});

test("a new unit type joins a run without starting it again", async () => {
  const type = (name) => ({ name, size: 1, swim: 0, costs: {} });
  const { workspace, frame } = corridor("........", { unitTypes: [type("Old")] });
  const { tick } = await frame(5);
  // What comes from the page is a copy.
  workspace.update({
    unitTypes: [type("Old"), type("New")],
    squads: [squadOf(), squadOf({ id: 1, unit: "New" })].map((squad) => ({ ...workspace.drawing.squads[0], ...squad })),
  });
  expect([tick > 0, (await frame(0)).tick]).toEqual([true, tick]);
  while ((await frame(200)).reports[1].arrivals < 3);
});

test("a range counts the cells that a large unit covers, and not its positions", () => {
  const unitTypes = [{ name: "Tank", size: 2, swim: 0, costs: {} }];
  const { world } = new Workspace(engine, makeScene(engine, engine.blankMap(9, 9, "plain"), { unitTypes }));
  const painter = new engine.Painter();
  painter.begin(world, { left: 0, top: 0, scale: 1, width: 9, height: 9 });
  const tank = moverOf({ unitTypes }, { swim: 0, unit: "Tank" });
  const count = (budget) => painter.range(world, tank, new engine.RangeView(world, tank, { x: 4, y: 4 }, budget, []));
  expect([0, 10].map(count)).toEqual([4, 12]);
});

test("an edit ends a trial and withdraws its time, unless it cannot affect the run", async () => {
  const { workspace, finish, progress } = corridor("........");
  await finish();
  workspace.update({ title: "New", squads: [{ ...workspace.drawing.squads[0], name: "Renamed" }] });
  expect(await progress(0)).toMatch(/^all 3 arrived in/);
  workspace.update({ goals: [{ at: at(5), group: 0 }] });
  expect(await progress(0)).toBe("3 arrived, edited since the start");
  expect(await finish()).toMatchObject({ outcome: "edited" });
  workspace.restart();
  expect(await progress(0)).toBe("0 of 3 arrived");
});

test("the arrivals of a squad that looped are not given as a share of its size", async () => {
  const { workspace, frame, progress } = corridor("........", { squads: [squadOf({ loop: true })] });
  while ((await frame(200)).reports[0].arrivals <= 3);
  workspace.update({ squads: [{ ...workspace.drawing.squads[0], loop: false }] });
  expect(await progress(1)).toMatch(/^\d+ arrived, edited since the start$/);
});
