import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Terrain } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import { openBlank } from "../state/scenes.ts";
import { Dialog } from "../ui/containers.tsx";
import { FillSelect } from "./map-parts.tsx";

export default function NewMap(): JSX.Element {
  const [fill, setFill] = useState<Terrain>("plain");
  const side = (label: string, initial: number): JSX.Element => (
    <label class="row">
      {label}
      <input type="number" name={label} required min={1} max={LIMITS.side} defaultValue={initial} />
    </label>
  );
  return (
    <Dialog title="New map">
      <form
        method="dialog"
        onSubmit={({ currentTarget }) => {
          const form = new FormData(currentTarget);
          void openBlank(Number(form.get("Width")), Number(form.get("Height")), fill);
        }}
      >
        {side("Width", 64)}
        {side("Height", 48)}
        <FillSelect value={fill} onChange={setFill} />
        <p class="muted">From 1 to 4,096 cells a side. Undo brings the present scene back.</p>
        <button type="submit" class="button primary">
          Create
        </button>
      </form>
    </Dialog>
  );
}
