import { ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import type { Choice, Point } from "#wasm/engine.ts";
import { runFrame, runGround } from "../engine/frames.ts";
import { tiling } from "../stage/camera.ts";
import { formatShown } from "../stage/costs.ts";
import { terrainLook } from "../stage/palette.ts";
import { classes } from "../ui/classes.ts";
import { Section } from "../ui/containers.tsx";
import ui from "../ui/shared.module.css";
import type { CellReport } from "../worker/protocol.ts";
import styles from "./CellInspector.module.css";

const PLACES = ["nw", "n", "ne", "w", "here", "e", "sw", "s", "se"];

function textOf(choice: Choice | undefined): string {
  if (!choice?.exists) return "";
  if (!choice.passable) return "×";
  return choice.cost === undefined ? "∞" : formatShown(choice.cost);
}

export const ownChoice = (choices: Choice[]): Choice | undefined => choices[PLACES.indexOf("here")];

/** Such as "23° north of east". */
function bearingOf({ x, y }: Point): string {
  const degrees = Math.round((Math.atan2(Math.abs(y), Math.abs(x)) * 180) / Math.PI);
  const [across, down] = [x < 0 ? "west" : "east", y < 0 ? "north" : "south"];
  return degrees % 90 === 0 ? `due ${degrees === 0 ? across : down}` : `${degrees}° ${down} of ${across}`;
}

const slopeOf = (cell?: CellReport | null): CellReport["slope"] =>
  cell?.slope && (cell.slope.toward.x !== 0 || cell.slope.toward.y !== 0) ? cell.slope : null;

export function explainCell(cell?: CellReport | null): string {
  const choices = cell?.choices ?? [];
  const slope = slopeOf(cell);
  const here = ownChoice(choices);
  const best = choices.find((choice) => choice.best);
  const end = runGround.value?.scale?.flees ? "No step from here is any safer." : "This is a goal.";
  if (!here) return "Point at a cell to see its cost in the field that is drawn.";
  if (!here.passable) return "Its units cannot stand here.";
  if (here.cost === undefined) return "No goal can be reached from here.";
  if (slope) return `Downhill is ${bearingOf(slope.toward)}. A cell of this ground costs ${formatShown(slope.ground)}.`;
  if (cell?.slope) return here.portal === undefined ? end : "The way on is through the portal.";
  if (here.portal !== undefined) {
    const [step, rest] = [formatShown(here.portal), formatShown(here.cost - here.portal)];
    return `The best step is through the portal. It costs ${step}, and leaves ${rest} to go.`;
  }
  if (best?.cost === undefined || best.step === undefined) return end;
  return `The best step costs ${formatShown(best.step)}, and leaves ${formatShown(best.cost)} to go.`;
}

export function titleOfCell({ at, terrain, resource, amount, weight }: CellReport): string {
  const ground = resource === "none" ? terrainLook(terrain).name : `${amount} ${resource}`;
  return `Cell ${at.x}, ${at.y} · ${ground}${weight === 1 ? "" : ` · weight ${weight}`}`;
}

/** Where each of a cell's nine choices lies from it, in the plane; null for the two that a hexagon does not touch. */
function offsetsAround(at: Point): (Point | null)[] {
  return PLACES.map((_, index) => {
    const offset = tiling.value.between(at, { x: at.x + (index % 3) - 1, y: at.y + Math.floor(index / 3) - 1 });
    return tiling.value.span(offset) < 1.5 ? offset : null;
  });
}

export function CellInspector(): JSX.Element {
  const cell = runFrame.value?.cell;
  const choices = cell?.choices ?? [];
  const toward = slopeOf(cell)?.toward;
  const offsets = offsetsAround(cell?.at ?? { x: 0, y: 0 });
  return (
    <Section result title={cell ? titleOfCell(cell) : "Cell"}>
      <div class={styles.inspector}>
        <div class={styles.neighbourhood} data-moves={tiling.value.moves}>
          {PLACES.map((place, index) => {
            const [choice, offset] = [choices[index], offsets[index]];
            if (!offset) return null;
            const best = choice?.best && !cell?.slope;
            const kind = place === "here" ? styles.here : best ? styles.best : choice?.step === undefined && ui.muted;
            return (
              <span key={place} class={classes(kind)} style={{ "--x": offset.x, "--y": offset.y }}>
                {textOf(choice)}
              </span>
            );
          })}
          {toward && (
            <ArrowRight
              class={styles.slope}
              strokeWidth={3}
              aria-hidden
              style={{ "--angle": `${Math.atan2(toward.y, toward.x)}rad` }}
            />
          )}
        </div>
        <p class={ui.muted}>{explainCell(cell)}</p>
      </div>
    </Section>
  );
}
