// map.crowd() and run.setGoals(). How discs behave is tested in core/tests.
import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { InputError, loadWayfield } from "../src/api/node.ts";

const wayfield = await loadWayfield();

/** A room of 20 x 10, with a field to each end. */
function room(...places) {
  const map = wayfield.createMap(20, 10, { moves: "free" });
  const fields = [19, 0].map((x) => map.field({ goals: Array.from({ length: 10 }, (_, y) => ({ x, y })) }));
  const agents = {
    positions: Float32Array.from(places.flat()),
    velocities: new Float32Array(2 * places.length),
    fields,
  };
  const crowd = map.crowd();
  const run = (seconds, more = {}) => {
    for (let step = 0; step < 25 * seconds; step++) crowd.step({ ...agents, ...more }, 1 / 25);
  };
  return { map, crowd, agents, run, ...agents };
}

test("each agent follows its own field at its own speed, stands still, or is an empty slot", () => {
  const { run, positions, velocities } = room([10, 1.5], [10, 4.5], [10.5, 7.5], [NaN, NaN]);
  run(2, { follows: Uint8Array.of(0, 1, 255, 0), speed: [1, 3, 3, 3] });
  expect([...velocities.subarray(0, 6)]).toEqual([1, 0, -3, 0, 0, 0].map((value) => expect.closeTo(value, 1)));
  expect(positions[0]).toBeGreaterThan(11.5);
  expect(positions[2]).toBeLessThan(5.5);
  expect([...positions.subarray(4)]).toEqual([10.5, 7.5, NaN, NaN]);
});

test("the defaults are the first field, 0.4 and 2.5, and a number stands for an array of it", () => {
  const places = Array.from({ length: 30 }, (_, slot) => [2 + (slot % 6) * 0.7, 2 + Math.floor(slot / 6) * 0.7]);
  const [plain, ...others] = [
    {},
    { radius: 0.4, speed: 2.5 },
    { follows: new Uint8Array(30), radius: new Float32Array(30).fill(0.4), speed: new Float64Array(30).fill(2.5) },
    { radius: 0.3 },
  ].map((more) => {
    const { run, positions } = room(...places);
    run(2, more);
    return positions.join();
  });
  expect(others.map((each) => each === plain)).toEqual([true, true, false]);
});

test("it follows edits, and an agent that is built over comes out", () => {
  const { map, run, positions } = room([2.5, 1.5], [10.5, 1.5]);
  run(0.2);
  map.setCells(new Uint8Array(16), ["wall"], { x: 10, y: 0, width: 2, height: 8 });
  for (let step = 0; step < 300; step++) {
    run(1 / 25);
    for (const i of [0, 2])
      expect(map.get({ x: Math.floor(positions[i]), y: Math.floor(positions[i + 1]) })).toBe("plain");
  }
  expect(Math.min(positions[0], positions[2])).toBeGreaterThan(18);
});

test("a knock carries an agent that stands still, and dies away", () => {
  const { run, positions, velocities } = room([5, 5]);
  velocities[0] = 12;
  run(4, { follows: Uint8Array.of(255) });
  expect(positions[0]).toBeGreaterThan(6);
  expect(velocities[0]).toBeCloseTo(0, 1);
});

test("a boat that has never been told where to go stays on the water", () => {
  const { map, run, positions } = room([5.5, 5.5]);
  map.set({ x: 5, y: 5 }, "water");
  run(1, { fields: [map.field({ goals: [], swim: 5 })], follows: Uint8Array.of(255) });
  expect([...positions]).toEqual([5.5, 5.5]);
});

test("jams lie before a door, and a field takes them", () => {
  const places = Array.from({ length: 80 }, (_, slot) => [1.5 + (slot % 8), 0.5 + Math.floor(slot / 8)]);
  const { map, crowd, run, fields } = room(...places);
  map.setCells([1, 1, 1, 1, 0, 0, 1, 1, 1, 1], ["plain", "wall"], { x: 10, y: 0, width: 1, height: 10 });
  expect(crowd.jams()).toEqual(new Float32Array(200));
  run(5);
  const out = new Float32Array(200).fill(-1);
  expect(crowd.jams(out)).toBe(out);
  expect(out).toEqual(crowd.jams());
  expect([out[5 * 20 + 8] > 0, out[15]]).toEqual([true, 0]);
  const before = fields[0].cost({ x: 3, y: 5 });
  fields[0].setExtra(out);
  expect(fields[0].cost({ x: 3, y: 5 })).toBeGreaterThan(before);
});

test("the number of slots may change, and the engine's memory may grow, between steps", async () => {
  const own = await loadWayfield();
  const map = own.createMap(20, 10, { moves: "free" });
  const [crowd, fields] = [map.crowd(), [map.field({ goals: [{ x: 19, y: 5 }] })]];
  const [positions, velocities] = [Float32Array.of(1, 2, 1, 8), new Float32Array(4)];
  for (const slots of [1, 0, 2, 2, 0, 1]) {
    const before = positions.slice();
    const part = (array) => array.subarray(0, 2 * slots);
    crowd.step({ positions: part(positions), velocities: part(velocities), fields }, 0.2);
    expect([positions[0] > before[0], positions[2] > before[2]]).toEqual([slots > 0, slots > 1]);
    own.createMap(4096, 2048);
  }
});

describe("a refused step names its cause, and changes nothing", () => {
  const detached = (array) => {
    structuredClone(array, { transfer: [array.buffer] });
    return array;
  };
  const disposed = ({ fields }) => {
    fields[1].dispose();
    return {};
  };
  test.each([
    [() => ({ positions: [1, 1, 2, 2] }), "positions must be a Float32Array of x, y pairs"],
    [() => ({ positions: new Float32Array(3) }), "positions must be x, y pairs"],
    [() => ({ positions: detached(new Float32Array(4)) }), "positions is detached"],
    [() => ({ positions: Float32Array.of(1, 1, Infinity, 1) }), /position/],
    [() => ({ velocities: undefined }), "velocities must be a Float32Array"],
    [() => ({ velocities: new Float32Array(2) }), "velocities must have 4 values, two for each agent, and has 2"],
    [() => ({ velocities: Float32Array.of(0, 0, 0, -Infinity) }), /velocity/],
    [({ positions }) => ({ velocities: positions }), "velocities shares memory with positions"],
    [({ velocities }) => ({ speed: velocities.subarray(2) }), "speed shares memory with velocities"],
    [({ fields }) => ({ fields: fields[0] }), "fields must be an array of fields"],
    [({ fields }) => ({ fields: [fields[0], null] }), "fields.1 must be a field of the crowd's own map"],
    [() => ({ fields: room().fields }), "fields.0 must be a field of the crowd's own map"],
    [({ fields }) => ({ fields: Array(256).fill(fields[0]) }), "more than the limit of 255"],
    [disposed, "This field has been disposed"],
    [() => ({ fields: [] }), /field/],
    [() => ({ follows: [0, 0] }), "follows must be a Uint8Array"],
    [() => ({ follows: Uint8Array.of(0) }), "follows must have 2 values, one for each agent, and has 1"],
    [() => ({ follows: Uint8Array.of(0, 2) }), /field/],
    [() => ({ radius: [0.4, "0.4"] }), "radius must be a number, or an array"],
    [() => ({ radius: -1 }), /radius/],
    [() => ({ speed: [1, NaN] }), /speed/],
    [() => ({ radii: 0.4 }), "radii is not known"],
    [() => ({ seconds: "1" }), "seconds given to step() must be a number"],
    [() => ({ seconds: NaN }), /seconds/],
    [() => ({ seconds: -1 }), /seconds/],
  ])("case %#", (change, message) => {
    const { crowd, agents } = room([3, 3], [3, 7]);
    const { seconds = 0.1, ...given } = { ...agents, ...change(agents) };
    const contents = () => [given.positions, given.velocities].map((array) => array?.length && array.join());
    const before = contents();
    expect(() => crowd.step(given, seconds)).toThrow(message);
    expect(contents()).toEqual(before);
  });
});

test("arrays may be parts of one buffer", () => {
  const { run } = room();
  const all = Float32Array.of(3, 3, 0, 0, 2);
  run(1, { positions: all.subarray(0, 2), velocities: all.subarray(2, 4), speed: all.subarray(4) });
  expect(all[2]).toBeCloseTo(2, 1);
});

test("a crowd needs free movement, and ends with its map", () => {
  const { map, crowd, run } = room([3, 3]);
  map.setRules({ moves: 8 });
  const refusal = new InputError(
    'A crowd needs moves "free", and this map has "8". Call map.setRules({ moves: "free" }).',
  );
  for (const call of [() => map.crowd(), () => run(1)]) expect(call).toThrow(refusal);
  map.setRules({ moves: "free" });
  run(1);
  map.dispose();
  for (const call of [() => crowd.jams(), () => run(1)]) expect(call).toThrow("This map has been disposed.");
  const other = room();
  other.crowd.dispose();
  expect(() => other.run(1)).toThrow("This crowd has been disposed.");
});

test("steady steps leave no garbage", () => {
  const script = `import { loadWayfield } from "./wasm/dist/node.js";
    import { GCProfiler } from "node:v8";
    const map = (await loadWayfield()).createMap(8, 8, { moves: "free" });
    const [crowd, fields] = [map.crowd(), [map.field({ goals: [{ x: 7, y: 7 }] })]];
    const agents = { positions: Float32Array.of(1, 1), velocities: new Float32Array(2), fields, speed: [1.5] };
    const run = () => { for (let step = 0; step < 50_000; step++) crowd.step(agents, 0.02); };
    run();
    const profiler = new GCProfiler();
    profiler.start();
    const before = process.memoryUsage().heapUsed;
    run();
    console.log((process.memoryUsage().heapUsed - before) / 50_000, profiler.stop().statistics.length);`;
  const flags = ["--min-semi-space-size=64", "--no-concurrent-recompilation", "--input-type=module", "--eval"];
  const [bytesAStep, collections] = execFileSync(process.execPath, [...flags, script], { encoding: "utf8" })
    .split(" ")
    .map(Number);
  // The smallest object has 12 bytes.
  expect(bytesAStep).toBeLessThan(8);
  expect(collections).toBe(0);
});

test.each(["8", "free"])("a run under moves %s turns to its new goals", (moves) => {
  const map = wayfield.createMap(40, 9, { moves });
  const squad = { at: { x: 20, y: 4 }, size: 5, speeds: { walk: 32, swim: 0 }, loop: false, group: 1 };
  const run = map.simulate({ goals: [{ x: 39, y: 4, group: 1 }], squads: [squad] });
  run.step(50);
  const before = run.positions();
  expect(() => run.setGoals([{ x: 40, y: 4 }])).toThrow("x must be a whole number from 0 to 39");
  run.setGoals([{ x: 0, y: 4, group: 1 }]);
  expect(run.positions()).toEqual(before);
  run.step(150);
  expect([run.arrivals, Math.max(...run.units().map(({ x }) => x)) < 20]).toEqual([0, true]);
  run.step(300);
  expect(run.arrivals).toBe(5);
});
