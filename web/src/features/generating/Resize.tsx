import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Terrain } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import { isHex } from "#wasm/plane.ts";
import { drawing, run } from "../../document/current.ts";
import { hoveredCell } from "../../document/view.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/containers.tsx";
import { Select } from "../../ui/controls.tsx";
import { showToast } from "../../ui/toasts.ts";
import { WholeNumber } from "../../ui/WholeNumber.tsx";
import { FillSelect } from "./FillSelect.tsx";

const ANCHORS = ["Top left", "Top", "Top right", "Left", "Centre", "Right", "Bottom left", "Bottom", "Bottom right"];

function resize(width: number, height: number, anchor: number, fill: Terrain): void {
  void run(
    async (scene) => {
      const { map, rules } = scene.drawing;
      // `share` is in halves. Near enough to the centre, hexagons can keep their layout.
      const offset = (spare: number, share: number): number =>
        share === 1 && isHex(rules.moves) ? 2 * Math.trunc(spare / 4) : Math.trunc((spare * share) / 2);
      const [x, y] = [offset(map.width - width, anchor % 3), offset(map.height - height, Math.floor(anchor / 3))];
      const { drawing: next, dropped } = await scene.editor.resized({ x, y, width, height }, fill);
      hoveredCell.value = null;
      scene.edit(next);
      const news = [
        dropped.length > 0 && `Left off the map: ${dropped.join(", ")}.`,
        next.rules.moves !== rules.moves &&
          `The layout is now ${next.rules.moves}, so that cells keep their neighbours.`,
        next.rules.wrap !== rules.wrap && "Wrap is off, since these hexagons would not meet across the seam.",
      ].filter(Boolean);
      const detail = `${news.join(" ")} Undo brings everything back.`;
      if (news.length > 0) showToast({ kind: "notice", title: `Resized to ${width} × ${height}`, detail });
    },
    { failure: "Could not resize the map" },
  );
}

export default function Resize(): JSX.Element {
  const [width, setWidth] = useState(drawing.value.map.width);
  const [height, setHeight] = useState(drawing.value.map.height);
  const [anchor, setAnchor] = useState(4);
  const [fill, setFill] = useState<Terrain>("plain");
  return (
    <Dialog title="Resize the map">
      <form method="dialog" onSubmit={() => resize(width, height, anchor, fill)}>
        <WholeNumber label="Width" min={1} max={LIMITS.side} value={width} onChange={setWidth} />
        <WholeNumber label="Height" min={1} max={LIMITS.side} value={height} onChange={setHeight} />
        <Select label="Keep in place" value={anchor} choices={[...ANCHORS.entries()]} onChange={setAnchor} />
        <FillSelect value={fill} onChange={setFill} />
        <Button submit label="Resize" tone="primary" />
      </form>
    </Dialog>
  );
}
