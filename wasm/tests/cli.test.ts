import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, saved, scratch, wayfield, wayfieldJson } from "./support.ts";

const pond = saved("pond.txt", "S.~.G\n..~..\n.....\n");
const yard = saved("yard.map", "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n...W\n");
const queries = saved(
  "yard.map.scen",
  [
    "version 1",
    "0 maps/yard.map 4 3 0 0 3 1 3.41",
    "0 maps/yard.map 4 3 0 2 2 0 4",
    "0 maps/yard.map 4 3 1 1 0 0 2",
  ].join("\n"),
);

test("info counts the cells", () => {
  expect(wayfieldJson("info", yard)).toMatchObject({ width: 4, height: 3, water: 1, walls: 1, resources: 0, teams: 0 });
});

test("field follows the rules that it is given", () => {
  const row = saved("row.txt", "..~..");
  expect(wayfieldJson("field", row, "--goal", "0,0")).toMatchObject({ reached: 2, totalCost: 10 });
  expect(wayfieldJson("field", row, "--goal", "0,0", "--wrap")).toMatchObject({ reached: 4, totalCost: 40 });
  expect(wayfieldJson("field", row, "--goal", "0,0", "--swim", "5", "--repeat", "3")).toMatchObject({
    reached: 5,
    totalCost: 120,
  });
  expect(wayfieldJson("field", row, "--goal", "0,0", "--goal", "4,0", "--cap", "5")).toMatchObject({ reached: 2 });
  expect(wayfield("field", row, "--goal", "2,0").stderr).toContain("Left out 1 goal");
});

test("hexagons come by --moves, and refuse wrap over an odd number of lines", () => {
  const hex = (moves, ...more) => ["path", pond, "--swim", "3", "--to", "1,1", "--moves", moves, ...more];
  expect(["hex-odd-r", "hex-even-r"].map((moves) => wayfieldJson(...hex(moves)).cost)).toEqual([20, 10]);
  expect(wayfield(...hex("hex-odd-r", "--wrap")).stderr).toContain("even number of rows, and the map has 3");
  expect(wayfield(...hex("hex-odd-r", "--algorithm", "jps")).stderr).toContain("hexagons");
});

describe("path", () => {
  test("takes its ends from the file", () => {
    const { status, cost, path, expanded } = wayfieldJson("path", pond, "--moves", "4", "--swim", "5");
    expect({ status, cost, path }).toEqual({ status: "found", cost: 50, path: [0, 1, 2, 3, 4].map((x) => [x, 0]) });
    expect(expanded).toBeGreaterThanOrEqual(5);
  });

  test("starts at a lone squad, and goes as it would", () => {
    const squad = { id: 0, at: { x: 0, y: 0 }, size: 1, speeds: { walk: 16, swim: 16 }, group: 1 };
    const goals = [{ at: { x: 1, y: 0 } }, { at: { x: 3, y: 0 }, group: 1 }];
    const map = { width: 4, height: 1, terrain: ["..~."] };
    const file = (...squads) =>
      saved("lone.json", JSON.stringify({ format: "wayfield", version: 1, goals, squads, map }));
    expect(wayfieldJson("path", file(squad)).cost).toBe(30);
    expect(wayfield("path", file(squad), "--swim", "0")).toMatchObject({
      stdout: expect.stringContaining("No path"),
      stderr: expect.stringContaining("only squad, at 0,0"),
    });
    expect(wayfield("path", file(squad, { ...squad, id: 1 })).stderr).toContain("no start");
  });

  test.each(["astar", "generic", "dijkstra", "bidirectional", "jps"])("by %s is the cheapest", (algorithm) => {
    expect(wayfieldJson("path", pond, "--algorithm", algorithm).cost).toBe(68);
  });

  test("treats no path as an answer", () => {
    const walled = saved("walled.txt", "S.#G");
    expect(wayfieldJson("path", walled)).toMatchObject({ status: "unreachable", cost: null, path: [] });
    expect(wayfieldJson("path", walled, "--closest")).toMatchObject({ status: "partial", cost: 10 });
    expect(wayfieldJson("path", walled, "--to", "2,0").status).toBe("blocked");
    expect(wayfieldJson("path", pond, "--limit", "67").status).toBe("limit");
  });
});

test("scen checks lengths, lists blocked rows and writes a row for each query", () => {
  const csv = join(scratch, "rows.csv");
  const report = wayfieldJson("scen", yard, queries, "--csv", csv);
  expect(report).toMatchObject({ queries: 3, solved: 2, mismatches: 1, blockedLines: [4], ratio: 1 });
  expect(report.totalCost).toBeCloseTo(6 + Math.SQRT2);
  expect(readFileSync(csv, "utf8").split("\n")[1]).toMatch(/^2,0,0,0,3,1,3.41,found,3.414214,3.414214,\d+,false,/);
});

test("scen compares any other algorithm with the grid optimum", () => {
  const [map, rows] = [saved("open.txt", "...\n..."), saved("open.queries", "version 1\n0 open.map 3 2 0 0 2 1 2.41")];
  expect(wayfieldJson("scen", map, rows, "--algorithm", "theta").ratio).toBeCloseTo(Math.sqrt(5) / (1 + Math.SQRT2), 6);
});

test("conformance forgives blocked rows, and fails on a wrong length", () => {
  expect(wayfieldJson("conformance", scratch)).toMatchObject({ queries: 3, mismatches: 1, blocked: 1 });
  expect(wayfield("conformance", scratch, "--moves", "4").status).toBe(1);
});

test("a link runs as its file does, and the seed matters", () => {
  const file = "public/examples/bridge.wayfield.json";
  const { url } = wayfieldJson("link", file, "--base", "https://example.org/");
  const run = (source, ...options) => ({ ...wayfieldJson("run", source, "--ticks", "1500", ...options), ms: 0 });
  expect(run(url)).toEqual(run(file));
  expect(run(file)).toMatchObject({ ticks: 1500, units: 80, deliveries: 0 });
  expect(run(file, "--seed", "2").checksum).not.toBe(run(file).checksum);
});

test.each([
  [["fly"], '"fly" is not a command'],
  [["info"], "MAP is missing"],
  [["info", "nowhere.map"], "nowhere.map: no such file"],
  [["info", scratch], "illegal operation on a directory"],
  [["info", saved("ragged.txt", "...\n..")], "Line 2: row 2 has 2 cells"],
  [["info", "https://example.org/#scene=1.99.abc"], "cut off"],
  [["info", yard, "--fast"], "Unknown option '--fast'"],
  [["field", yard], "--goal X,Y"],
  [["field", yard, "--goal", "4,0"], "outside the 4 x 3 map"],
  [["field", yard, "--goal", "-1,0"], "'--goal' needs a value, and none starts with a dash"],
  [["field", yard, "--goal", "1"], "--goal takes X,Y"],
  [["path", pond, "--swim", "7"], "--swim takes a whole number from 0 to 6"],
  [["path", pond, "--algorithm", "jps", "--wrap"], "wrap"],
  [["run", pond], "--ticks N"],
  [["link", pond, "--base", "example"], "--base takes an address"],
])("bad input %# exits 2 with one line", (args, cause) => {
  const { status, stdout, stderr } = wayfield(...args);
  expect({ status, stdout, lines: stderr.trimEnd().split("\n").length }).toEqual({ status: 2, stdout: "", lines: 1 });
  expect(stderr).toContain(cause);
});

test("a pipe is read, but not past the limit", () => {
  const piped = (source) => spawnSync("sh", ["-c", `${source} | "$0" ${CLI} info /dev/stdin`, process.execPath]);
  expect(String(piped("echo S.G").stdout)).toContain("3 x 1 cells");
  expect(String(piped("yes").stderr)).toContain("larger than the limit of 64 MB");
});

test("a link too long for an argument is read from a file, a pipe or a socket", () => {
  let state = 1;
  const cell = () => {
    state = (state * 48_271) % 2_147_483_647;
    return ".#~=29"[state % 6];
  };
  const noise = saved(
    "noise.txt",
    Array.from({ length: 600 }, () => Array.from({ length: 600 }, cell).join("")).join("\n"),
  );
  const expected = wayfieldJson("info", noise);
  const link = wayfield("link", noise).stdout;
  expect(link.length).toBeGreaterThan(128 * 1024);

  expect(wayfieldJson("info", saved("noise.link", link))).toEqual(expected);
  const script = `"$0" ${CLI} link "$1" --json | "$0" ${CLI} info - --json`;
  expect(JSON.parse(spawnSync("sh", ["-c", script, process.execPath, noise]).stdout)).toEqual(expected);
  const fed = spawnSync(process.execPath, [CLI, "info", "/dev/stdin", "--json"], { input: link });
  expect(JSON.parse(fed.stdout)).toEqual(expected);
});

test("scen and path agree that resources block", () => {
  const map = { width: 3, height: 1, terrain: ["..."], resource: [".s."] };
  const quarry = saved("quarry.json", JSON.stringify({ format: "wayfield", version: 1, map }));
  expect(wayfieldJson("path", quarry, "--from", "0,0", "--to", "2,0").status).toBe("unreachable");
  expect(wayfieldJson("scen", quarry, saved("quarry.queries", "version 1\n0 m 3 1 0 0 2 0 2")).solved).toBe(0);
});

test("with no command it serves the site", async () => {
  const server = spawn(process.execPath, [CLI, "--port", "0", "--json"]);
  try {
    const { url } = JSON.parse(await once(server.stdout, "data"));
    expect(await (await fetch(url)).text()).toContain("<title>Wayfield</title>");
    expect((await fetch(`${url}package.json`)).status).toBe(404);
    expect(wayfield("--port", new URL(url).port).stderr).toContain("Choose another with --port");
  } finally {
    server.kill();
  }
});
