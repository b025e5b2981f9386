import { useComputed } from "@preact/signals";
import { Plus, SlidersHorizontal, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SquadReport } from "#wasm/engine.ts";
import { counted, formatCount, formatSteps } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import { countUnits } from "#wasm/scene/gate.ts";
import type { SceneSquad } from "#wasm/scene/schema.ts";
import { OUTLINES } from "../canvas/draw-units.ts";
import { squadLook } from "../canvas/palette.ts";
import { GROUPS } from "../shell/MapBars.tsx";
import { describeSwimClass } from "../shell/SceneSections.tsx";
import { sight } from "../state/camera.ts";
import { drawing } from "../state/drawing.ts";
import { addSquad, editSquads, removeSquads } from "../state/edits.ts";
import { fieldFrame, routes } from "../state/frames.ts";
import { TICKS_PER_SECOND } from "../state/run-clock.ts";
import { setView, shownSquad } from "../state/view.ts";
import { Button } from "../ui/buttons.tsx";
import { Section } from "../ui/containers.tsx";
import { NumberInput, Select, Switch, TextInput } from "../ui/controls.tsx";

function Emblem({ id }: { id: number }): JSX.Element {
  const { colour, shape } = squadLook(id);
  return (
    <svg class="emblem" viewBox="-1.6 -1.6 3.2 3.2" fill={colour} aria-hidden="true">
      {shape === "disc" ? <circle r={1.1} /> : <polygon points={OUTLINES[shape].join(" ")} />}
    </svg>
  );
}

function progressOf({ swim, arrivals, clearedAt }: SquadReport): string {
  const cleared = clearedAt === undefined ? "" : ` in ${(clearedAt / TICKS_PER_SECOND).toFixed(1)} s`;
  return `${describeSwimClass(swim)} · ${cleared ? "all " : ""}${formatCount(arrivals)} arrived${cleared}`;
}

function troubleOf({ goalsLeftOut, noRoute, away }: SquadReport, hasGoal: boolean): string {
  return [
    !hasGoal && "Its group has no goal.",
    goalsLeftOut > 0 && `${counted(goalsLeftOut, "goal")} left out: it cannot stand there.`,
    hasGoal && noRoute > 0 && `${counted(noRoute, "unit has", "units have")} no route.`,
    away > 0 && `${counted(away, "unit has", "units have")} no room to start.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Apart from the row, so that only this is rendered again as the run goes on. */
function Status({ index, hasGoal }: { index: number; hasGoal: boolean }): JSX.Element | null {
  const report = fieldFrame.value?.reports[index];
  const trouble = report && troubleOf(report, hasGoal);
  return report ? (
    <>
      <small>{progressOf(report)}</small>
      {trouble && <small class="warning">{trouble}</small>}
    </>
  ) : null;
}

function Editor({ squad }: { squad: SceneSquad }): JSX.Element {
  const { id, at, speeds } = squad;
  const { map } = drawing.value;
  const change = (changes: Partial<SceneSquad>): void => editSquads([id], changes);
  const room = LIMITS.units - countUnits(drawing.value) + squad.size;
  return (
    <div class="inset">
      <TextInput
        label="Name"
        value={squad.name}
        limits={{ maxLength: LIMITS.title }}
        onChange={(name) => change({ name })}
      />
      <NumberInput
        label="Units"
        hint="A scene holds up to 50,000"
        value={squad.size}
        min={1}
        max={room}
        onChange={(size) => change({ size })}
      />
      <NumberInput
        label="Walk speed"
        hint="Usually 16, 21, 26 or 30. A plain step takes 256 / speed ticks"
        value={speeds.walk}
        min={1}
        max={LIMITS.speed}
        onChange={(walk) => change({ speeds: { ...speeds, walk } })}
      />
      <NumberInput
        label="Swim speed"
        hint="Usually 10, 20 or 30; 0 cannot swim. Walk / swim picks the cost of water"
        value={speeds.swim}
        min={0}
        max={LIMITS.speed}
        onChange={(swim) => change({ speeds: { ...speeds, swim } })}
      />
      <NumberInput
        label="Start column"
        value={at.x}
        min={0}
        max={map.width - 1}
        onChange={(x) => change({ at: { ...at, x } })}
      />
      <NumberInput
        label="Start row"
        value={at.y}
        min={0}
        max={map.height - 1}
        onChange={(y) => change({ at: { ...at, y } })}
      />
      <Select label="Goal group" value={squad.group} choices={GROUPS} onChange={(group) => change({ group })} />
      <Switch
        label="Start again on arrival"
        hint="Off: the squad runs once, and shows its time to clear"
        value={squad.loop}
        onChange={(loop) => change({ loop })}
      />
      <Button label="Remove squad" icon={Trash2} tone="raised" onClick={() => removeSquads([id])} />
    </div>
  );
}

export function Squads(): JSX.Element {
  const { squads, goals } = drawing.value;
  const [editing, setEditing] = useState(false);
  const costs = useComputed(() =>
    routes.value.map(({ cost }) => (cost === null ? "no route" : formatSteps(cost))),
  ).value;

  const add = (): void => {
    const { x, y, width, height } = sight.value.cells;
    setEditing(addSquad({ x: x + (width >> 2), y: y + (height >> 1) }));
  };
  return (
    <Section title="Squads · route cost" action={<Button form="icon" label="Add a squad" icon={Plus} onClick={add} />}>
      {squads.map((squad, index) => {
        const shown = squad === shownSquad.value;
        const toggleEditor = (): void => {
          setView({ squad: squad.id });
          setEditing(!(shown && editing));
        };
        return (
          <div key={squad.id} class={shown ? "entry chosen" : "entry"}>
            <div class="entry-line">
              <button
                type="button"
                class="entry-main"
                aria-pressed={shown}
                title="Show this squad's field"
                onClick={() => setView({ squad: squad.id })}
              >
                <Emblem id={squad.id} />
                <span class="entry-text">
                  <span>{squad.name || "Squad"}</span>
                  <Status index={index} hasGoal={goals.some(({ group }) => group === squad.group)} />
                </span>
                <b class="figure">{costs[index]}</b>
              </button>
              <Button
                form="icon"
                label={`Edit ${squad.name}`}
                icon={SlidersHorizontal}
                pressed={shown && editing}
                onClick={toggleEditor}
              />
            </div>
            {shown && editing && <Editor squad={squad} />}
          </div>
        );
      })}
      {squads.length === 0 && <p class="muted">No squads yet. The field shown is that of a unit that cannot swim.</p>}
    </Section>
  );
}
