// What hexagons cannot have. Each refusal offers its fix, which is one undo.
import type { Moves, Rules } from "#wasm/engine.ts";
import { COLONY_LAYERS } from "#wasm/names.ts";
import { canWrap, hasFlatTops, isHex } from "#wasm/plane.ts";
import { hasColony } from "#wasm/scene/check-rules.ts";
import { showToast } from "../ui/toasts.ts";
import type { Drawing } from "../worker/protocol.ts";
import { drawing, run } from "./current.ts";
import { USE_EIGHT_WAY } from "./free-movement.ts";
import type { Transaction } from "./transaction.ts";

interface Conflict {
  what: string;
  isIn(scene: Drawing): boolean;
  remove(scene: Drawing): Partial<Drawing>;
}

const NONE = new Uint16Array();

const CONFLICTS: Conflict[] = [
  {
    what: "units larger than a cell",
    isIn: ({ unitTypes }) => unitTypes.some(({ size }) => size > 1),
    remove: ({ unitTypes }) => ({ unitTypes: unitTypes.map((type) => ({ ...type, size: 1 })) }),
  },
  {
    what: "one-way cells",
    isIn: ({ map }) => map.oneWay.some(Boolean),
    remove: ({ map }) => ({ map: { ...map, oneWay: NONE } }),
  },
  {
    what: "a colony",
    isIn: (scene) => hasColony(scene) || COLONY_LAYERS.some((layer) => scene.map[layer].some(Boolean)),
    remove: ({ map, squads }) => ({
      map: { ...map, amount: NONE, ...Object.fromEntries(COLONY_LAYERS.map((layer) => [layer, NONE])) },
      squads: squads.filter(({ role }) => role === "marcher"),
      buildings: [],
      flags: [],
    }),
  },
];

/** Whether the map has squares. If not, it tells the user that `what` needs them. */
export function requireSquares(what: string): boolean {
  if (!isHex(drawing.value.rules.moves)) return true;
  showToast({ kind: "notice", title: `Hexagons cannot have ${what}`, action: USE_EIGHT_WAY });
  return false;
}

async function addLine(scene: Transaction, moves: Moves): Promise<void> {
  const { width, height } = scene.drawing.map;
  const size = hasFlatTops(moves) ? { width: width + 1, height } : { width, height: height + 1 };
  scene.edit((await scene.editor.resized({ x: 0, y: 0, ...size }, "plain")).drawing);
}

/** Changes the moves or the wrap. If the scene cannot take that as it is, it says why and offers to make it fit. */
export function editRules(changes: Partial<Rules>, makeFit = false): void {
  void run(async (scene) => {
    const rules = { ...scene.drawing.rules, ...changes };
    const conflicts = isHex(rules.moves) ? CONFLICTS.filter(({ isIn }) => isIn(scene.drawing)) : [];
    const lacksLine = rules.wrap && !canWrap(rules.moves, scene.drawing.map);
    if (makeFit || (conflicts.length === 0 && !lacksLine)) {
      for (const { remove } of conflicts) scene.edit(remove(scene.drawing));
      if (lacksLine) await addLine(scene, rules.moves);
      scene.edit({ rules });
      return;
    }
    const line = hasFlatTops(rules.moves) ? "column" : "row";
    const things = conflicts.map(({ what }) => what);
    if (lacksLine) things.push(`wrap with an odd number of ${line}s`);
    const title = `Hexagons cannot have ${new Intl.ListFormat("en", { type: "disjunction" }).format(things)}`;
    const fix = conflicts.length === 0 ? `Add a ${line}` : lacksLine ? `Remove those, add a ${line}` : "Do without";
    const label = `${fix} and ${changes.moves ? "use Hex" : "wrap"}`;
    showToast({ kind: "notice", title, action: { label, run: () => editRules(changes, true) } });
  });
}
