// The rules of movement, which every view's panel shows.

import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Rules } from "#wasm/engine.ts";
import { USUAL_DIAGONAL, WATER_COSTS } from "#wasm/names.ts";
import { type HexMoves, hasFlatTops, isHex } from "#wasm/plane.ts";
import { steppingFault } from "#wasm/scene/check-rules.ts";
import { moverOf, unitTypeOf } from "#wasm/scene/rules.ts";
import type { SceneSearch } from "#wasm/scene/schema.ts";
import { drawing, run } from "../document/current.ts";
import { editSettings } from "../document/edits.ts";
import { editRules } from "../document/hexagons.ts";
import { fit } from "../stage/camera.ts";
import { shownRules } from "../stage/playback/past.ts";
import { Button, CommandButton } from "../ui/buttons.tsx";
import { Section } from "../ui/containers.tsx";
import { NumberInput, Segmented, Select, Switch } from "../ui/controls.tsx";
import ui from "../ui/shared.module.css";
import { showToast } from "../ui/toasts.ts";
import styles from "./Movement.module.css";
import { PortalList } from "./Portals.tsx";
import { RULES_COMMAND, rulesOpen } from "./rules-table.ts";

const MOVES = [
  ["4", "4-way"],
  ["8", "8-way"],
  ["8-cut", "Cut corners"],
  ["free", "Free"],
] as const;

const LAYOUTS: [HexMoves, string][] = [
  ["hex-odd-r", "Pointed, odd rows"],
  ["hex-even-r", "Pointed, even rows"],
  ["hex-odd-q", "Flat, odd columns"],
  ["hex-even-q", "Flat, even columns"],
];

function describeSwimClass(swim: number): string {
  return swim === 0 ? "cannot swim" : `water ${(WATER_COSTS[swim] ?? 0) / 10}×`;
}

export function describeMover(mover: number): string {
  const type = unitTypeOf(drawing.value, mover);
  return type ? `${type.name}${type.size > 1 ? `, ${type.size} × ${type.size}` : ""}` : describeSwimClass(mover);
}

type Who = Pick<SceneSearch, "swim" | "unit">;

/** The swim classes, and any unit types. */
export function MoverSelect({ value, onChange }: { value: Who; onChange(who: Who): void }): JSX.Element {
  const { unitTypes } = drawing.value;
  const choices = [
    ...unitTypes.map(({ name }) => [name, describeMover(moverOf({ unitTypes }, { swim: 0, unit: name }))] as const),
    ...WATER_COSTS.map((_, swim) => [swim, `${swim} · ${describeSwimClass(swim)}`] as const),
  ];
  return (
    <Select<string | number>
      label={unitTypes.length > 0 ? "Unit" : "Swim class"}
      value={value.unit || value.swim}
      choices={choices}
      onChange={(next) => onChange(typeof next === "number" ? { swim: next, unit: "" } : { swim: 0, unit: next })}
    />
  );
}

/** Empty if they are the same. */
function describeDifference(past: Rules, present: Rules): string {
  const moves = past.moves !== present.moves && MOVES.find(([moves]) => moves === past.moves)?.[1];
  const wrap = past.wrap !== present.wrap && (past.wrap ? "edges wrap" : "edges do not wrap");
  const diagonal = past.diagonal !== present.diagonal && `a diagonal costs ${past.diagonal / 10}`;
  return [moves, diagonal, wrap].filter(Boolean).join(", ");
}

function chooseMoves(moves: Rules["moves"]): void {
  void run(({ drawing: now }) => {
    // The map changes its shape.
    if (isHex(moves) !== isHex(now.rules.moves) || hasFlatTops(moves) !== hasFlatTops(now.rules.moves)) fit();
    const detail = "To use Free, remove its teams in the Colony view.";
    if (!steppingFault({ ...now, rules: { ...now.rules, moves } })) editRules({ moves });
    else showToast({ kind: "notice", title: "A colony needs a stepping rule", detail });
  });
}

export function MovementSection({ children }: { children?: ComponentChildren }): JSX.Element {
  const { rules, routing } = drawing.value;
  const layout = isHex(rules.moves) ? rules.moves : null;
  const past = useComputed(() => describeDifference(shownRules.value, drawing.value.rules)).value;
  return (
    <>
      <Section title="Movement">
        {past && <p class={ui.outcome}>{`At the tick shown: ${past}.`}</p>}
        <Segmented
          label="Moves"
          hint={
            "8-way allows a diagonal only if both cells beside it are open; Cut corners always does; " +
            "Free goes at any angle; Hex makes the cells hexagons"
          }
          value={rules.moves}
          choices={[...MOVES, [layout ?? "hex-odd-r", "Hex"]]}
          class={styles.moves}
          onChange={chooseMoves}
        />
        {layout && (
          <Select
            label="Layout"
            hint="Whether tops are pointed or flat, and which rows are pushed right or which columns down"
            value={layout}
            choices={LAYOUTS}
            onChange={chooseMoves}
          />
        )}
        {rules.moves === "free" && routing.classicFields && (
          <>
            <p class={ui.warning}>Classic 8-bit fields count steps, so Free changes nothing.</p>
            <Button
              label="Turn classic fields off"
              tone="raised"
              class={styles.table}
              onClick={() => editSettings("routing", { classicFields: false })}
            />
          </>
        )}
        {rules.moves !== "4" && !layout && (rulesOpen.value || rules.diagonal !== USUAL_DIAGONAL) && (
          <NumberInput
            label="A diagonal costs"
            hint="In straight steps, from 1 to 2"
            value={rules.diagonal / 10}
            min={1}
            max={2}
            step={0.1}
            onChange={(steps) => editSettings("rules", { diagonal: Math.round(steps * 10) })}
          />
        )}
        <Switch
          label="Wrap around edges"
          hint="Joins left to right, and top to bottom"
          value={rules.wrap}
          onChange={(wrap) => editRules({ wrap })}
        />
        {children}
        {RULES_COMMAND.enabled?.() && (
          <CommandButton command={RULES_COMMAND} form="text" tone="raised" class={styles.table} />
        )}
      </Section>
      <PortalList />
    </>
  );
}
