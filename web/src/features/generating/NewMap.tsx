import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Terrain } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import { openBlank } from "../../scenes/scenes.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/containers.tsx";
import ui from "../../ui/shared.module.css";
import { WholeNumber } from "../../ui/WholeNumber.tsx";
import { CellSelect, usualMoves } from "./CellSelect.tsx";
import { FillSelect } from "./FillSelect.tsx";

export default function NewMap(): JSX.Element {
  const [fill, setFill] = useState<Terrain>("plain");
  const [moves, setMoves] = useState(usualMoves);
  const [width, setWidth] = useState(64);
  const [height, setHeight] = useState(48);
  return (
    <Dialog title="New map">
      <form method="dialog" onSubmit={() => void openBlank(width, height, fill, moves)}>
        <WholeNumber label="Width" min={1} max={LIMITS.side} value={width} onChange={setWidth} />
        <WholeNumber label="Height" min={1} max={LIMITS.side} value={height} onChange={setHeight} />
        <CellSelect value={moves} onChange={setMoves} />
        <FillSelect value={fill} onChange={setFill} />
        <p class={ui.muted}>From 1 to 4,096 cells a side. Undo brings the present scene back.</p>
        <Button submit label="Create" tone="primary" />
      </form>
    </Dialog>
  );
}
