import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Assessment } from "#wasm/engine.ts";
import { formatCount } from "#wasm/format.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import { DEFAULT_PANE } from "#wasm/scene/search.ts";
import { drawSearchFigures, drawSearchGround } from "../canvas/draw-search.ts";
import { MapPane } from "../canvas/MapPane.tsx";
import { CLOSED, OPEN, PATH } from "../canvas/palette.ts";
import type { Pen } from "../canvas/pen.ts";
import { ToolOptions, ZoomButtons } from "../shell/MapBars.tsx";
import { drawing, edit } from "../state/drawing.ts";
import { editPane, editSearch, flattenTerrain } from "../state/edits.ts";
import { searchFrame } from "../state/frames.ts";
import { focusedPane, focusPane, showsMap } from "../state/view.ts";
import { Button } from "../ui/buttons.tsx";
import { Swatch } from "../ui/containers.tsx";
import { PuzzlePane } from "./PuzzlePane.tsx";
import { RoadPane } from "./RoadPane.tsx";
import { outcomeOf, paneName } from "./wording.ts";

type Fixes = Record<Exclude<Assessment["refusal"], "none">, [label: string, apply: (pane: number) => void]>;

const FIXES: Fixes = {
  wrap: ["Turn wrap off", () => edit({ rules: { ...drawing.value.rules, wrap: false } })],
  moves: ["Use 8-way moves", () => edit({ rules: { ...drawing.value.rules, moves: "8" } })],
  "mixed-costs": ["Make all open ground plain", flattenTerrain],
  closest: ["Stop getting as close as possible", () => editSearch({ closest: false })],
  weight: ["Reset the weight", (pane) => editPane(pane, { weight: DEFAULT_PANE.weight })],
  heuristic: ["Use the automatic heuristic", (pane) => editPane(pane, { heuristic: "auto" })],
  algorithm: ["Use A*", (pane) => editPane(pane, { algorithm: "astar" })],
};

function Refusal({
  index,
  assessment: { refusal, reason },
}: {
  index: number;
  assessment: Assessment;
}): JSX.Element | null {
  if (refusal === "none") return null;
  return (
    <div class="bar refusal" role="alert">
      <p>{reason}</p>
      {[...new Set([FIXES[refusal], FIXES.algorithm])].map(([label, apply], order) => (
        <Button key={label} label={label} tone={order === 0 ? "primary" : "raised"} onClick={() => apply(index)} />
      ))}
    </div>
  );
}

function Caption({ pane, index }: { pane: Pane; index: number }): JSX.Element {
  const frame = searchFrame.value;
  const shown = frame?.panes[index];
  return (
    <>
      <button
        type="button"
        class="bar caption"
        title="Describe this search in the panel"
        aria-pressed={index === focusedPane.value}
        onClick={() => focusPane(index)}
      >
        <b>{paneName(pane)}</b>
        {shown && <span class="muted">{formatCount(shown.counts.expanded)} expanded</span>}
        {shown && !shown.assessment.admissible && <span class="warning">inadmissible</span>}
        {shown && <span class="outcome">{outcomeOf(shown, frame.problem)}</span>}
        {frame && !shown && <span class="warning">needs a start and a goal</span>}
      </button>
      {drawing.value.search.panes.length === 1 && frame?.problem !== "puzzle" && (
        <small class="bar key colours">
          <span>
            <Swatch colour={CLOSED} /> explored
          </span>
          <span>
            <Swatch colour={OPEN} /> waiting its turn
          </span>
          <span>
            <Swatch colour={PATH} /> best way so far
          </span>
        </small>
      )}
      {shown && <Refusal index={index} assessment={shown.assessment} />}
    </>
  );
}

function SearchPane({ pane, index }: { pane: Pane; index: number }): JSX.Element {
  const { problem } = drawing.value.search;
  const figures = useCallback((pen: Pen) => drawSearchFigures(pen, index), [index]);
  return (
    <div class="pane" onPointerDown={() => focusPane(index)}>
      {problem === "grid" && (
        <MapPane label={`The map, searched by ${paneName(pane)}`} ground={drawSearchGround} figures={figures} />
      )}
      {problem === "roads" && <RoadPane index={index} />}
      {problem === "puzzle" && <PuzzlePane index={index} />}
      <Caption pane={pane} index={index} />
    </div>
  );
}

export function SearchStage(): JSX.Element {
  const { panes } = drawing.value.search;
  return (
    <>
      <div class="panes" data-count={panes.length}>
        {panes.map((pane, index) => (
          <SearchPane key={index} pane={pane} index={index} />
        ))}
      </div>
      {showsMap.value && <ToolOptions />}
      {showsMap.value && <ZoomButtons />}
    </>
  );
}
