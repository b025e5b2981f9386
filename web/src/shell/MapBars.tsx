// The bars that float over a map: the tool's settings, and zoom.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Terrain } from "#wasm/engine.ts";
import { ALL_TERRAINS, GROUPS, groupLook, TERRAINS, terrainChoices } from "../canvas/palette.ts";
import { LayerOptions, PlacingOptions } from "../colony/ColonyOptions.tsx";
import { COMMANDS } from "../commands/all.ts";
import {
  brushLayer,
  brushSize,
  brushTerrain,
  chosenGroup,
  finishLines,
  LARGEST_BRUSH,
  SHAPES,
  solidShapes,
  toolName,
} from "../state/tool.ts";
import { mode } from "../state/view.ts";
import { Button, Chip, CommandButton } from "../ui/buttons.tsx";
import { Menu } from "../ui/controls.tsx";

const COMMON: Terrain[] = ["plain", "water", "wall", "road"];
const ROUGH = ALL_TERRAINS.filter((terrain) => !COMMON.includes(terrain));

function TerrainChips(): JSX.Element {
  const [rough, setRough] = useState<Terrain>("mud");
  const chooseRough = (terrain: Terrain): void => {
    setRough(terrain);
    brushTerrain.value = terrain;
  };
  return (
    <>
      {[...COMMON, rough].map((terrain) => (
        <Chip
          key={terrain}
          label={TERRAINS[terrain].name}
          colour={TERRAINS[terrain].colour}
          pressed={brushTerrain.value === terrain}
          onClick={() => (brushTerrain.value = terrain)}
        />
      ))}
      <span class="caret-only">
        <Menu
          label="Kind of rough ground"
          hint="Rougher ground"
          value={rough}
          choices={terrainChoices(ROUGH)}
          onChange={chooseRough}
        />
      </span>
    </>
  );
}

function BrushSize(): JSX.Element {
  // The slider is square-root scaled, since small sizes matter most.
  return (
    <label class="brush-size" title="Brush size ([ and ])">
      <span>Size {brushSize.value}</span>
      <input
        type="range"
        aria-label="Brush size"
        aria-valuetext={String(brushSize.value)}
        min={1}
        max={Math.sqrt(LARGEST_BRUSH)}
        step="any"
        value={Math.sqrt(brushSize.value)}
        onInput={({ currentTarget }) => (brushSize.value = Math.round(currentTarget.valueAsNumber ** 2))}
      />
    </label>
  );
}

export function ToolOptions(): JSX.Element | null {
  const tool = toolName.value;
  if (tool === "marquee")
    return (
      <div class="bar tool-options">
        <CommandButton command={COMMANDS.copy} form="text" />
        <CommandButton command={COMMANDS.cut} form="text" />
        <CommandButton command={COMMANDS.paste} form="text" />
        <CommandButton command={COMMANDS.deselect} form="text" />
      </div>
    );
  if (["brush", "eraser", ...SHAPES].includes(tool)) {
    return (
      <div class="bar tool-options">
        {mode.value === "colony" && <LayerOptions />}
        {(tool === "rectangle" || tool === "ellipse") && (
          <Button label="Solid" pressed={solidShapes.value} onClick={() => (solidShapes.value = !solidShapes.value)} />
        )}
        {tool !== "eraser" && brushLayer.value === "terrain" && <TerrainChips />}
        {tool !== "fill" && <BrushSize />}
      </div>
    );
  }
  if (mode.value === "colony" && ["start", "building", "flag"].includes(tool))
    return (
      <div class="bar tool-options">
        <PlacingOptions />
      </div>
    );
  if (tool !== "goal" || mode.value === "search") return null;
  return (
    <div class="bar tool-options">
      <Button
        label="Finish line"
        pressed={finishLines.value}
        onClick={() => (finishLines.value = !finishLines.value)}
      />
      <span class="muted">Group</span>
      {GROUPS.map(([group, letter]) => (
        <Chip
          key={group}
          label={letter}
          colour={groupLook(group).colour}
          pressed={chosenGroup.value === group}
          onClick={() => (chosenGroup.value = group)}
        />
      ))}
    </div>
  );
}

export function ZoomButtons(): JSX.Element {
  return (
    <div class="bar zoom">
      <CommandButton command={COMMANDS.zoomOut} desktopOnly />
      <CommandButton command={COMMANDS.zoomIn} desktopOnly />
      {mode.value === "search" && <CommandButton command={COMMANDS.follow} />}
      <CommandButton command={COMMANDS.fit} />
    </div>
  );
}
