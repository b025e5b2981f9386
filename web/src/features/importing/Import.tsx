// The one preview of a file that needs a mapping or raises a question.
import { ArrowLeftRight, FilePlus } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { capitalised, counted, formatCount, quoted } from "#wasm/format.ts";
import { whileOpen } from "../../document/current.ts";
import { keepReader, withReader } from "../../engine/reader.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/containers.tsx";
import { Switch } from "../../ui/controls.tsx";
import ui from "../../ui/shared.module.css";
import { showError } from "../../ui/toasts.ts";
import type { Batch, LevelPreview, Update } from "../../worker/protocol.ts";
import { seemsTiles, withWallsSwapped, withZeroAsLand } from "./choices.ts";
import type { Earlier } from "./earlier.ts";
import styles from "./Import.module.css";
import { LevelPicture } from "./LevelPicture.tsx";
import { LevelSettings } from "./LevelSettings.tsx";
import { MappingTable } from "./MappingTable.tsx";
import { openPreviewed } from "./open-previewed.ts";
import { pickFiles } from "./pick-files.ts";
import { Questions } from "./Questions.tsx";
import { useChoices } from "./use-choices.ts";
import { usePreview } from "./use-preview.ts";

interface ImportProps {
  batch: Batch;
  /** Of the file that names the others. */
  name: string;
  onOpened(): unknown;
  /** For files that are dropped on the preview and have nothing to do with it. */
  onOtherFiles(files: File[]): unknown;
}

function summaryOf({ kind, width, height, update }: LevelPreview): string {
  const size = `${capitalised(kind)}, ${formatCount(width)} × ${formatCount(height)} cells.`;
  if (update?.changed === undefined) return size;
  return `${size} ${update.changed > 0 ? `${counted(update.changed, "cell")} changed.` : "No cell changed."}`;
}

function outcomeOf({ scene, recent }: Earlier, keeps: boolean, update?: Update): string {
  const title = quoted(scene.title || "Untitled");
  if (!keeps) return `This opens as a new scene, and leaves ${title} as it is.`;
  if (!update) return `This opens as a new scene, with the mapping and rules of ${title}.`;
  const updating = `This updates ${recent ? "the saved scene " : ""}${title}, which came from this file.`;
  return update.losesDrawing ? `${updating} A copy stays in Recent, with anything that you drew on it.` : updating;
}

/** The page's own drop target leaves an open dialog alone. */
function useDroppedFiles(onDrop: (files: File[]) => void): void {
  useEffect(() => {
    const drop = ({ dataTransfer }: DragEvent): void => onDrop([...(dataTransfer?.files ?? [])]);
    addEventListener("drop", drop);
    return () => removeEventListener("drop", drop);
  });
}

export default function Import({ batch, name, onOpened, onOtherFiles }: ImportProps): JSX.Element {
  const [files, setFiles] = useState(batch.files);
  const { earlier, keeps, keep, choices, setChoices, isSettled } = useChoices(batch.nameless ? undefined : name);
  const request = useMemo(
    () => (isSettled ? { ...batch, name, files, choices, earlier: (keeps && earlier?.scene) || null } : undefined),
    [files, choices, earlier, keeps, isSettled],
  );
  const { latest, level } = usePreview(request);
  useEffect(keepReader, []);

  const addFiles = (more: File[]): void => {
    // What has been chosen so far was chosen for what is now an earlier version.
    if (level) setChoices({ ...choices, inherited: level.chosen, mapping: [] });
    setFiles((now) => [...now, ...more]);
  };
  useDroppedFiles((dropped) => {
    const main = files.find((file) => file.name === name);
    if (!main || dropped.length === 0) return;
    whileOpen(withReader((reader) => reader.belongWith(main, dropped))).then(
      (belong) => (belong ? addFiles : onOtherFiles)(dropped),
      (error) => showError(`Could not open ${dropped[0]?.name}`, error),
    );
  });

  // The level that was open before may have been renamed.
  useEffect(() => {
    if (latest?.kind === "fault" && !level && choices.level) setChoices({ ...choices, level: undefined });
  }, [latest]);

  const isReady = latest?.kind === "level" || latest?.kind === "scene";
  const submit = useRef<HTMLButtonElement>(null);
  useEffect(() => submit.current?.focus({ preventScroll: true }), [isReady]);

  const open = async (): Promise<void> => {
    if (request && (await openPreviewed(request, keeps ? earlier : undefined, level?.update))) onOpened();
  };

  const editing = { choices, onChange: setChoices };
  return (
    <Dialog title={`Open ${name}`} class={styles.dialog}>
      <div class={styles.columns}>
        {level && (
          <figure>
            <LevelPicture preview={level} />
            <figcaption aria-live="polite">
              {summaryOf(level)} <span class={ui.muted}>{level.notices.join(" ")}</span>
            </figcaption>
          </figure>
        )}
        <form method="dialog" onSubmit={open}>
          {earlier && level && (
            <>
              <Switch
                label="Keep the earlier set-up"
                hint="Its mapping, rules, squads and goals"
                value={keeps}
                onChange={keep}
              />
              <p class={styles.outcome}>{outcomeOf(earlier, keeps, level.update)}</p>
            </>
          )}
          {latest?.kind === "unanswered" && <p>{latest.message}</p>}
          {latest && <Questions questions={latest.questions} {...editing} />}
          {level && <LevelSettings preview={level} {...editing} />}
          {latest?.kind === "scene" && <p class={ui.muted}>{latest.notices.join(" ")}</p>}
          {latest?.kind === "fault" && (
            <p class={ui.warning} role="alert">
              {latest.message}
            </p>
          )}
          {latest?.kind === "missing" && (
            <div class={styles.hint} role="alert">
              <p>
                This level also needs <b>{latest.file}</b>. Drop it here, or choose it.
              </p>
              <Button label="Choose the file" icon={FilePlus} tone="raised" onClick={() => pickFiles(addFiles)} />
            </div>
          )}
          {isReady && level && <MappingTable preview={level} files={files} {...editing} />}
          {isReady && level && seemsTiles(level) && (
            <div class={styles.hint}>
              <p>Most of this map is wall. If the numbers name tiles, give each its terrain.</p>
              <Button label="0 is land, 1 is wall" tone="raised" onClick={() => setChoices(withZeroAsLand(choices))} />
            </div>
          )}
          {isReady && (
            <div class={styles.actions}>
              {level && (
                <Button
                  label="Swap walls and land"
                  icon={ArrowLeftRight}
                  tone="raised"
                  onClick={() => setChoices(withWallsSwapped(choices, level))}
                />
              )}
              <Button
                ref={submit}
                label={level ? "Open the map" : "Open it"}
                tone="primary"
                disabled={!request}
                submit
              />
            </div>
          )}
        </form>
      </div>
    </Dialog>
  );
}
