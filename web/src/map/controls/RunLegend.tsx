import type { ComponentChildren, JSX } from "preact";
import { counted, formatCount } from "#wasm/format.ts";
import { view } from "../../document/view.ts";
import { runGround } from "../../engine/frames.ts";
import { Key } from "../../ui/Swatch.tsx";
import { CONGESTION, HEAT, RANGE, TOO_NARROW } from "../palette.ts";

/** `children` come first. */
export function RunLegend({ children }: { children: ComponentChildren }): JSX.Element {
  const ground = runGround.value;
  const scale = ground?.scale;
  const { heat, contours, congestion, range } = view.value;
  return (
    <div class="bar legend" title="Costs are in steps on plain land">
      {children}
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
      {(ground?.unitSize ?? 1) > 1 && <Key label="Too narrow" colour={TOO_NARROW} />}
      {ground?.range && range !== null && (
        <Key label={`${counted(ground.range.count, "cell")} within ${range / 10}`} colour={RANGE} />
      )}
      {congestion && CONGESTION.map((key) => <Key key={key.label} {...key} />)}
    </div>
  );
}
