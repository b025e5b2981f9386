import type { JSX } from "preact";
import { drawing } from "../../document/current.ts";
import { MapPane } from "../../map/canvas/MapPane.tsx";
import { ZoomButtons } from "../../map/controls/MapBars.tsx";
import { RunLegend } from "../../map/controls/RunLegend.tsx";
import { drawFieldFigures, drawFieldGround } from "./draw.ts";

export function FieldStage(): JSX.Element {
  return (
    <>
      <MapPane label="The map, with its distance field and units" ground={drawFieldGround} figures={drawFieldFigures} />
      <RunLegend>{drawing.value.goals.length === 0 && "Place a goal with the flag to see its field."}</RunLegend>
      <ZoomButtons />
    </>
  );
}
