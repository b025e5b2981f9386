// What hexagons cannot have. Each refusal offers its fix, which is one undo.
import type { Rules } from "#wasm/engine.ts";
import { COLONY_LAYERS } from "#wasm/names.ts";
import { hasFlatTops, isHex } from "#wasm/plane.ts";
import { type HexConflict, hexConflicts } from "#wasm/scene/hex-rules.ts";
import { showToast } from "../ui/toasts.ts";
import type { Drawing } from "../worker/protocol.ts";
import { drawing, run } from "./current.ts";
import { USE_EIGHT_WAY } from "./free-movement.ts";
import type { Transaction } from "./transaction.ts";

const NONE = new Uint16Array();

interface Fix {
  /** What hexagons cannot have. */
  what: string;
  label: string;
  /** The parts of the drawing that change. */
  parts(now: Drawing, scene: Transaction): Partial<Drawing> | Promise<Drawing>;
}

/** A `line` is a row or a column. */
const fixes = (line = "row"): Record<HexConflict, Fix> => ({
  size: {
    what: "units larger than a cell",
    label: "shrink the units",
    parts: ({ unitTypes }) => ({ unitTypes: unitTypes.map((type) => ({ ...type, size: 1 })) }),
  },
  arrows: {
    what: "one-way cells",
    label: "remove the arrows",
    parts: ({ map }) => ({ map: { ...map, oneWay: NONE } }),
  },
  colony: {
    what: "a colony",
    label: "remove the colony",
    parts: ({ map, squads }) => ({
      map: { ...map, amount: NONE, ...Object.fromEntries(COLONY_LAYERS.map((layer) => [layer, NONE])) },
      squads: squads.filter(({ role }) => role === "marcher"),
      buildings: [],
      flags: [],
    }),
  },
  wrap: {
    what: `wrap with an odd number of ${line}s`,
    label: `add a ${line}`,
    async parts({ map: { width, height } }, { editor }) {
      const size = line === "row" ? { width, height: height + 1 } : { width: width + 1, height };
      return (await editor.resized({ x: 0, y: 0, ...size }, "plain")).drawing;
    },
  },
});

const listed = (phrases: string[], type?: "disjunction"): string => new Intl.ListFormat("en", { type }).format(phrases);

/** Whether the map has squares. If not, it tells the user that hexagons cannot have this. */
export function requireSquares(wanted: Exclude<HexConflict, "wrap">): boolean {
  if (!isHex(drawing.value.rules.moves)) return true;
  showToast({ kind: "notice", title: `Hexagons cannot have ${fixes()[wanted].what}`, action: USE_EIGHT_WAY });
  return false;
}

/** Changes the moves or the wrap. If the scene cannot take that as it is, it says why and offers to make it fit. */
export function editRules(changes: Partial<Rules>, makeFit = false): void {
  void run(async (scene) => {
    const rules = { ...scene.drawing.rules, ...changes };
    const all = fixes(hasFlatTops(rules.moves) ? "column" : "row");
    const needed = hexConflicts({ ...scene.drawing, rules }).map((conflict) => all[conflict]);
    if (needed.length > 0 && !makeFit) {
      const things = needed.map(({ what }) => what);
      const label = listed(needed.map((fix) => fix.label)).replace(/^./, (first) => first.toUpperCase());
      const action = { label, run: () => editRules(changes, true) };
      showToast({ kind: "notice", title: `Hexagons cannot have ${listed(things, "disjunction")}`, action });
      return;
    }
    for (const { parts } of needed) scene.edit(await parts(scene.drawing, scene));
    scene.edit({ rules });
  });
}
