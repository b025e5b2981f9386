import { describe, expect, test } from "vitest";
import { readIfGraph } from "../src/graph/file.ts";
import { goalsOf } from "../src/graph/graph.ts";
import { readGraph } from "../src/graph/read.ts";
import { engine, saved, wayfield, wayfieldJson } from "./support.ts";

/** Edges as "S>A 1" or "A-G 2", and estimates as "A=3". */
function summary({ graph: { nodes, edges } }) {
  return [
    ...edges.map(({ from, to, cost, oneWay }) => `${from}${oneWay ? ">" : "-"}${to} ${cost}`),
    ...nodes.flatMap(({ name, h }) => (h === null ? [] : `${name}=${h}`)),
  ].join(", ");
}

const asFile = (text, answers) => readIfGraph(engine, new TextEncoder().encode(text), { answers });

/** Each text is known for a graph by its contents alone, however it was saved. */
function reads(samples) {
  test.each(samples)("%j", async (text, expected) => {
    for (const file of [text, `${text}\n`.replaceAll("\n", " \r\n"), `# A comment\n\n\`\`\`\n${text}\n\`\`\`\n`])
      expect(summary(await asFile(file))).toBe(expected);
  });
}

describe("graph text", () => {
  reads([
    ["S -> A, 1\nA -> G, 2.5", "S>A 1, A>G 2.5"],
    ["S-A:1\nA-G:2", "S-A 1, A-G 2"],
    ["S-A:1, A-G:2\nh(S)=3, h(A)=2", "S-A 1, A-G 2, A=2, S=3"],
    ["S->A=1; A->G (2)\nH(S) = 3", "S>A 1, A>G 2, S=3"],
    ["S -> A 1, B 2\nh: A=1, B=2", "S>A 1, S>B 2, A=1, B=2"],
    ["S -> A 1\nA -> G 2\nH A 2", "S>A 1, A>G 2, A=2"],
    ["S A 1\nA G 2\nH A 2", "S-A 1, A-G 2, A=2"],
    ["S H 1\nH G 2\nh H 2", "S-H 1, H-G 2, H=2"],
    ["a b 1\nb h 1\nh i 1\nh(a) = 3", "a-b 1, b-h 1, h-i 1, a=3"],
    ["(0,0) -> (0,1) 1,5\n12:30 -> 13:00 2", "(0,0)>(0,1) 1.5, 12:30>13:00 2"],
    ["A -> B 1,200\nB -> C 0.5", "A>B 1200, B>C 0.5"],
  ]);

  test.each(["goal G1\ngoal G2", "goal G1, G2", "Goals: G1 G2", "goal G1 or G2", ""])(
    "has the goals %j",
    async (ends) => {
      expect(goalsOf(await readGraph(`${ends}\nS -> G2 1\nS -> G1 2\nS -> Z 1`))).toEqual(["G1", "G2"]);
    },
  );
});

describe("edge lists", () => {
  reads([
    ["id,from,to,lanes,length_m\n7,S,A,2,40\n8,A,G,1,5", "S-A 40, A-G 5"],
    ["from,to,lanes\nS,A,2", "S-A 1"],
    ["u,v,key,oneway,length\n1,2,0,True,9\n2,3,0,False,4", "1>2 9, 2-3 4"],
    ["from,to,cost\nh,a,1\nh,b,1\na,b,5", "h-a 1, h-b 1, a-b 5"],
    ["from,to,cost\nS,A,1\nh,A,4", "S-A 1, A=4"],
    ['from,to,km\nA,B,600\nA,C,"1,200"', "A-B 600, A-C 1200"],
    ["from;to;km\nA;B;0,5\nA;C;1.200", "A-B 0.5, A-C 1200"],
    ["A,B,3\nB,A,3.0\nB,C,1", "A-B 3, B-C 1"],
    ['from, to, cost\n"New York", "Bath, UK", 3', "New York-Bath, UK 3"],
    ["from,to,cost,type\nS,A,5,road\nA,G,1,rail", "S-A 5, A-G 1"],
    ["Source,Target,Type,Weight\nS,A,Directed,5\nA,G,Undirected,1", "S>A 5, A-G 1"],
    ["S A {'weight': 1.5}\nA G {'weight': 2, 'color': 'red'}\nG Z {}", "S-A 1.5, A-G 2, G-Z 1"],
    ["0 1 {'weight': np.float64(2.0)}\n1 0 {'weight': 3}", "0>1 2, 1>0 3"],
  ]);

  test("a doubtful cost is asked for", async () => {
    const text = "from,to,km,minutes\nS,G,3,8";
    await expect(asFile(text)).rejects.toThrow('"km" or "minutes"');
    expect(summary(await asFile(text, { cost: "minutes" }))).toBe("S-G 8");
    expect(wayfieldJson("path", saved("two-costs.csv", text), "--cost-column", "km").cost).toBe(3);
  });
});

describe("adjacency", () => {
  reads([
    [",A,B,C\nA,0,4,1\nB,4,0,\nC,-,2,inf", "A-B 4, A>C 1, C>B 2"],
    [", B, A\nA, 3, 0\nB, 0, 3", "A-B 3"],
    ["  A B C\nA 0 4 -\nB 4 0 2\nC - 2 0", "A-B 4, B-C 2"],
    ['graph = {\n  "A": {"B": 1, "C": 4},\n  "B": {"C":2},\n  "C": {},\n}', "A>B 1, A>C 4, B>C 2"],
    ["{'A': ['B', 'C'], 'B': {'C'}, 'C': set()}", "A>B 1, A>C 1, B>C 1"],
    ["{0:[(1,2.5)], 1:[(0,3)]}", "0>1 2.5, 1>0 3"],
    ["g = {'S': [(4, 'G')]}  # (cost, node)\nh = {'S': 3, 'G': 0}", "S>G 4, G=0, S=3"],
    ["{'A': {'B': {'weight': 7}}, 'B': {}}", "A>B 7"],
    ["{(0, 0): [(0, 1)], (0, 1): []}", "(0, 0)>(0, 1) 1"],
  ]);

  test.each([
    "A,B,C\nkm,km,km\n0,4,1\n4,0,2\n1,2,0",
    ",A,B,C\n,km,km,km\nA,0,4,1\nB,4,0,2\nC,1,2,0",
    "Roads\nTown,A,B,C\nUnit,(km),(mi),(m)\nA,0,4,1\nB,4,0,2\nC,1,2,0",
  ])("%j keeps its names over a row of units", async (text) => {
    const read = await asFile(text, { reading: "graph" });
    expect(summary(read)).toBe("A-B 4, A-C 1, B-C 2");
    expect(read.notices.join()).toContain("read as units");
  });

  test.each([
    ["0 4 1\n4 0 2\n1 2 0", "0-1 4, 0-2 1, 1-2 2"],
    ["[[0, 4],\n [0, 0]]", "0>1 4"],
    ["A,B,C\n0,4,1\n4,0,2\n1,2,0", "A-B 4, A-C 1, B-C 2"],
    ["A,B,C\n7,4,1\n4,0,2\n1,2,0", "A-B 4, A-C 1, B-C 2"],
    [",0,1\n0,0,5\n1,5,0", "0-1 5"],
    ["1 2 5\n2 3 1\n1 3 9", "1-2 5, 2-3 1, 1-3 9"],
  ])("%j is a map unless it is asked for as a graph", async (text, expected) => {
    expect(await asFile(text)).toBeUndefined();
    expect(summary(await asFile(text, { reading: "graph" }))).toBe(expected);
  });

  test("on the command line, the ends decide", () => {
    const file = saved("matrix.txt", "0 4 1 0\n4 0 2 5\n1 2 0 8\n0 5 8 0\n");
    expect(wayfieldJson("path", file, "--from", "0", "--to", "3").path).toEqual(["0", "2", "1", "3"]);
    expect(wayfieldJson("path", file, "--from", "1,0", "--to", "2,0").cost).toBe(10);
    expect(wayfield("path", file).stderr).toContain("could be a map or a graph");
  });
});

describe("DOT", () => {
  reads([
    ["digraph { S; node [h=5]; S -> A; subgraph { node [h=1]; B } C }", "S>A 1, A=5, B=1, C=5"],
    ["strict graph { A -- B [label=1]; B -- A [label=7]; A -- B }", "A-B 7"],
    [
      'graph { A -- B [len=2]; B -- C [label="9 km", weight=100]; C -- D [label="Route 66", weight=3] }',
      "A-B 2, B-C 9, C-D 3",
    ],
    ["digraph { S -> subgraph {A B} [label=2]; {A, B} -> G }", "S>A 2, S>B 2, A>G 1, B>G 1"],
    ['digraph { S -> A [style="dashed,invis"]; S -> G [color=red][label=<<b>4</b>>, weight=""] }', "S>G 4"],
    ['digraph { S, G [shape=box, h=0]; S:e -> G:w [dir=back]; A [label="A\\nh=3"] }', "G>S 1, A=3, G=0, S=0"],
  ]);

  test("may have nearly all the edges that a graph can", async () => {
    const edges = Array.from(
      { length: 4900 },
      (_, n) => `a${n % 100} -> b${Math.floor(n / 100)} [weight=1,label="1",color=red];`,
    );
    expect((await readGraph(`digraph {\n${edges.join("\n")}\n}`)).graph.edges).toHaveLength(4900);
  });
});

test.each([
  ["start A\nstart B", 'Line 2: the start is already "A".'],
  ["A -> B 1,200", "Line 1: the cost 1,200 could be 1200 or 1.2"],
  ["from,to,km\nA,B,1,200", "Line 2: it has a number after column 3"],
  [",A,B\nA,0,x\nB,1,0", 'Line 2: the cost "x" is not a number.'],
  ["A,B,C\n0,x,1\n4,0,2\n1,2,0", 'Line 2: the cost "x" is not a number.'],
  ["{'A': ['B'],\n 'B': [('A', -1)]}", "Line 2: the cost -1 is negative."],
  ["{'A': ['B'],\n 'B': ['A'}", "Line 2: the dict has a bracket"],
  ['{"nodes": [1, 2], "edges": [[1, 2]]}', "this is not an adjacency dict"],
  [`{'A': ${"[".repeat(5000)}`, "nested too deeply"],
  [`graph { ${"{".repeat(100)} A ${"}".repeat(100)} }`, "nested too deeply"],
  ['graph {\nA -- B [label="9 km"]\nB -- C [label="500 m"] }', 'Line 3: the label is in "m"'],
])("a mistake is named with its line (%#)", (text, message) => expect(readGraph(text)).rejects.toThrow(message));
