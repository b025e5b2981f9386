// Reads a level as readMap() does, whose map would not show the scene's markers.
import { readArguments } from "../src/api/read-arguments.ts";
import { decodeInNode } from "../src/level/node-image.ts";
import { centerOf } from "../src/plane.ts";
import { openFile } from "../src/scene/file.ts";
import { engine } from "./support.ts";

const SYMBOLS = ".#~=23456789abcdefgh";

/** An arrow is shown in place of its cell's terrain. */
export function rowsOfMap({ width, terrain, oneWay }) {
  const cells = Array.from(terrain, (index, cell) => (oneWay[cell] ? ".^>v<"[oneWay[cell]] : SYMBOLS[index]));
  return cells.join("").match(new RegExp(`.{${width}}`, "g"));
}

export async function read(contents, options = {}) {
  const { bytes, companion, levelOptions } = readArguments(contents, options);
  const { scene, notices } = await openFile(engine, bytes, { companion, decodeImage: decodeInNode }, levelOptions);
  const cellsOf = (things) => things.map(({ at }) => [at.x, at.y]);
  return {
    rows: rowsOfMap(scene.map),
    weights: [...scene.map.weight],
    starts: cellsOf(scene.squads),
    goals: cellsOf(scene.goals),
    said: notices.join("\n"),
    scene,
  };
}

export const rowsOf = async (contents, options) => (await read(contents, options)).rows;

/** Rows of digits, in which "." is 0, as a grid of numbers. */
export const gridOf = (...rows) => rows.map((row) => [...row].map((cell) => Number(cell) || 0));

export function cellShowing(rows, symbol) {
  const y = rows.findIndex((row) => row.includes(symbol));
  return { x: rows[y].indexOf(symbol), y };
}

/** Between the middles of two cells of a scene. */
export function squaredDistance({ rules }, from, to) {
  const [a, b] = [from, to].map((cell) => centerOf(rules.moves, cell));
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}
