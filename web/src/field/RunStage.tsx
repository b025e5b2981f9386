// The stage of the Field and Colony views.
import type { JSX } from "preact";
import { formatCount } from "#wasm/format.ts";
import { RESOURCES } from "#wasm/names.ts";
import { drawRunFigures, drawRunGround } from "../canvas/draw-run.ts";
import { MapPane } from "../canvas/MapPane.tsx";
import { CONGESTION, HEAT, RESOURCE_LOOKS } from "../canvas/palette.ts";
import { fieldName, teamName } from "../colony/wording.ts";
import { ToolOptions, ZoomButtons } from "../shell/MapBars.tsx";
import { drawing } from "../state/drawing.ts";
import { runGround } from "../state/frames.ts";
import { mode, view } from "../state/view.ts";
import { Key } from "../ui/containers.tsx";

function Legend(): JSX.Element {
  const scale = runGround.value?.scale;
  const { heat, contours, congestion, field } = view.value;
  const { goals, buildings } = drawing.value;
  const inColony = mode.value === "colony";
  const wanted = RESOURCES.filter((kind) => buildings.some(({ wants }) => wants.includes(kind)));
  return (
    <div class="bar legend" title="Costs are in steps on plain land">
      {!inColony && goals.length === 0 && "Place a goal with the flag to see its field."}
      {inColony && field && <b>{`${teamName(field.team)} · ${fieldName(field)}`}</b>}
      {inColony && !field && wanted.length > 0 && (
        <span class="key desktop">
          {wanted.map((kind) => (
            <Key key={kind} {...RESOURCE_LOOKS[kind]} />
          ))}
        </span>
      )}
      {scale && heat && (
        <span>
          <span class="muted">Cost to goal</span> 0 <span class="ramp" style={{ background: HEAT }} />{" "}
          {formatCount(scale.heatRange / 10)}
        </span>
      )}
      {scale && contours && <span class="muted desktop">A line every {scale.contourStep / 10}</span>}
      {scale && (
        <span class="muted desktop">
          <span class="swatch hatched" /> No route
        </span>
      )}
      {congestion && CONGESTION.map((key) => <Key key={key.label} {...key} />)}
    </div>
  );
}

export function RunStage(): JSX.Element {
  return (
    <>
      <MapPane label="The map, with its distance field and units" ground={drawRunGround} figures={drawRunFigures} />
      <ToolOptions />
      <Legend />
      <ZoomButtons />
    </>
  );
}
