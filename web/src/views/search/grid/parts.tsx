// A search on the scene's map.

import { FileDown } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { GRID_HEURISTICS } from "#wasm/names.ts";
import { isHex } from "#wasm/plane.ts";
import { DEFAULT_PANE } from "#wasm/scene/search.ts";
import { drawing } from "../../../document/current.ts";
import { MapPane } from "../../../stage/canvas/MapPane.tsx";
import type { Pen } from "../../../stage/canvas/pen.ts";
import { Button } from "../../../ui/buttons.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { onDemand } from "../../../ui/on-demand.ts";
import type { ProblemParts } from "../problem-parts.ts";
import { paneName } from "../wording.ts";
import { drawSearchFigures, drawSearchGround } from "./draw.ts";
import { exportTrace } from "./export-trace.ts";
import { GridLegend } from "./GridLegend.tsx";
import { GridSettings } from "./GridSettings.tsx";

function GridPane({ index }: { index: number }): JSX.Element {
  const figures = useCallback((pen: Pen) => drawSearchFigures(pen, index), [index]);
  const name = paneName(drawing.value.search.panes[index] ?? DEFAULT_PANE);
  return <MapPane label={`The map, searched by ${name}`} ground={drawSearchGround} figures={figures} />;
}

export const GRID: ProblemParts = {
  label: "This map",
  get heuristics() {
    const unfit = isHex(drawing.value.rules.moves) ? ["octile", "manhattan", "chebyshev"] : ["hex"];
    return [...GRID_HEURISTICS.filter((name) => !unfit.includes(name)), "own" as const];
  },
  Pane: GridPane,
  Settings: GridSettings,
  Legend: GridLegend,
  OwnHeuristic: lazy(async () => (await import("./Formula.tsx")).Formula),
  Export: ({ disabled }) => (
    <Button form="icon" label="Export as a Posthoc trace" icon={FileDown} disabled={disabled} onClick={exportTrace} />
  ),
  pictures: onDemand(() => import("./pictures.tsx")),
};
