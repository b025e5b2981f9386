// The table of what each terrain costs each unit type. It stands beside the map, which follows every edit.

import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { capitalised } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import { type BuiltInTerrain, TERRAINS } from "#wasm/names.ts";
import { usualCost } from "#wasm/scene/rules.ts";
import type { SceneUnitType } from "#wasm/scene/schema.ts";
import { rulesOpen } from "../../controls/rules-table.ts";
import { drawing, run } from "../../document/current.ts";
import type { Transaction } from "../../document/transaction.ts";
import { squadLook, terrainLook } from "../../stage/palette.ts";
import { EDIT_COMMANDS } from "../../stage/tools/commands.ts";
import { Button, CommandButton } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Menu } from "../../ui/controls.tsx";
import { compactScreen } from "../../ui/device.ts";
import { Swatch } from "../../ui/Swatch.tsx";
import ui from "../../ui/shared.module.css";
import { CostCell, FixedCost } from "./CostCell.tsx";
import { CLOSED_SIGN, type CostEntry } from "./cost-text.ts";
import details from "./Details.module.css";
import { TerrainDetails, UnitTypeDetails } from "./Details.tsx";
import { addRules, addTerrain, addUnitType, complaint, editTerrain, editUnitType, setCost } from "./edits.ts";
import { PRESETS, type Preset } from "./presets.ts";
import styles from "./RulesCard.module.css";

const SIZES = Array.from({ length: LIMITS.unitSize }, (_, less) => [less + 1, `${less + 1} × ${less + 1}`] as const);
const ROUGH = TERRAINS.filter((terrain) => terrain.startsWith("rough"));

/** An own terrain goes by its index. */
type Row = BuiltInTerrain | number;
/** What the strip under the table is about. A cost's `type` is an index, or null for the usual cost. */
type Chosen =
  | { kind: "terrain"; symbol: string }
  | { kind: "type"; index: number }
  | { kind: "cost"; row: Row; type: number | null }
  | null;

/** Rough ground has rows once the map has some. */
function rowsShown(): Row[] {
  const { map, terrains } = drawing.value;
  const rough = ROUGH.filter((terrain) => map.terrain.includes(TERRAINS.indexOf(terrain)));
  return ["plain", "road", "mud", ...rough, "water", ...terrains.keys(), "wall"];
}

const keyOf = (row: Row): string => (typeof row === "number" ? (drawing.value.terrains[row]?.name ?? "") : row);
const labelOf = (row: Row): string =>
  typeof row === "number" ? keyOf(row) : row === "plain" ? "Land" : capitalised(row).replace(/\d/, " $&");

function changeCost(row: Row, typeIndex: number | null, cost: CostEntry, gesture?: unknown): void {
  const { terrains, unitTypes } = drawing.value;
  const [terrain, type] = [terrains[Number(row)], unitTypes[typeIndex ?? -1]];
  const ground = typeof row === "number" ? terrain : row;
  if (type && ground) setCost(type, ground, cost, gesture);
  else if (terrain && cost !== undefined) editTerrain(terrain, { cost }, gesture);
}

function TypeHeading({
  type,
  pressed,
  onChoose,
}: {
  type: SceneUnitType;
  pressed: boolean;
  onChoose(): void;
}): JSX.Element {
  const squad = drawing.value.squads.find(({ unit }) => unit === type.name);
  return (
    <th scope="col">
      <button
        type="button"
        class={styles.name}
        aria-pressed={pressed}
        title="Rename it, try it or remove it"
        onClick={onChoose}
      >
        {squad && <Swatch colour={squadLook(squad).colour} />}
        <span>{type.name}</span>
      </button>
      <Menu
        label={`Size of ${type.name}`}
        value={type.size}
        choices={SIZES}
        onChange={(size) => editUnitType(type, { size })}
      />
    </th>
  );
}

function Table({ chosen, choose }: { chosen: Chosen; choose(chosen: Chosen): void }): JSX.Element {
  const { terrains, unitTypes } = drawing.value;
  const cell = (row: Row, typeIndex: number | null): JSX.Element => {
    const [key, type] = [keyOf(row), unitTypes[typeIndex ?? -1]];
    const usual = usualCost(drawing.value, key, type?.swim);
    if (!type && typeof row !== "number") return <FixedCost cost={usual} />;
    return (
      <CostCell
        label={type ? `${labelOf(row)} for ${type.name}` : `Usual cost of ${labelOf(row)}`}
        cost={type ? (Object.hasOwn(type.costs, key) ? type.costs[key] : undefined) : usual}
        usual={usual}
        required={!type}
        onFocus={() => choose({ kind: "cost", row, type: typeIndex })}
        onChange={(cost, gesture) => changeCost(row, typeIndex, cost, gesture)}
      />
    );
  };
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col" class={ui.muted}>
            Usual cost
          </th>
          {unitTypes.map((type, index) => (
            <TypeHeading
              key={index}
              type={type}
              pressed={chosen?.kind === "type" && chosen.index === index}
              onChoose={() => choose({ kind: "type", index })}
            />
          ))}
        </tr>
      </thead>
      <tbody>
        {rowsShown().map((row) => {
          const symbol = terrains[Number(row)]?.symbol;
          const name = [
            <Swatch key="swatch" colour={terrainLook(row).colour} />,
            <span key="name">{labelOf(row)}</span>,
          ];
          return (
            <tr key={row}>
              <th scope="row">
                {symbol ? (
                  <button
                    type="button"
                    class={styles.name}
                    aria-pressed={chosen?.kind === "terrain" && chosen.symbol === symbol}
                    title="Rename it, colour it or remove it"
                    onClick={() => choose({ kind: "terrain", symbol })}
                  >
                    {name}
                  </button>
                ) : (
                  <span class={styles.name}>{name}</span>
                )}
              </th>
              {[null, ...unitTypes.keys()].map((type) => (
                <td key={type ?? "usual"}>{cell(row, type)}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Strip({ chosen, onGone }: { chosen: Chosen; onGone(): void }): JSX.Element | null {
  const { terrains, unitTypes } = drawing.value;
  if (!chosen) return null;
  if (chosen.kind === "cost") {
    const { row, type } = chosen;
    if (!keyOf(row) || (type !== null && !unitTypes[type])) return null;
    return (
      <div class={details.details}>
        <span class={ui.spacer}>{`${labelOf(row)}${type === null ? "" : ` for ${unitTypes[type]?.name ?? ""}`}`}</span>
        <Button label={`${CLOSED_SIGN} Cannot enter`} tone="raised" onClick={() => changeCost(row, type, null)} />
        {type !== null && <Button label="Usual cost" tone="raised" onClick={() => changeCost(row, type, undefined)} />}
      </div>
    );
  }
  if (chosen.kind === "terrain") {
    const index = terrains.findIndex(({ symbol }) => symbol === chosen.symbol);
    const terrain = terrains[index];
    return terrain ? <TerrainDetails key={chosen.symbol} terrain={terrain} index={index} onRemoved={onGone} /> : null;
  }
  const type = unitTypes[chosen.index];
  return type ? <UnitTypeDetails key={chosen.index} type={type} onRemoved={onGone} /> : null;
}

const RULE_TOOLS = [
  ["weight", "Weight"],
  ["portal", "Portal"],
  ["oneWay", "One-way"],
] as const;

export function RulesCard(): JSX.Element {
  const [chosen, choose] = useState<Chosen>(null);
  const newTerrain = (scene: Transaction): void => {
    const added = addTerrain(scene) && scene.drawing.terrains.at(-1);
    if (added) choose({ kind: "terrain", symbol: added.symbol });
  };
  const newType = (scene: Transaction): void => {
    if (addUnitType(scene)) choose({ kind: "type", index: scene.drawing.unitTypes.length - 1 });
  };
  useEffect(() => {
    // Tab leads from a refused cost to the next, and the reason has to outlast that.
    if (chosen?.kind !== "cost") complaint.value = "";
    // On a phone, the strip takes its room from the table.
    document.activeElement?.closest("td, th")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);
  const close = (): void => {
    rulesOpen.value = false;
  };
  return (
    <section class={styles.rules} aria-label="Terrain and units" onKeyDown={({ key }) => key === "Escape" && close()}>
      <header>
        <h2>Terrain and units</h2>
        <Menu<Preset | null>
          label="Start from"
          hint="Adds a set of terrains and unit types"
          value={null}
          choices={[[null, "Start from…"], ...PRESETS.map((preset) => [preset, preset.name] as const)]}
          onChange={(preset) => preset && run((scene) => addRules(scene, preset))}
        />
        <Button form="icon" label="Close the table" icon={X} onClick={close} />
      </header>
      <p class={ui.muted}>What a step costs each kind of unit. The map follows as you type.</p>
      <div class={styles.table}>
        <Table chosen={chosen} choose={choose} />
      </div>
      <Strip chosen={chosen} onGone={() => choose(null)} />
      <p class={complaint.value ? ui.warning : classes(ui.muted, styles.hint)} role="status">
        {complaint.value || `${CLOSED_SIGN} cannot enter. Grey follows the usual cost.`}
      </p>
      <footer>
        <Button label="Terrain" icon={Plus} tone="raised" onClick={() => run(newTerrain)} />
        <Button label="Unit type" icon={Plus} tone="raised" onClick={() => run(newType)} />
        <span class={ui.spacer} />
        {RULE_TOOLS.map(([tool, label]) => (
          <CommandButton
            key={tool}
            command={EDIT_COMMANDS[tool]}
            form={compactScreen.value ? "icon" : "text"}
            label={label}
            onClick={() => {
              EDIT_COMMANDS[tool].run();
              close();
            }}
          />
        ))}
      </footer>
    </section>
  );
}
