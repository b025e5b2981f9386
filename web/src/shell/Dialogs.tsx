import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Terrain } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import { TERRAINS } from "../canvas/palette.ts";
import { COMMANDS, type Command, dialog } from "../state/commands.ts";
import { describeKey } from "../state/keyboard.ts";
import { openBlank } from "../state/scenes.ts";
import { Dialog } from "../ui/containers.tsx";
import { Select } from "../ui/controls.tsx";

const FILLS: Terrain[] = ["plain", "water", "wall"];

function close(): void {
  dialog.value = null;
}

function NewMap(): JSX.Element {
  const [fill, setFill] = useState<Terrain>("plain");
  const side = (label: string, initial: number): JSX.Element => (
    <label class="row">
      {label}
      <input type="number" name={label} required min={1} max={LIMITS.side} defaultValue={initial} />
    </label>
  );
  return (
    <Dialog title="New map" onClose={close}>
      <form
        method="dialog"
        onSubmit={({ currentTarget }) => {
          const form = new FormData(currentTarget);
          void openBlank(Number(form.get("Width")), Number(form.get("Height")), fill);
        }}
      >
        {side("Width", 64)}
        {side("Height", 48)}
        <Select
          label="Fill with"
          value={fill}
          choices={FILLS.map((terrain) => [terrain, TERRAINS[terrain].name])}
          onChange={setFill}
        />
        <p class="muted">From 1 to 4,096 cells a side. Undo brings the present scene back.</p>
        <button type="submit" class="button primary">
          Create
        </button>
      </form>
    </Dialog>
  );
}

function Help(): JSX.Element {
  return (
    <Dialog title="Help" onClose={close}>
      <p>
        <b>Field</b> works out every cell's cost to the nearest goal at once, and units walk downhill on it.{" "}
        <b>Search</b> finds one path, and shows each cell that it tries on the way.
      </p>
      <p class="muted">
        Drag a goal or a start with any tool, and click it with the eraser to remove it. The wheel or a pinch zooms. The
        right button, two fingers or the arrow keys pan. Drop a Moving AI map, a typed grid, a CSV or a scene here to
        open it.
      </p>
      <dl class="shortcuts">
        {Object.values<Command>(COMMANDS).map(({ label, keys }) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>
              <kbd>{describeKey(keys[0] ?? "")}</kbd>
            </dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}

export function Dialogs(): JSX.Element | null {
  if (dialog.value === "new") return <NewMap />;
  return dialog.value === "help" ? <Help /> : null;
}
