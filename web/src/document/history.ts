// Undo and redo. Each entry holds the changes that take the drawing back; applying them gives those that go forward.
import { computed, signal } from "@preact/signals";
import type { MapData, Patch } from "#wasm/engine.ts";
import { LAYERS } from "#wasm/names.ts";
import type { Drawing } from "../worker/protocol.ts";

export type Change = { parts: Partial<Drawing> } | { patches: Patch[] };

/** For state outside the drawing that goes back and forth with a change. Each runs just after the drawing has. */
export interface SideEffect {
  undo(): void;
  redo(): void;
  /** The memory that it holds on to. */
  bytes?: number;
}

interface Entry {
  /** In the order in which to apply them. */
  changes: Change[];
  sideEffect?: SideEffect;
}

const BUDGET_BYTES = 256 * 1024 * 1024;
const ENTRY_BYTES = 64 * 1024;

export const mapBytes = (map: MapData): number => LAYERS.reduce((sum, layer) => sum + map[layer].byteLength, 0);

function changeBytes(change: Change): number {
  if ("patches" in change) return change.patches.reduce((sum, { values }) => sum + values.byteLength, 0);
  return change.parts.map ? mapBytes(change.parts.map) : 0;
}

function bytesOf({ changes, sideEffect }: Entry): number {
  return changes.reduce((sum, change) => sum + changeBytes(change), ENTRY_BYTES + (sideEffect?.bytes ?? 0));
}

/** Puts `inverse` before `changes`. Parts are merged, so that a long gesture takes no more room than a short one. */
function joined(inverse: Change, changes: Change[]): Change[] {
  const [first, ...rest] = changes;
  return first && "parts" in first && "parts" in inverse
    ? [{ parts: { ...inverse.parts, ...first.parts } }, ...rest]
    : [inverse, ...changes];
}

/** Returns the patched map, and the patch that takes it back. */
function patched(map: MapData, { layer, area, values }: Patch): [MapData, Patch] {
  const plane = map[layer].length > 0 ? map[layer].slice() : new Uint16Array(map.terrain.length);
  const replaced = new Uint16Array(values.length);
  for (let row = 0; row < area.height; row++) {
    const start = (area.y + row) * map.width + area.x;
    replaced.set(plane.subarray(start, start + area.width), row * area.width);
    plane.set(values.subarray(row * area.width, (row + 1) * area.width), start);
  }
  return [
    { ...map, [layer]: plane },
    { layer, area, values: replaced },
  ];
}

/** The parts of the drawing that a change replaces, and the change that takes it back. */
export function resolve(drawing: Drawing, change: Change): { parts: Partial<Drawing>; inverse: Change } {
  if ("patches" in change) {
    let { map } = drawing;
    const patches = change.patches.map((patch) => {
      [map, patch] = patched(map, patch);
      return patch;
    });
    return { parts: { map }, inverse: { patches } };
  }
  const before = Object.entries(drawing).filter(([key]) => key in change.parts);
  return { parts: change.parts, inverse: { parts: Object.fromEntries(before) } };
}

export class History {
  readonly #past = signal<Entry[]>([]);
  readonly #future = signal<Entry[]>([]);
  #gesture: unknown;

  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);

  /** Changes that follow one another with the same `gesture` become one entry. */
  record(inverse: Change, gesture?: unknown, sideEffect?: SideEffect): void {
    const past = [...this.#past.value];
    const last = gesture !== undefined && gesture === this.#gesture ? past.at(-1) : undefined;
    if (last) past[past.length - 1] = { ...last, changes: joined(inverse, last.changes) };
    else past.push({ changes: [inverse], sideEffect });
    let bytes = past.reduce((sum, entry) => sum + bytesOf(entry), 0);
    for (let oldest = past[0]; oldest && bytes > BUDGET_BYTES; oldest = past[0]) {
      bytes -= bytesOf(oldest);
      past.shift();
    }
    this.#gesture = gesture;
    this.#past.value = past;
    this.#future.value = [];
  }

  /** `apply` carries a change out and returns its inverse. */
  travel(direction: "undo" | "redo", apply: (change: Change) => Change): void {
    const [from, to] = direction === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    const entry = from.value.at(-1);
    if (!entry) return;
    this.#gesture = undefined;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, { ...entry, changes: entry.changes.map((change) => apply(change)).reverse() }];
    entry.sideEffect?.[direction]();
  }
}
