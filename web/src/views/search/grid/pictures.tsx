// A search on a small map, as a figure.

import { formatBrief } from "#wasm/format.ts";
import { USUAL_DIAGONAL } from "#wasm/names.ts";
import { drawing } from "../../../document/current.ts";
import { Diagram } from "../../../stage/canvas/diagram.ts";
import { DIAGRAM, INK, PAPER, portalColour } from "../../../stage/palette.ts";
import { tilingOf } from "../../../stage/tiling.ts";
import { FIGURE } from "../../../worker/protocol.ts";
import { conditionKeys, type Figure, type Key, squareKey } from "../figures/sheet.tsx";
import { svgSurface } from "../figures/svg-surface.tsx";
import { rankingOf } from "../ranking.ts";
import { drawSearch } from "./search-diagram.ts";

const CELL = 84;
const RULER = 26;
const PORTALS_IN_KEY = 8;

const arrowKey = (label: string, colour: string): Key => ({
  label,
  sample: <path d="M-5,0L4,5L4,-5Z" fill={colour} />,
});

export const figure: Figure = (pane, { board, states, path, ended }) => {
  if (!board) return `A figure holds at most ${FIGURE.side} cells a side. For a larger map, Export has a picture.`;
  const { portals, rules, search } = drawing.value;
  const tiling = tilingOf(drawing.value);
  const pixels = (side: number): number => RULER + Math.ceil(side * CELL);
  const size = { width: pixels(tiling.extent.width), height: pixels(tiling.extent.height) };
  const camera = { left: -RULER / CELL, top: -RULER / CELL, cellSize: CELL, tiling };
  const [surface, body] = svgSurface();
  const diagram = new Diagram(surface, { ...size, camera, cells: board.area, colour: PAPER });
  const tags = portals.flatMap(({ from, to, twoWay }, index) => [
    { at: from, name: `P${index + 1}${twoWay ? "" : " in"}`, colour: portalColour(index) },
    { at: to, name: `P${index + 1}${twoWay ? "" : " out"}`, colour: portalColour(index) },
  ]);
  diagram.ground(board);
  drawSearch(diagram, drawing.value, pane, { board, states, path, ended, tags, pointedAt: ended ? [] : path });
  diagram.rulers();

  const { usesHeuristic, meaning } = rankingOf(pane);
  const way = ended ? squareKey("Path", DIAGRAM.path) : arrowKey("Way to the last cell expanded", INK);
  return {
    ...size,
    body,
    keys: [
      ...conditionKeys(states),
      ...(board.costs.includes(0) ? [squareKey("Cannot be entered", DIAGRAM.wall)] : []),
      arrowKey("Came from", DIAGRAM.arrow),
      ...(path.length > 1 ? [way] : []),
      { label: `${usesHeuristic ? "Corners: cost so far (g), estimate (h). " : ""}Middle: ${meaning}` },
      ...(rules.diagonal === USUAL_DIAGONAL || tiling.isHex
        ? []
        : [{ label: `A diagonal costs ${formatBrief(rules.diagonal)} straight steps` }]),
      ...(search.turnCost > 0
        ? [{ label: `Turning ${tiling.isHex ? 60 : 45}° costs ${formatBrief(search.turnCost)}` }]
        : []),
      ...portals
        .slice(0, PORTALS_IN_KEY)
        .map(({ cost }, index) => ({ label: `P${index + 1}: a portal that costs ${formatBrief(cost)}` })),
    ],
  };
};
