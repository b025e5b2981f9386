import type { JSX } from "preact";
import { formatCount } from "#wasm/format.ts";
import { drawFieldFigures, drawFieldGround } from "../canvas/draw-field.ts";
import { MapPane } from "../canvas/MapPane.tsx";
import { HEAT } from "../canvas/palette.ts";
import { ToolOptions, ZoomButtons } from "../shell/MapBars.tsx";
import { drawing } from "../state/drawing.ts";
import { fieldGround } from "../state/frames.ts";
import { view } from "../state/view.ts";

function Legend(): JSX.Element | null {
  const ground = fieldGround.value;
  if (drawing.value.goals.length === 0)
    return <div class="bar legend">Place a goal with the flag to see its field.</div>;
  if (!ground) return null;
  return (
    <div class="bar legend" title="Costs are in steps on plain land">
      {view.value.heat && (
        <>
          <span class="muted">Cost to goal</span>0<span class="ramp" style={{ background: HEAT }} />
          {formatCount(ground.heatRange / 10)}
        </>
      )}
      {view.value.contours && <span class="muted desktop">A line every {ground.contourStep / 10}</span>}
      <span class="swatch hatched desktop" />
      <span class="muted desktop">No route</span>
    </div>
  );
}

export function FieldStage(): JSX.Element {
  return (
    <>
      <MapPane label="The map, with its distance field and units" ground={drawFieldGround} figures={drawFieldFigures} />
      <ToolOptions />
      <Legend />
      <ZoomButtons />
    </>
  );
}
