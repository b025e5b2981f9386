import { BookOpen, CodeXml } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { LinkButton } from "../ui/buttons.tsx";
import type { Command } from "../ui/command.ts";
import { describeKey } from "../ui/command.ts";
import { Dialog } from "../ui/containers.tsx";
import { usesTouch } from "../ui/device.ts";
import ui from "../ui/shared.module.css";
import styles from "./Help.module.css";

const SOURCE: string | undefined = import.meta.env.WAYFIELD_PUBLIC_SOURCE;

const BY_TOUCH = [
  "Drag a goal or a start to move it, or tap it with the eraser to remove it.",
  "One finger uses the tool, and two fingers pan and zoom.",
  "With Move and inspect, tap a cell or a unit to learn about it.",
  "Open, in the menu, takes a level, an image, a table, a graph or a scene.",
].join(" ");
const BY_MOUSE = [
  "Drag a goal or a start to move it, or click it with the eraser to remove it.",
  "The wheel or a pinch zooms.",
  "The right button or the arrow keys pan.",
  "Drop a level, an image, a table, a graph or a scene here to open it.",
  "Tab to the map for a cursor: the arrow keys move it, and Enter uses the tool.",
].join(" ");

export default function Help({ commands }: { commands: Command[] }): JSX.Element {
  return (
    <Dialog title="Help">
      <p class={styles.links}>
        <LinkButton href="manual/using.html" label="Read the manual" icon={BookOpen} tone="raised" />
        {SOURCE && <LinkButton href={SOURCE} label="Source code" icon={CodeXml} tone="raised" />}
      </p>
      <p>
        <b>Field</b> works out every cell's cost to the nearest goal at once, and units walk downhill on it.{" "}
        <b>Colony</b> runs teams by many such fields. <b>Search</b> finds one path, and shows each cell that it tries on
        the way. <b>Lab</b> runs experiments and benchmark files.
      </p>
      <p class={ui.muted}>{usesTouch() ? BY_TOUCH : BY_MOUSE}</p>
      <dl class={styles.shortcuts}>
        {commands.map(({ label, keys }) => (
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
