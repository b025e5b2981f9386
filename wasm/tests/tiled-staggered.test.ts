// Tiled's hexagonal and staggered maps, against where Tiled draws each tile.
import { describe, expect, test } from "vitest";
import { tmj, tmx } from "./level-files.ts";
import { cellShowing, gridOf, read, squaredDistance } from "./read-level.ts";

const GRIDS = ["hexagonal", "staggered"].flatMap((orientation) =>
  ["x", "y"].flatMap((staggeraxis) =>
    ["odd", "even"].map((staggerindex) => ({ orientation, staggeraxis, staggerindex })),
  ),
);
const TILES = gridOf("123", "456");
const LEGEND = Object.fromEntries(TILES.flat().map((tile) => [tile, `rough${tile + 2}`]));
const objects = (name, inner) => `<objectgroup name="${name}">${inner}</objectgroup>`;

describe.each(GRIDS)("$orientation, $staggeraxis, $staggerindex", (grid) => {
  const isHex = grid.orientation === "hexagonal";
  const map = (width, height) => ({ ...grid, width, height, tilewidth: 32, tileheight: 32, hexsidelength: 16 });
  const byRows = (a, b) => (grid.staggeraxis === "y" ? [a, b] : [b, a]);
  const apart = isHex ? 24 : 16;

  /** In pixels. */
  function middleOf(x, y) {
    const [along, line] = byRows(x, y);
    const isPushed = (line % 2 !== 0) === (grid.staggerindex === "odd");
    return byRows(32 * along + (isPushed ? 32 : 16), apart * line + 16);
  }

  /** Squared, in steps, for a way that is so many pixels long. */
  function lengthOf(from, to) {
    const [along, across] = byRows(to[0] - from[0], to[1] - from[1]);
    return isHex ? (along / 32) ** 2 + 0.75 * (across / 24) ** 2 : (along ** 2 + across ** 2) / 512;
  }

  test.each([undefined, { x: -3, y: -1 }, { x: 2, y: 4 }])("tiles keep their neighbours, from %o", async (corner) => {
    const layer = corner ? { name: "Ground", chunks: [{ ...corner, grid: TILES }] } : { name: "Ground", grid: TILES };
    const placeOf = (tile) => [(corner?.x ?? 0) + ((tile - 1) % 3), (corner?.y ?? 0) + Number(tile > 3)];
    const [x, y] = middleOf(...placeOf(4));
    const size = { ...map(3, 2), infinite: corner ? 1 : 0 };
    const file = tmx(size, [
      layer,
      objects("Marks", `<object name="goal" x="${x - 7}" y="${y + 7}"><point/></object>`),
    ]);
    const { rows, goals, said, scene } = await read(file, { legend: LEGEND });
    expect((await read(tmj(size, [layer]), { legend: LEGEND })).rows).toEqual(rows);
    const cellOf = (tile) => cellShowing(rows, String(tile + 2));
    expect(goals).toEqual([Object.values(cellOf(4))]);
    const [, formulas] = /x, y in Tiled is (.*) here/.exec(said) ?? [];
    expect(formulas === undefined).toBe(isHex);
    for (const tile of TILES.flat()) {
      const expected = lengthOf(middleOf(...placeOf(tile)), middleOf(...placeOf(2)));
      expect(squaredDistance(scene, cellOf(tile), cellOf(2))).toBeCloseTo(expected);
      if (isHex) continue;
      const stated = new Function("x", "y", "floor", `return [${formulas}]`)(...placeOf(tile), Math.floor);
      expect(stated.map((at) => at + 0)).toEqual(Object.values(cellOf(tile)));
    }
  });

  test("a shape fills the cells whose middles it covers, and what is beyond the map is wall", async () => {
    const ground = { name: "Ground", grid: Array(7).fill(Array(6).fill(1)) };
    const pond = objects("Water", '<object x="37" y="29" width="70" height="61"/>');
    const cells = (await read(tmx(map(6, 7), [ground, pond]))).rows.join("");
    const middles = ground.grid.flatMap((row, y) => row.map((_, x) => middleOf(x, y)));
    const covered = middles.filter(([x, y]) => x > 37 && x < 107 && y > 29 && y < 90).length;
    const count = (symbol) => cells.split(symbol).length - 1;
    expect([count("~"), count("."), count("#")]).toEqual([covered, 42 - covered, cells.length - 42]);
  });

  test("a layer that is offset by a line moves to the neighbouring cells", async () => {
    const ground = { name: "Ground", grid: gridOf("1111", "1211", "1111", "1111") };
    const [offsetx, offsety] = byRows(16, apart);
    const walls = tmx(map(4, 4), [{ name: "Walls", grid: gridOf("....", ".3..", "....", "....") }]).match(
      /<layer.*layer>/s,
    )[0];
    const file = tmx(map(4, 4), [ground, walls.replace("<layer", `<layer offsetx="${offsetx}" offsety="${offsety}"`)]);
    const { rows, scene } = await read(file, { legend: { 2: "road", 3: "water" } });
    expect(squaredDistance(scene, cellShowing(rows, "="), cellShowing(rows, "~"))).toBeCloseTo(1);
  });
});

test("a line on hexagons leaves no gap, and one-way properties are left out with a notice", async () => {
  const size = { orientation: "hexagonal", width: 5, height: 5, tilewidth: 32, tileheight: 32, hexsidelength: 16 };
  const fence = objects("Walls", '<object x="48" y="16"><polyline points="0,0 64,96"/></object>');
  const property = '<properties><property name="collide_down" type="bool" value="true"/></properties>';
  const ledge = objects("Ledges", `<object name="ledge" x="16" y="112">${property}<point/></object>`);
  const { rows, said } = await read(tmx(size, [fence, ledge]));
  expect(rows).toEqual([".#...", ".#...", "..#..", "..#..", "...#."]);
  expect(said).toContain("Left out the one-way cells");
});
