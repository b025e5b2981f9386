// The readers of levels. Each property writes a random grid and expects it back.
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, loadWayfield } from "../src/api/node.ts";
import { ENCODINGS, ldtk, ldtkLayer, pgm, png, tmj, tmx } from "./level-files.ts";
import { read, rowsOf } from "./read-level.ts";

const wayfield = await loadWayfield();

const walled = (grid, isWall = Boolean) => grid.map((row) => row.map((value) => (isWall(value) ? "#" : ".")).join(""));
const check = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 15, numRuns: 100 });

const grids = (cell, least = 1) =>
  fc
    .integer({ min: least, max: 7 })
    .chain((width) =>
      fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: least, maxLength: 7 }),
    );
const sizeOf = (grid) => ({ width: grid[0].length, height: grid.length });
const tile = fc.constantFrom(0, 0, 1, 300, 0x8000_0005, 0xf000_0005);
const ROOM = [
  [0, 1, 2],
  [0, 0, 2],
];

describe("Tiled", () => {
  const writer = fc.constantFrom(tmx, tmj);
  const encoding = fc.constantFrom(...ENCODINGS);

  test("a layer in a group reads alike in every encoding, and a flipped tile is that tile", () =>
    check(grids(tile), writer, encoding, async (grid, write, coding) => {
      const layers = [
        { name: "Wall", grid: grid.map((row) => row.map(() => 9)) },
        { name: "g", layers: [{ name: "a", grid }] },
      ];
      const file = write(sizeOf(grid), layers, coding);
      expect(await rowsOf(file, { walls: "g/a" })).toEqual(walled(grid));
      expect(await rowsOf(file, { legend: { Wall: "none", 5: "wall" } })).toEqual(walled(grid, (gid) => gid > 300));
    }));

  test("an infinite map is the box round its chunks", () => {
    const corner = fc.integer({ min: -20, max: 20 });
    const chunk = fc.record({ x: corner, y: corner, grid: grids(tile) });
    return check(chunk, chunk, writer, encoding, async (a, b, write, coding) => {
      const file = write(
        { width: 1, height: 1 },
        [
          { name: "a", chunks: [a] },
          { name: "b", chunks: [b] },
        ],
        coding,
      );
      const [left, top] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
      const width = Math.max(...[a, b].map(({ x, grid }) => x + grid[0].length)) - left;
      const height = Math.max(...[a, b].map(({ y, grid }) => y + grid.length)) - top;
      const expected = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => a.grid[y + top - a.y]?.[x + left - a.x]),
      );
      expect(await rowsOf(file, { walls: "a" })).toEqual(walled(expected));
    });
  });

  test("names and properties give the guess, which is said", async () => {
    const tileset = `<tileset><tile id="1"><properties><property name="collides" value="true"/></properties></tile></tileset>`;
    const layers = [
      '<tileset firstgid="1" source="../art/set.tsx"/>',
      { name: "Ground", grid: ROOM },
      {
        name: "Lake",
        grid: [
          [0, 0, 0],
          [1, 0, 0],
        ],
      },
    ];
    const { rows, said } = await read(tmx(sizeOf(ROOM), layers), { files: { "set.tsx": tileset } });
    expect(rows).toEqual(["..#", "~.#"]);
    expect(said).toContain('Guessed wall for "Ground:2"; water for "Lake".');
    expect((await read(tmx(sizeOf(ROOM), layers))).said).toContain('"set.tsx" did not come with the map');
  });

  test("objects are walls and markers", async () => {
    const file = tmx({ width: 5, height: 4 }, [
      `<objectgroup name="Collision"><object x="0" y="0" width="32" height="16"/><object gid="1" x="64" y="16" width="16" height="16"/>
        <object x="0" y="33" width="48" height="2"/><object x="80" y="32" width="32" height="16" rotation="90"/></objectgroup>`,
      '<objectgroup name="Things"><object name="PlayerStart" x="8" y="24"><point/></object>' +
        '<object type="Exit" gid="1" x="16" y="64" width="16" height="16"/></objectgroup>',
    ]);
    const { rows, scene } = await read(file);
    expect(rows).toEqual(["##..#", ".....", "###.#", "....#"]);
    expect([scene.squads[0].at, scene.goals[0].at]).toEqual([
      { x: 0, y: 1 },
      { x: 1, y: 3 },
    ]);
  });
});

describe("LDtk", () => {
  const kind = fc.constantFrom({}, { old: true }, { type: "Tiles" });

  test("a layer reads alike in each form, in a project, a world or a file of its own", () =>
    check(grids(fc.nat(3)), kind, async (grid, form) => {
      const level = { identifier: "Two", layerInstances: [ldtkLayer("A", grid, form)] };
      const levels = [{ identifier: "One", layerInstances: [ldtkLayer("A", ROOM)] }, level];
      const apart = [{ identifier: "Two", layerInstances: null, externalRelPath: "game/Two.ldtkl" }];
      const options = { level: "Two", walls: ["A"], files: { "Two.ldtkl": JSON.stringify(level) } };
      for (const file of [
        ldtk({ levels }),
        ldtk({ levels: [], worlds: [{ identifier: "W", levels }] }),
        ldtk({ levels: apart }),
        JSON.stringify(level),
      ]) {
        expect(await rowsOf(file, options)).toEqual(walled(grid));
      }
    }));

  test("values go by their names, tiles are only decoration, and a new terrain takes the file's colour", async () => {
    const intGridValues = [
      { value: 1, identifier: "water" },
      { value: 2, identifier: "rock", color: "#804020" },
    ];
    const layerInstances = [
      ldtkLayer(
        "Things",
        [
          ["Player", 0, 0],
          [0, "Exit", 0],
        ],
        { type: "Entities" },
      ),
      ldtkLayer(
        "Walls",
        [
          [1, 1, 1],
          [0, 0, 0],
        ],
        { type: "Tiles" },
      ),
      ldtkLayer("Grid", ROOM),
    ];
    const file = ldtk({
      defs: { layers: [{ identifier: "Grid", intGridValues }] },
      levels: [{ identifier: "L", layerInstances }],
    });
    expect(await read(file)).toMatchObject({ rows: [".~#", "..#"], scene: { goals: [{ at: { x: 1, y: 1 } }] } });
    const { rows, scene } = await read(file, { legend: "rock=rock:30" });
    expect(rows).toEqual([".~a", "..a"]);
    expect(scene.terrains).toMatchObject([{ name: "rock", cost: 30, color: "#804020" }]);
  });

  test("the finest chosen layer sets the size", async () => {
    const layerInstances = [ldtkLayer("Fine", ROOM, { gridSize: 8 }), ldtkLayer("Coarse", [[1, 0]])];
    const file = ldtk({ levels: [{ identifier: "L", layerInstances }] });
    expect(await rowsOf(file, { walls: "Coarse" })).toEqual(["#."]);
    expect(await rowsOf(file, { walls: ["Coarse", "Fine"] })).toEqual(["###", "###"]);
  });
});

describe("ROS", () => {
  const yaml = (more = "") => `image: maps/a.pgm\nresolution: 0.05\noccupied_thresh: 0.65\nfree_thresh: 0.196\n${more}`;

  test("each pixel is free, occupied or unknown by its darkness, in every kind of image", () =>
    check(grids(fc.oneof(fc.nat(255), fc.constantFrom(205, 206, 89, 90))), fc.boolean(), async (grid, negate) => {
      const classOf = (darkness) => (darkness >= 0.65 ? "#" : darkness <= 0.196 ? "." : "~");
      const expected = grid.map((row) => row.map((value) => classOf((negate ? value : 255 - value) / 255)).join(""));
      const deep = grid.map((row) => row.map((value) => value * 257));
      for (const image of [
        pgm(grid),
        pgm(grid, { binary: false }),
        pgm(deep, { white: 65535 }),
        png(grid[0].length, grid.length, (x, y) => grid[y][x]),
      ]) {
        expect(
          await rowsOf(yaml(`negate: ${negate}`), { files: { "a.pgm": image }, legend: { unknown: "water" } }),
        ).toEqual(expected);
      }
    }));

  test("unknown is a wall and says so, and in scale mode is a cost", async () => {
    const image = pgm([[0, 205, 254, 100]]);
    expect(await read(image)).toMatchObject({ rows: ["##.#"], said: expect.stringContaining("2 unknown cells") });
    const options = { files: { "a.pgm": image }, legend: "cost 9=water" };
    expect(await rowsOf(yaml("mode: scale"), options)).toEqual(["#..~"]);
  });
});

describe("tables and mazes", () => {
  const lines = (rows, separator = ",") => rows.map((row) => row.join(separator)).join("\n");
  const as = (grid, floor, wall) => grid.map((row) => row.map((bit) => (bit ? wall : floor)));
  const indexed = (grid, from = 0) => grid.map((row, y) => [y + from, ...row]);
  const columns = (grid) => [...grid[0].keys()];
  const FORMS = {
    pandas: (grid) => lines([["", ...columns(grid)], ...indexed(grid)]),
    "pandas with tabs": (grid) => lines([["", ...columns(grid)], ...indexed(grid)], "\t"),
    "pandas, printed": (grid) => lines([[" ", ...columns(grid)], ...indexed(grid)], "  "),
    "pandas with no index": (grid) => lines([columns(grid), ...grid]),
    "pandas with no header": (grid) => lines(indexed(grid)),
    R: (grid) => lines([['""', ...columns(grid).map((x) => `"V${x}"`)], ...indexed(grid, 1)]),
    "named rows": (grid) =>
      lines([["", ...columns(grid).map((x) => `c${x}`)], ...grid.map((row, y) => [`r${y}`, ...row])]),
    blanks: (grid) => lines(as(grid, "", 1)),
    "blanks with tabs": (grid) => lines(as(grid, "", 1), "\t"),
    booleans: (grid) => lines(as(grid, "False", "True")),
    nan: (grid) => lines(as(grid, "1.0", "nan")),
    mask: (grid) => lines(as(grid, 0, 255)),
    NumPy: (grid) => `[[${lines(as(grid, "0.", "1."), " ").replaceAll("\n", "]\n [")}]]`,
    C: (grid) => `int map[7][7] = {\n  {${lines(grid, ", ").replaceAll("\n", "}, // a row\n  {")}}\n};`,
    "a size line": (grid) => `${grid[0].length} ${grid.length}\n${lines(grid, " ")}`,
    "Tiled CSV": (grid) => lines(as(grid, -1, 0)),
    "LDtk CSV": (grid) => as(grid, 0, 2).join(",\n"),
    maze: (grid) => lines(as(grid, "_", "%"), ""),
  };
  const mixed = grids(fc.nat(1), 3).filter(
    (grid) => grid.flat().includes(0) && grid.filter((row) => row.includes(1)).length > 2,
  );

  test.each(Object.keys(FORMS))("%s", (form) =>
    check(mixed, fc.constantFrom("\n", "\r\n"), async (grid, ending) => {
      expect(await rowsOf(FORMS[form](grid).replaceAll("\n", ending))).toEqual(walled(grid));
    }),
  );

  test("a maze keeps its spaces, its start and its goal", async () => {
    const { rows, scene, said } = await read("My maze\n  ####\n### B#\n#A   #\n######\n");
    expect(rows).toEqual(["..####", "###..#", "#....#", "######"]);
    expect([scene.search.start, scene.goals[0].at]).toEqual([
      { x: 1, y: 2 },
      { x: 4, y: 1 },
    ]);
    expect(said).toContain("text maze");
  });

  test("a guess is said until the options leave none", async () => {
    expect((await read("0,5\n1,5")).said).toMatch(
      /^Read as weights.* 1 wall and 3 cells of land\. Change that with the option "legend"/,
    );
    expect(await read("0,5\n1,5", { legend: { 0: "plain", 5: "water" } })).toMatchObject({
      rows: [".~", ".~"],
      said: expect.stringContaining("Guessed land for 1."),
    });
    expect((await read("0,5", { legend: "0=plain,5=water" })).said).toBe("");
    expect(await rowsOf("0,1,2\n0,1,0", { header: "none" })).toEqual([".#.", ".#."]);
    expect(await rowsOf("S#~", { legend: "#=water,~=road" })).toEqual([".~="]);
  });
});

describe("images", () => {
  test("pixel art keeps a cell for each pixel or block", () =>
    check(
      grids(fc.nat(1), 2).filter(([row]) => row[0] !== row[1]),
      fc.integer({ min: 1, max: 9 }),
      async (grid, side) => {
        const image = png(grid[0].length * side, grid.length * side, (x, y) =>
          grid[Math.floor(y / side)][Math.floor(x / side)] ? 0 : 255,
        );
        expect(await rowsOf(image)).toEqual(walled(grid));
      },
    ));

  test("a thin wall stays closed at any smaller size", () =>
    check(fc.integer({ min: -10, max: 10 }), fc.integer({ min: 8, max: 90 }), async (tenths, width) => {
      const image = png(121, 60, (x, y) => (x === 60 + Math.round(((y - 30) * tenths) / 10) ? 0 : 255));
      const map = await wayfield.readMap(image, { width });
      expect(map.connected({ from: { x: 0, y: 0 }, to: { x: width - 1, y: 0 } })).toBe(false);
      map.dispose();
    }));
});

const layer = (data, side = 2) => tmx({ width: side, height: side }, [`<layer name="a">${data}</layer>`]);
const packed = (compression, bytes) =>
  layer(`<data encoding="base64" compression="${compression}">${bytes.toString("base64")}</data>`);
/** 32,768 blocks of 128 KB of zeros. */
const zstdBomb = (window) =>
  Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, window]), Buffer.alloc(4 << 15, Buffer.from([2, 0, 16, 0]))]);
const entities = Array.from({ length: 30 }, (_, n) => `<!ENTITY e${n + 1} "&e${n};&e${n};">`).join("");
const aliases = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n");
const hugePng = png(1, 1, () => 0);
hugePng.writeUInt32BE(1e9, 16);

test.each(
  [
    [tmx({ width: 1, height: 1, orientation: "round" }, []), 'the orientation "round"'],
    [tmx({ width: 5000, height: 1 }, [{ name: "a", grid: ROOM }]), "the limit is 4,096"],
    [tmx({}, [{ name: "a", chunks: [0, 1e6].map((x) => ({ x, y: 0, grid: ROOM })) }]), "chunks span 1,000,003 x 2"],
    [tmx({ width: 4096, height: 4096 }, Array(9).fill({ name: "a", grid: ROOM })), "cells in all"],
    [layer('<data encoding="csv">1,2,3</data>'), 'The layer "a" has 3 cells, but its size is 2 x 2.'],
    [layer('<data encoding="csv">1,2,-3,4</data>'), "in cell 3"],
    [layer("<data>\n</layer>"), "Line 4: the file is not valid XML"],
    [packed("zlib", deflateSync(Buffer.alloc(32 << 20))), "unpacks to more than 2 x 2 tiles"],
    [packed("zstd", zstdBomb(0x38)), "unpacks to more than 2 x 2 tiles"],
    [packed("zstd", zstdBomb(0xa0)), "more than 32 MB"],
    [packed("gzip", Buffer.from("junk")), "does not unpack"],
    [`<map>${"<group>".repeat(100_000)}`, "nested too deeply"],
    [`<!DOCTYPE map [<!ENTITY e0 "x">${entities}]>\n<map>&e30;</map>`, "Line 2: the file is not valid XML"],
    ['<?xml version="1.0"?><svg/>', 'it holds "svg"'],
    ['<tileset name="a"/>', "a Tiled tileset, not a map"],
    ['{"tilewidth": 16,\n"layers": [}', "Line 2: the Tiled file is not valid JSON"],
    [ldtk({ levels: [{ identifier: "L", externalRelPath: "a/L.ldtkl" }] }), 'The level "L" is in "a/L.ldtkl"'],
    [`free_thresh: 0.1\nimage: ${"[".repeat(8000)}`, "not valid YAML"],
    [`free_thresh: 0.1\na0: &a0 x\n${aliases}`, "alias count"],
    ["free_thresh: 0,2\nimage: a.pgm", "free_thresh must be a number"],
    ["free_thresh: 0.2\nimage: a.pgm", 'image is in "a.pgm"'],
    ["P5 3 3 255\nabc", "Pixel 4 of the PGM's 9 is missing"],
    [hugePng, "64 megapixels"],
    [png(9, 9, () => 0).subarray(0, 50), "The image is damaged"],
    ["4.0,2.0,1.0,0.0\n,,1.4,1.0\n", "a field that Wayfield exported"],
    ["[[0 0 ... 0]\n [1 1 ... 0]]", 'Line 1: the array was printed with "..."'],
    [tmx(sizeOf(ROOM), [{ name: "a", grid: ROOM }]), 'There is no layer "b". The file has "a".', { walls: "b" }],
    ["0,1", 'the terrain "lava"', { legend: "1=lava" }],
    ["0,1", "has no levels", { level: "1" }],
  ].map(([file, cause, options]) => ({ file, cause, options })),
)("refused: $cause", async ({ file, cause, options }) => {
  const error = await wayfield.readMap(file, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(cause);
});

test("a level with any stretch replaced opens, or is refused", () => {
  const layers = [{ name: "g", layers: [{ name: "Walls", grid: ROOM }] }];
  const objects =
    '<objectgroup><object name="start" x="1" y="1"><polygon points="0,0 9,30 30,9"/></object></objectgroup>';
  const files = [
    ...["csv", "zlib", "zstd"].flatMap((encoding) => [
      tmx(sizeOf(ROOM), [...layers, objects], encoding),
      tmj(sizeOf(ROOM), layers, encoding),
    ]),
    ldtk({
      levels: [{ identifier: "L", layerInstances: [ldtkLayer("A", ROOM), ldtkLayer("B", ROOM, { type: "Tiles" })] }],
    }),
  ];
  const text = fc.constantFrom("", "0", "-1", "99", "1e99", "x", "null", '"');
  const property = fc.asyncProperty(fc.constantFrom(...files), fc.nat(500), fc.nat(2), text, (file, at, length, next) =>
    read(file.slice(0, at) + next + file.slice(at + length)).then(
      ({ rows }) => void expect(rows.length).toBeGreaterThan(0),
      (error) => void expect(error).toBeInstanceOf(InputError),
    ),
  );
  return fc.assert(property, { seed: 15, numRuns: 1500 });
});
