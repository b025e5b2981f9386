import { InputError } from "./errors.ts";
import { CORE_LIMITS } from "./names.ts";

/** The core's own limits, and those that only a scene has. */
export const LIMITS = {
  ...CORE_LIMITS,
  fieldBudget: 1024 * 1024 * 1024,
  /** In tenths of a straight step. */
  cheapestDiagonal: 10,
  dearestDiagonal: 20,
  /** In characters. Few chat programs take a longer link, so the user is offered a file. */
  usefulLink: 4096,
  groups: 8,
  panes: 4,
  title: 120,
  /** Of a terrain, a unit type or a node. */
  name: 40,
  /** The budget of a range on show in the app, in tenths. */
  range: 2000,
  /** In steps from a goal. */
  within: 100,
  flee: 10,
  formula: 500,
  graphNodes: 500,
  graphEdges: 5000,
  /** For a cost or an estimate. */
  graphCost: 100_000_000,
  graphText: 1024 * 1024,
  note: 2000,
  steps: 40,
  /** Over the maps of all of a lesson's steps, and each layer of them. */
  lessonCells: 16_000_000,
  /** The latest that a step can pause at. */
  tick: 100_000,
  /** That a challenge gives its player. */
  walls: 200,
  labels: 100,
  label: 60,
  /** In a scene's JSON. The largest scene has about 560,000. */
  values: 1_000_000,
  /** Of a level: its layers; their cells, counted once to hold and once to fill; and its file's tags or JSON objects. */
  layers: 256,
  levelCells: 2 ** 27,
  levelParts: 3_000_000,
  /** The entries of the mapping that a scene remembers. */
  mapping: 10_000,
  tilesets: 1000,
  answers: 100,
  pixels: 2 ** 26,
  /** Of one canvas. Safari on iOS leaves a larger one blank. */
  canvasPixels: 4096 * 4096,
  /** For a file, and for a gzip or a link once unpacked. */
  bytes: 64 * 1024 * 1024,
} as const;

export function checkSize(bytes: number, what: string): void {
  if (bytes > LIMITS.bytes) throw new InputError(`${what} is larger than the limit of 64 MB.`);
}
