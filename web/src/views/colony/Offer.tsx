import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { isHex } from "#wasm/plane.ts";
import { teamsOf } from "#wasm/scene/world.ts";
import { drawing } from "../../document/current.ts";
import { isFree, USE_EIGHT_WAY } from "../../document/free-movement.ts";
import { pageMode } from "../../document/modes.ts";
import { openExample } from "../../scenes/scenes.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import ui from "../../ui/shared.module.css";
import styles from "./Offer.module.css";

/** It is on the stage, where a phone shows it too. An author's embed or lesson is left as it was made. */
export function Offer(): JSX.Element | null {
  if (!pageMode.value.offersExamples || teamsOf(drawing.value).length > 0) return null;
  const lacks = isFree.value ? "a stepping rule" : isHex(drawing.value.rules.moves) && "square cells";
  return (
    <section class={classes(ui.bar, styles.offer)} aria-label="No colony yet">
      <p>{lacks ? `A colony needs ${lacks}.` : "This map has no colony yet."}</p>
      {lacks && <Button label={USE_EIGHT_WAY.label} tone="raised" class={ui.desktop} onClick={USE_EIGHT_WAY.run} />}
      <Button label="Open a working colony" icon={Play} tone="primary" onClick={() => openExample("colony")} />
    </section>
  );
}
