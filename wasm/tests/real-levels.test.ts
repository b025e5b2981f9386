// Other people's level files, which are not ours to commit. WAYFIELD_LEVELS names a folder of them, in which
// expected.tsv has a row of known counts for each layer.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadWayfield } from "../src/api/node.ts";

const folder = process.env.WAYFIELD_LEVELS ?? "";
const wayfield = await loadWayfield();
const contentsOf = (...path) => readFileSync(join(folder, ...path));

function cellsOf(map, name) {
  const [cells, index] = [map.cells(), map.terrains.indexOf(name)];
  return [...cells.keys()].filter((cell) => cells[cell] === index);
}

function expectedRows() {
  const [names, ...rows] = String(contentsOf("expected.tsv"))
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(names.map((name, column) => [name, row[column] ?? ""])));
}

/**
 * The table counts one cell for each LDtk entity, although LDtk gives each a rectangle. So for those layers, this
 * counts the cells whose middles are in a rectangle, and each entity's own.
 */
function entityCells({ file, level, layer }) {
  const project = file.endsWith(".ldtk") ? JSON.parse(contentsOf(file)) : { levels: [] };
  const levels = [...project.levels, ...(project.worlds ?? []).flatMap((world) => world.levels)];
  const layers = levels.find(({ identifier }) => identifier === basename(level))?.layerInstances ?? [];
  const found = layers.find(({ __identifier, __type }) => __identifier === layer && __type === "Entities");
  if (!found) return undefined;
  const covers = (x, y) =>
    found.entityInstances.some((entity) => {
      const { width, height, pivotX, pivotY } = {
        ...project.defs.entities.find(({ uid }) => uid === entity.defUid),
        ...entity,
      };
      const [across, down] = [(x + 0.5) * found.__gridSize - entity.px[0], (y + 0.5) * found.__gridSize - entity.px[1]];
      const isWithin = (at, side, pivot) => at + side * pivot >= 0 && at + side * pivot < side;
      return (
        String(entity.__grid) === `${x},${y}` || (isWithin(across, width, pivotX) && isWithin(down, height, pivotY))
      );
    });
  return [...Array(found.__cWid * found.__cHei).keys()].filter((cell) =>
    covers(cell % found.__cWid, Math.floor(cell / found.__cWid)),
  );
}

describe.runIf(folder)("real levels", () => {
  test.each(folder ? expectedRows() : [])("$file $level $layer", async (row) => {
    const isRos = row.occupied !== "";
    // The counts go by the thresholds alone, so the grey that ROS saves for unknown is free wherever they say so.
    const legend = "unknown=water,205=plain";
    const options = isRos
      ? { files: { [row.layer]: contentsOf(dirname(row.file), basename(row.layer)) }, legend }
      : { level: row.level || undefined, walls: row.layer || undefined };
    const map = await wayfield.readMap(contentsOf(row.file), options);
    const counts = (isRos ? ["wall", "plain", "water"] : ["wall"]).map((name) => cellsOf(map, name).length);
    const filled = entityCells(row)?.length ?? row.non_empty;
    const expected = [row.width, row.height, ...(isRos ? [row.occupied, row.free, row.unknown] : [filled])];
    expect([map.width, map.height, ...counts]).toEqual(expected.map(Number));
  });

  // Their tile sets are not at hand, so nothing says that the second is hexagonal.
  test.each([
    ["navigation_astar.tscn", 16, 8, 37],
    ["hexagonal_map.tscn", 17, 13, 159],
  ])("godot/%s", async (file, ...expected) => {
    const map = await wayfield.readMap(contentsOf("godot", file));
    expect([map.width, map.height, cellsOf(map, "wall").length]).toEqual(expected);
    expect(map.notices.join(" ")).toContain("taken to be square");
  });

  test("godot/hexagonal_map.tscn, as hexagons", async () => {
    const map = await wayfield.readMap(contentsOf("godot", "hexagonal_map.tscn"), { grid: "hex-odd-q" });
    expect([map.width, map.height, cellsOf(map, "wall").length, map.rules.moves.at(-1)]).toEqual([17, 13, 159, "q"]);
  });

  test.each(folder ? readdirSync(join(folder, "tables")) : [])("tables/%s", async (file) => {
    const map = await wayfield.readMap(contentsOf("tables", file));
    expect([map.width, map.height, cellsOf(map, "wall")]).toEqual([5, 4, [2, 6, 7, 14, 15, 16]]);
  });

  test.each([
    ["combo400.png", { x: 303, y: 0 }, { x: 395, y: 400 }, 1008],
    ["braid200.png", { x: 97, y: 0 }, { x: 185, y: 200 }, 596],
  ])("png/%s", async (file, from, to, steps) => {
    const map = await wayfield.readMap(contentsOf("png", file));
    map.setRules({ moves: "4" });
    expect(map.path({ from, to }).cost).toBe(steps * 10);
  });
});
