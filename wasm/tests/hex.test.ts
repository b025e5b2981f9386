// Hexagons through the package, checked in cube coordinates.
import { describe, expect, test } from "vitest";
import { loadWayfield } from "../src/api/node.ts";
import { extentOf, HEX_MOVES } from "../src/plane.ts";

const wayfield = await loadWayfield();

function cubeOf(moves, { x, y }) {
  const half = (line) => (moves.includes("odd") ? line - (line & 1) : line + (line & 1)) / 2;
  const [q, r] = moves.endsWith("r") ? [x - half(y), y] : [x, y - half(x)];
  return [q, r, -q - r];
}
const stepsBetween = (moves, a, b) =>
  Math.max(...cubeOf(moves, a).map((part, axis) => Math.abs(part - cubeOf(moves, b)[axis])));
const cellsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, cell) => ({ x: cell % width, y: Math.floor(cell / width) }));

describe.each(HEX_MOVES)("%s", (moves) => {
  const goal = { x: 3, y: 2 };

  test("fields, searches and ranges count steps between hexagons, whatever a diagonal costs", () => {
    const map = wayfield.createMap(7, 6, { moves, diagonal: 17 });
    const [field, finder] = [map.field({ goals: [goal] }), map.pathfinder()];
    for (const from of cellsOf(map)) {
      const costs = [field.cost(from), finder.find(from, goal).cost, map.path({ from, to: goal, exact: true }).cost];
      expect(costs).toEqual(Array(3).fill(10 * stepsBetween(moves, from, goal)));
    }
    expect(map.range({ from: goal, budget: 20 }).cells).toHaveLength(19);
  });

  test("neighbours' centres are 1 apart, each point is in the cell of the nearest, and directions agree", () => {
    const map = wayfield.createMap(7, 6, { moves });
    const field = map.field({ goals: [goal] });
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    for (const cell of cellsOf(map)) {
      const center = map.center(cell);
      expect(apart(center, map.center(goal)) < 1 + 1e-9).toBe(stepsBetween(moves, cell, goal) <= 1);
      expect(field.line(center).at(-1).y).toBeCloseTo(map.center(goal).y, 5);
      for (const [dx, dy] of [
        [0.49, 0],
        [-0.35, 0.35],
        [0, -0.49],
      ])
        expect(map.cellAt({ x: center.x + dx, y: center.y + dy })).toEqual(cell);
    }
    const { width, height } = extentOf(moves, map);
    expect([map.cellAt({ x: 0, y: 0 }), map.cellAt({ x: width, y: height })]).toEqual([null, null]);
  });

  test("a unit marches from middle to middle, and takes as long for every step", () => {
    const map = wayfield.createMap(9, 8, { moves });
    const ticksFrom = (at) => {
      const run = map.simulate({
        goals: [goal],
        squads: [{ at, size: 1, speeds: { walk: 16, swim: 0 }, loop: false }],
      });
      for (let last = map.center(at); run.arrivals === 0 && run.tick < 500; run.step()) {
        const [x, y] = run.positions();
        if (Number.isNaN(x)) continue;
        expect(Math.hypot(x - last.x, y - last.y)).toBeLessThan(0.11);
        last = { x, y };
      }
      return run.tick;
    };
    const ring = cellsOf(map).filter((cell) => stepsBetween(moves, cell, goal) === 3);
    expect(new Set(ring.map(ticksFrom)).size).toBe(1);
  });

  test("a scene and a link keep the layout", async () => {
    const map = wayfield.createMap(7, 6, { moves });
    const scene = map.toScene();
    expect(scene.version).toBe(3);
    expect((await wayfield.readMap(scene)).rules.moves).toBe(moves);
    expect((await wayfield.readLink(await map.link("https://example.org/"))).rules.moves).toBe(moves);
  });
});

test("center and cellAt work on squares too, and across the seam", () => {
  const map = wayfield.createMap(4, 4);
  expect([map.center({ x: 1, y: 2 }), map.cellAt({ x: 1.9, y: 2 })]).toEqual([
    { x: 1.5, y: 2.5 },
    { x: 1, y: 2 },
  ]);
  expect(map.cellAt({ x: -0.1, y: 0 })).toBeNull();
  map.setRules({ moves: "hex-odd-r", wrap: true });
  expect(map.cellAt({ x: 0.1, y: map.center({ x: 0, y: 1 }).y })).toEqual({ x: 3, y: 1 });
  expect(() => map.center({ x: 4, y: 0 })).toThrow("center()");
  expect(() => map.cellAt({ x: Number.NaN, y: 0 })).toThrow("cellAt()");
});

describe("what hexagons cannot have is refused, whichever comes first", () => {
  const moves = "hex-odd-r";
  const at = { x: 0, y: 0 };
  test.each([
    ["even number of rows, and the map has 3", (map) => map.setRules({ wrap: true })],
    ['"cart" has size 2', (map) => map.addUnitType({ name: "cart", size: 2 })],
    ["one-way cells", (map) => map.setOneWay(at, ">")],
  ])("%s", async (cause, change) => {
    const hexagons = wayfield.createMap(4, 3, { moves });
    const before = hexagons.toScene();
    expect(() => change(hexagons)).toThrow(cause);
    expect(hexagons.toScene()).toEqual(before);

    const squares = wayfield.createMap(4, 3);
    change(squares);
    expect(() => squares.setRules({ moves })).toThrow(cause);
    expect(squares.rules.moves).toBe("8");
    const scene = squares.toScene();
    await expect(wayfield.readMap({ ...scene, version: 3, rules: { ...scene.rules, moves } })).rejects.toThrow(cause);
  });

  test("wrap counts columns if tops are flat, and an arrow that was removed is no bar", () => {
    expect(() => wayfield.createMap(3, 4, { moves: "hex-even-q", wrap: true })).toThrow("even number of columns");
    const map = wayfield.createMap(4, 3, { wrap: true });
    map.setOneWay(at, ">");
    map.setOneWay(at, null);
    map.setRules({ moves: "hex-even-q" });
    expect(map.path({ from: at, to: { x: 3, y: 0 } }).cost).toBe(10);
  });

  test("a colony, and searches that need squares", async () => {
    const map = wayfield.createMap(4, 4, { moves });
    const flags = [{ id: 0, at, kind: "war", radius: 1, hires: 1, team: 0 }];
    await expect(wayfield.readMap({ ...map.toScene(), flags })).rejects.toThrow("not hexagons");
    for (const options of [{ algorithm: "jps" }, { algorithm: "theta" }, { heuristic: "manhattan" }])
      expect(() => map.path({ from: at, to: at, ...options })).toThrow("hexagons");
  });
});
