// What a screen with no panel in sight shows of the field.
import type { JSX } from "preact";
import { explainCell, ownChoice, titleOfCell } from "../../controls/CellInspector.tsx";
import { hoveredCell, marchers } from "../../document/view.ts";
import { runFrame, runGround } from "../../engine/frames.ts";
import { formatShown } from "../../stage/costs.ts";
import { toolName } from "../../stage/tools/settings.ts";
import { Answer } from "../../ui/Answer.tsx";
import ui from "../../ui/shared.module.css";
import { Emblem, RouteCost } from "./Squads.tsx";

const MOST_IN_KEY = 4;

export function SquadKey(): JSX.Element {
  const squads = marchers.value;
  const shown = squads.slice(0, squads.length > MOST_IN_KEY ? MOST_IN_KEY - 1 : MOST_IN_KEY);
  return (
    <>
      {shown.map((squad) => (
        <span key={squad.id}>
          <Emblem squad={squad} />
          <span>{squad.name || "Squad"}</span>
          <RouteCost squad={squad} />
        </span>
      ))}
      {squads.length > shown.length && <span class={ui.muted}>and {squads.length - shown.length} more</span>}
    </>
  );
}

export function TappedCell(): JSX.Element | null {
  const cell = toolName.value === "select" && hoveredCell.value && runFrame.value?.cell;
  if (!cell) return null;
  const cost = ownChoice(cell.choices)?.cost;
  const title =
    cost && !runGround.value?.scale?.flees
      ? `${titleOfCell(cell)} · ${formatShown(cost)} from the goal`
      : titleOfCell(cell);
  return <Answer title={title} text={explainCell(cell)} onClose={() => (hoveredCell.value = null)} />;
}
