import { Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { LIMITS } from "#wasm/limits.ts";
import { countUnits } from "#wasm/scene/check-scene.ts";
import type { SceneSquad } from "#wasm/scene/schema.ts";
import { drawing } from "../document/current.ts";
import { editSquads, removeSquads } from "../document/edits.ts";
import { GROUPS } from "../stage/palette.ts";
import { Button } from "../ui/buttons.tsx";
import { NumberInput, Select, Switch, TextInput } from "../ui/controls.tsx";
import entry from "../ui/Entry.module.css";

const isButton = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest("button") !== null;

/**
 * Leaving a box applies its number, which can add a warning and move the button that is being pressed from under the
 * pointer. So the box keeps the focus until the click has landed, and is applied just before the button acts.
 */
const APPLY_ON_CLICK = {
  onMouseDownCapture(event: MouseEvent): void {
    if (isButton(event.target)) event.preventDefault();
  },
  onClickCapture(event: MouseEvent): void {
    if (!isButton(event.target)) return;
    // For the same reason, the second half of a double click can land on another button, such as Remove.
    if (event.detail > 1) event.stopPropagation();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  },
};

/** `children` come last among the settings. */
export function SquadEditor({ squad, children }: { squad: SceneSquad; children?: ComponentChildren }): JSX.Element {
  const { id, at, speeds } = squad;
  const { map } = drawing.value;
  const change = (changes: Partial<SceneSquad>): void => editSquads([id], changes);
  const room = LIMITS.units - countUnits(drawing.value) + squad.size;
  const types = drawing.value.unitTypes.filter(({ size }) => size === 1 || squad.role === "marcher");
  const marching = squad.role === "marcher";
  return (
    <div class={entry.inset} {...APPLY_ON_CLICK}>
      {marching && (
        <TextInput
          label="Name"
          value={squad.name}
          limits={{ maxLength: LIMITS.title }}
          onChange={(name) => change({ name })}
        />
      )}
      <NumberInput
        label="Units"
        hint="A scene holds up to 50,000"
        value={squad.size}
        min={1}
        max={room}
        onChange={(size) => change({ size })}
      />
      {types.length > 0 && (
        <Select
          label="Unit type"
          hint="Without one, the two speeds decide what water costs"
          value={squad.unit}
          choices={[["", "None"], ...types.map(({ name }) => [name, name] as const)]}
          onChange={(unit) => change({ unit })}
        />
      )}
      <NumberInput
        label="Walk speed"
        hint="Usually 16, 21, 26 or 30. A plain step takes 256 / speed ticks"
        value={speeds.walk}
        min={1}
        max={LIMITS.speed}
        onChange={(walk) => change({ speeds: { ...speeds, walk } })}
      />
      {!squad.unit && (
        <NumberInput
          label="Swim speed"
          hint="Usually 10, 20 or 30; 0 cannot swim. Walk / swim picks the cost of water"
          value={speeds.swim}
          min={0}
          max={LIMITS.speed}
          onChange={(swim) => change({ speeds: { ...speeds, swim } })}
        />
      )}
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
      {marching && (
        <>
          <Select label="Goal group" value={squad.group} choices={GROUPS} onChange={(group) => change({ group })} />
          <Switch
            label="Flee its goals"
            hint="It runs from them, and will slip past one to get out of a dead end"
            value={squad.flees}
            onChange={(flees) => change({ flees })}
          />
          {!squad.flees && (
            <Switch
              label="Start again on arrival"
              hint="Off: the squad runs once, and shows its time to clear"
              value={squad.loop}
              onChange={(loop) => change({ loop })}
            />
          )}
        </>
      )}
      {children}
      <Button label="Remove squad" icon={Trash2} tone="raised" onClick={() => removeSquads([id])} />
    </div>
  );
}
