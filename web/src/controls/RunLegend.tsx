import type { ComponentChildren, JSX } from "preact";
import { counted, formatScale } from "#wasm/format.ts";
import { activeView, shownSquad, view } from "../document/view.ts";
import { runGround } from "../engine/frames.ts";
import { showsDiagram } from "../stage/camera.ts";
import { CONGESTION, DIAGRAM, HEAT, JAM, OPEN, RANGE, TOO_NARROW, UNSEEN } from "../stage/palette.ts";
import { showsFree } from "../stage/playback/past.ts";
import { classes } from "../ui/classes.ts";
import { Key, Swatch } from "../ui/Swatch.tsx";
import ui from "../ui/shared.module.css";
import styles from "./RunLegend.module.css";
import { WeightKey } from "./WeightKey.tsx";

const HATCHED = "repeating-linear-gradient(135deg, #ece5cd 0 3px, #7c827b 3px 4.5px)";

interface Props {
  /** They come first. On a small screen, one marked data-prominent takes the place of the heat's key. */
  children?: ComponentChildren;
  /** Colours that are named if the screen has room. */
  keys?: { label: string; colour: string }[];
}

export function RunLegend({ children, keys = [] }: Props): JSX.Element {
  const ground = runGround.value;
  const scale = showsDiagram.value ? null : ground?.scale;
  const { heat, contours, congestion, jams, range, fieldOfView } = view.value;
  const showsReach = activeView.value.showsMarchers && shownSquad.value && !showsDiagram.value;
  return (
    <div class={classes(ui.bar, styles.legend)} data-testid="legend" title="Costs are in steps on plain land">
      {children}
      {keys.length > 0 && (
        <span class={classes(ui.key, styles.keys)}>
          {keys.map((key) => (
            <Key key={key.label} {...key} />
          ))}
        </span>
      )}
      {ground?.wave && showsDiagram.value && <Key label="Settled" colour={DIAGRAM.closed} />}
      {ground?.wave && <Key label="Waiting in a bucket" colour={showsDiagram.value ? DIAGRAM.open : OPEN} />}
      {showsDiagram.value && view.value.routes && !ground?.wave && !showsFree.value && (
        <Key label="Route" colour={DIAGRAM.path} />
      )}
      {showsDiagram.value && (
        <span class={ui.muted}>
          Number: {ground?.scale?.flees ? "danger" : "cost to the goal"}. Arrow:{" "}
          {showsFree.value ? "downhill" : "best step"}
        </span>
      )}
      {scale && heat && (
        <span class={styles.heat}>
          <span class={ui.muted}>{scale.flees ? "Danger" : "Cost to goal"}</span> 0{" "}
          <span class={styles.ramp} style={{ background: HEAT }} /> {formatScale(scale.heatRange)}
        </span>
      )}
      {!showsDiagram.value && <WeightKey />}
      {scale && contours && <span class={styles.detail}>A line every {formatScale(scale.contourStep)}</span>}
      {scale && (
        <span class={styles.detail}>
          <Swatch colour={HATCHED} /> No route
        </span>
      )}
      {(ground?.unitSize ?? 1) > 1 && <Key label="Too narrow" colour={TOO_NARROW} />}
      {ground?.range && showsReach && range !== null && (
        <Key label={`${counted(ground.range.count, "cell")} within ${range / 10}`} colour={RANGE} />
      )}
      {fieldOfView && showsReach && <Key label="Out of sight" colour={UNSEEN} />}
      {jams && showsFree.value && <Key label="Jam" colour={JAM} />}
      {congestion && CONGESTION.map((key) => <Key key={key.label} {...key} />)}
    </div>
  );
}
