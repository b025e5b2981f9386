// The strip under the table that edits one terrain or unit type.

import { Brush, Plus, Search, Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised, counted } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import { TERRAIN_LOOKS } from "#wasm/names.ts";
import type { SceneTerrain, SceneUnitType } from "#wasm/scene/schema.ts";
import { rulesOpen } from "../../controls/rules-table.ts";
import { drawing } from "../../document/current.ts";
import { activeView } from "../../document/view.ts";
import { Button } from "../../ui/buttons.tsx";
import { Select, Switch, TextInput } from "../../ui/controls.tsx";
import ui from "../../ui/shared.module.css";
import styles from "./Details.module.css";
import { countCells, editTerrain, editUnitType, paintWith, removeTerrain, removeUnitType, tryOut } from "./edits.ts";

interface StripProps {
  name: string;
  onRename(name: string): void;
  /** What removing it would do, in sentences. If there are any, it asks first. */
  consequences(): Promise<(string | false)[]>;
  onRemove(): unknown;
  children: ComponentChildren;
}

function Strip({ name, onRename, consequences, onRemove, children }: StripProps): JSX.Element {
  const [warning, setWarning] = useState("");
  const ask = async (): Promise<void> => {
    const text = (await consequences()).filter(Boolean).join(" ");
    if (text) setWarning(text);
    else onRemove();
  };
  return warning ? (
    <div class={styles.details} role="alert">
      <p class={ui.spacer}>
        <b>Remove {name}?</b> {warning}
      </p>
      <Button label="Keep it" tone="raised" onClick={() => setWarning("")} />
      <Button label="Remove" tone="primary" onClick={onRemove} />
    </div>
  ) : (
    <div class={styles.details}>
      <TextInput
        label="Name"
        value={name}
        limits={{ maxLength: LIMITS.name }}
        onChange={(text) => onRename(text.trim())}
      />
      {children}
      <Button form="icon" label={`Remove ${name}`} icon={Trash2} onClick={ask} />
    </div>
  );
}

export function TerrainDetails({
  terrain,
  index,
  onRemoved,
}: {
  terrain: SceneTerrain;
  index: number;
  onRemoved(): void;
}): JSX.Element {
  const { name, color, look, opaque } = terrain;
  const consequences = async (): Promise<(string | false)[]> => {
    const cells = await countCells(terrain);
    const types = drawing.value.unitTypes.filter(({ costs }) => Object.hasOwn(costs, name)).length;
    return [
      cells > 0 && `Its ${counted(cells, "cell becomes", "cells become")} land.`,
      types > 0 && `${counted(types, "unit type loses its", "unit types lose their")} cost for it.`,
    ];
  };
  // The table would hide much of the map.
  const paint = (): void => {
    paintWith(index);
    rulesOpen.value = false;
  };
  return (
    <Strip
      name={name}
      onRename={(next) => editTerrain(terrain, { name: next })}
      consequences={consequences}
      onRemove={() => {
        onRemoved();
        void removeTerrain(terrain);
      }}
    >
      <input
        type="color"
        aria-label="Colour"
        value={color}
        onInput={({ currentTarget }) => editTerrain(terrain, { color: currentTarget.value }, `colour of ${name}`)}
      />
      <Select
        label="Look"
        value={look}
        choices={TERRAIN_LOOKS.map((each) => [each, capitalised(each)])}
        onChange={(next) => editTerrain(terrain, { look: next })}
      />
      <Switch label="Blocks sight" value={opaque} onChange={(next) => editTerrain(terrain, { opaque: next })} />
      <span class={ui.spacer} />
      <Button label="Paint it" icon={Brush} tone="raised" onClick={paint} />
    </Strip>
  );
}

export function UnitTypeDetails({ type, onRemoved }: { type: SceneUnitType; onRemoved(): void }): JSX.Element {
  const searching = activeView.value.plays === "search";
  const consequences = async (): Promise<(string | false)[]> => {
    const { squads, search } = drawing.value;
    const users = squads.filter(({ unit }) => unit === type.name).length;
    return [
      users > 0 && `${counted(users, "squad stays", "squads stay")}, as ordinary units of one cell.`,
      search.unit === type.name && "The search goes back to its swim class.",
    ];
  };
  const remove = (): void => {
    removeUnitType(type.name);
    onRemoved();
  };
  return (
    <Strip
      name={type.name}
      onRename={(name) => editUnitType(type, { name })}
      consequences={consequences}
      onRemove={remove}
    >
      <span class={ui.spacer} />
      <Button
        label={searching ? "Search with it" : "Add a squad of it"}
        icon={searching ? Search : Plus}
        tone="raised"
        onClick={() => tryOut(type)}
      />
    </Strip>
  );
}
