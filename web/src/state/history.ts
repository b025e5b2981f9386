// Undo and redo. Each entry is the change that takes the drawing back; applying it gives the one that goes forward.
import { computed, signal } from "@preact/signals";
import type { MapData, Patch } from "#wasm/engine.ts";
import { LAYERS } from "#wasm/names.ts";
import type { Drawing } from "../worker/frames.ts";

export type Change = { parts: Partial<Drawing> } | { patches: Patch[] };

const BUDGET_BYTES = 256 * 1024 * 1024;
const ENTRY_BYTES = 64 * 1024;

function bytesOf(change: Change): number {
  const planes =
    "patches" in change ? change.patches.map(({ values }) => values) : LAYERS.map((layer) => change.parts.map?.[layer]);
  return planes.reduce((sum, plane) => sum + (plane?.byteLength ?? 0), ENTRY_BYTES);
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
  readonly #past = signal<Change[]>([]);
  readonly #future = signal<Change[]>([]);
  #gesture: unknown;

  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);

  /** Changes that follow one another with the same `gesture` become one entry. */
  record(inverse: Change, gesture?: unknown): void {
    const past = [...this.#past.value];
    const last = past.at(-1);
    if (gesture !== undefined && gesture === this.#gesture && last && "parts" in last && "parts" in inverse) {
      past[past.length - 1] = { parts: { ...inverse.parts, ...last.parts } };
    } else {
      past.push(inverse);
    }
    let bytes = past.reduce((sum, change) => sum + bytesOf(change), 0);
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
    const change = from.value.at(-1);
    if (!change) return;
    this.#gesture = undefined;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, apply(change)];
  }
}
