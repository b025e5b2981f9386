// What a caption, an answer key and Predict say of a search is true.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readGraph } from "../../wasm/src/graph/read.ts";
import { DEFAULT_PANE } from "../../wasm/src/scene/search.ts";
import { engine, example, open } from "../../wasm/tests/support.ts";
import { answerKey } from "../src/views/search/figures/answer-key.ts";
import { explainGuess } from "../src/views/search/marking.ts";
import { outcomeOf } from "../src/views/search/wording.ts";
import { loadParser } from "../src/worker/problems/formulas.ts";
import { Session } from "../src/worker/session.ts";

const END = { expansion: 2 ** 32 - 1, neighbours: null };
const yard = await example("step-by-step");
const session = new Session(engine);
await loadParser();

function load(search, settings) {
  const pane = { ...DEFAULT_PANE, ...settings };
  session.load({ ...yard, search: { ...yard.search, ...search, panes: [pane] } });
  return pane;
}

async function loadGraph(text, settings) {
  const { notices: _, ...trip } = await readGraph(text);
  return load({ ...trip, problem: "roads" }, settings);
}

const caption = async (problem) => outcomeOf(await session.figure(0, END), problem);

test("a graph's own estimates do not judge the path that they led to", async () => {
  await loadGraph("S -> A 1\nA -> G 3\nS -> G 5\nh A 6");
  expect(await caption("roads")).toBe("cost 5 · +25.0%");
  await loadGraph("S -> A 1\nA -> G 999999\nS -> G 1000001\nh A 2000000");
  expect(await caption("roads")).toBe("cost 1000001 · +0.0001%");
});

test("on any graph, a path is called optimal just when Bellman-Ford finds none cheaper", async () => {
  const node = fc.integer({ min: 0, max: 5 });
  const edges = fc.array(fc.tuple(node, node, fc.integer({ min: 1, max: 9 })), { minLength: 10, maxLength: 20 });
  const estimates = fc.array(fc.integer({ min: 0, max: 30 }), { minLength: 6, maxLength: 6 });
  const seen = new Set();
  const check = async (all, hs, algorithm) => {
    const ways = [
      ...new Map([...all, [0, 5, 12]].filter(([a, b]) => a !== b).map((way) => [`${way[0]}${way[1]}`, way])).values(),
    ];
    const costs = hs.map((_, at) => (at === 0 ? 0 : Infinity));
    for (const _ of hs) for (const [a, b, cost] of ways) costs[b] = Math.min(costs[b], costs[a] + cost);
    const lines = [
      ...ways.map(([a, b, cost]) => `n${a} -> n${b} ${cost}`),
      ...hs.map((h, at) => `n${at}\nh n${at} ${h}`),
    ];
    await loadGraph(`${lines.join("\n")}\nstart n0\ngoal n5`, { algorithm });
    const [, cost, verdict] = /^cost (\d+) · (.*)/.exec(await caption("roads"));
    expect(verdict === "optimal").toBe(Number(cost) === costs[5]);
    seen.add(verdict === "optimal");
  };
  const algorithms = fc.constantFrom("astar", "greedy", "weighted");
  await fc.assert(fc.asyncProperty(edges, estimates, algorithms, check), { seed: 21, numRuns: 100 });
  expect(seen.size).toBe(2);
});

test("a formula does not judge its own path, nor say that there is none", async () => {
  const pane = { heuristic: "own", formula: "9 * dx + 20 * (7 - y)" };
  load({}, pane);
  expect(await caption("grid")).toMatch(/^cost [\d.]+ · \+\d/);
  load({ costLimit: 110 }, { algorithm: "dfs" });
  expect(await caption("grid")).toBe("missed a path of cost 11.0");
  load({ costLimit: 109 }, pane);
  expect(await caption("grid")).toBe("no path within the cost limit");
});

test("an answer key names the algorithm, the path and each heading", async () => {
  const pane = load({ turnCost: 5 }, { tieBreak: "first-in" });
  const { csv, markdown } = answerKey(pane, await session.figure(0, END));
  const summary = markdown().split("\n")[2];
  expect(summary).toMatch(/^\| A\\\*.* \| First in \| \[2, 3\], \[3, 2\], .*, \[10, 3\] \| cost 12.5 · optimal \|$/);
  expect(csv()).toMatch(/^\uFEFFstep,node,.*\n2,"\[3, 3\] →".*algorithm,tie-break,path,result/s);
});

test("depth-first search has one right answer, and says why", async () => {
  const pane = await loadGraph("S -> A\nS -> B\nS -> C\nA -> C\nA -> D\nB -> G", { algorithm: "dfs" });
  const names = [..."ABCDGS"];
  const guess = (expansion, name) => session.judgeGuess(0, expansion, names.indexOf(name));
  const right = [0, 1, 2, 3, 4, 5].map((expansion) => names.filter((name) => guess(expansion, name).right).join(""));
  expect(right).toEqual([..."SACDBG"]);
  const reason = (...asked) => explainGuess(guess(...asked), pane, { problem: "roads", names });
  expect(reason(1, "B")).toContain("a neighbour of S, but those are taken in alphabetical order");
  expect(reason(2, "B")).toContain("goes on from A,");
  expect(reason(2, "C")).toMatch(/goes on from A,.* so C is next/);
});

async function loadWeighted(terrain, weight) {
  const map = { width: terrain[0].length, height: terrain.length, terrain, weight };
  const ends = { goals: [{ at: { x: map.width - 1, y: map.height - 1 } }], search: { start: { x: 0, y: 0 } } };
  const scene = await open(JSON.stringify({ format: "wayfield", version: 3, map, rules: { moves: "4" }, ...ends }));
  session.load({ ...scene, search: { ...scene.search, panes: [{ ...DEFAULT_PANE, algorithm: "dijkstra" }] } });
}

test("light cells keep their digits, and ways that tie on paper are both right", async () => {
  await loadWeighted(["...."], ["1 0.001 0.0014 0.002"]);
  expect(await caption("grid")).toBe("cost 0.0044 · optimal");
  expect((await session.figure(0, END)).table.map(({ g }) => g)).toEqual([null, 0, 0.001, 0.0024, 0.0044]);

  await loadWeighted(["...", "..."], ["1 0.011 0.022", "0.033 9 9"]);
  expect([2, 3].map((cell) => session.judgeGuess(0, 2, cell).right)).toEqual([true, true]);
});

test("weights are exported as they were written, times their terrain's cost", async () => {
  await loadWeighted(["..#", "3.."], ["0.001 9.87654 1", "1.1 123456.7 1000000"]);
  expect(await session.weightsCsv()).toBe("0.001,9.87654,inf\n3.3,123456.7,1000000\n");
});

test.each([[["2.5", "1.5"]], [["400", "250"]], [["0.001", "1", "1000000"]]])(
  "a column of the weights %j reads back",
  async (weights) => {
    await loadWeighted(
      weights.map(() => "."),
      weights,
    );
    const table = session.weightsCsv();
    for (const text of [table, `Heights\n${table.replace(/.+/g, '"$&"')}`]) {
      const { map } = await open(text);
      expect([map.width, map.weight]).toEqual([1, Float32Array.from(weights)]);
    }
  },
);
