// Dial's buckets at the step of the build that is on show.
import type { JSX } from "preact";
import type { Wave } from "#wasm/engine.ts";
import { counted, formatCount } from "#wasm/format.ts";
import { runGround } from "../../engine/frames.ts";
import { formatShown } from "../../map/costs.ts";
import { Section } from "../../ui/containers.tsx";

const ROWS = 6;
const CELLS_IN_A_ROW = 3;

function narrate({ level, settled, buckets }: Wave): string {
  if (level === undefined) return buckets.length > 0 ? "Only the goals wait, at cost 0." : "No goal can be stood on.";
  if (buckets.length === 0) return `Every bucket is empty, so the field is done: ${counted(settled, "cell")}.`;
  return `Emptied bucket ${formatShown(level)}, and offered its cells' neighbours a cost. ${counted(settled, "cell")} settled.`;
}

export function Buckets(): JSX.Element {
  const wave = runGround.value?.wave;
  const buckets = wave?.buckets ?? [];
  return (
    <Section result title="Dial's buckets" action={<span class="muted">cheapest first</span>}>
      <ol class="buckets">
        {buckets.slice(0, ROWS).map(({ cost, size, cells }) => (
          <li key={cost}>
            <b>{formatShown(cost)}</b>
            {cells.slice(0, CELLS_IN_A_ROW).map(({ x, y }) => (
              <span key={`${x},${y}`}>{`${x}, ${y}`}</span>
            ))}
            {size > CELLS_IN_A_ROW && <small>+{formatCount(size - CELLS_IN_A_ROW)}</small>}
          </li>
        ))}
        {buckets.length > ROWS && <li class="muted">and {counted(buckets.length - ROWS, "more bucket")}</li>}
      </ol>
      <p class="narration">{wave ? narrate(wave) : "Place a goal to give the field somewhere to start."}</p>
    </Section>
  );
}
