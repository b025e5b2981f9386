import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Scene } from "#wasm/scene/schema.ts";
import { withSpareEngine } from "../../engine/engine.ts";
import { openExample, readExample } from "../../scenes/scenes.ts";
import { Dialog } from "../../ui/containers.tsx";
import { closeDialog } from "../../ui/dialog.ts";
import { showError } from "../../ui/toasts.ts";
import type { SearchFrame } from "../../worker/protocol.ts";
import { type DrawThumbnail, makeThumbnail, searchWithoutMap, THUMBNAIL_PIXELS } from "./draw-thumbnail.ts";
import styles from "./Gallery.module.css";

/** The names of the files in public/examples. The lessons and the most striking come first. */
const EXAMPLES = {
  "Start here": [
    "lesson-astar",
    "lesson-field",
    "ten-thousand",
    "four-ways",
    "colony",
    "combined-arms",
    "round-the-lake",
    "portals",
  ],
  "The longest way": ["challenge-1", "challenge-2", "challenge-3"],
  Crowds: ["horde", "two-doors", "lanes", "bridge"],
  Fields: ["swim-or-walk", "lifeguard", "rolling-ground", "flee", "seven-classes", "wrapping", "horizon"],
  "Game rules and colonies": ["skirmish", "narrow-gap", "range", "lookout", "forbidden", "round-trips"],
  Searches: [
    "step-by-step",
    "greedy-trap",
    "overestimate",
    "reopening",
    "jump-points",
    "landmarks",
    "romania",
    "puzzle",
  ],
};

/** The build makes it from wasm/examples. */
declare const GAME_INDEX: { title: string; note: string; address: string; picture: string }[];

/** By file. They are kept, so that the gallery opens complete the next time. */
const cards = new Map(
  Object.values(EXAMPLES)
    .flat()
    .map((file) => [
      file,
      { scene: signal<Scene | null>(null), thumbnail: signal<DrawThumbnail | SearchFrame | null>(null) },
    ]),
);

/** Thumbnails fill in from the top, on an engine of their own, so that a click does not wait for them. */
async function fillCards(abort: AbortSignal): Promise<void> {
  const missing = [...cards].filter(([, { thumbnail }]) => !thumbnail.value);
  if (missing.length === 0) return;
  await Promise.all(missing.map(async ([file, { scene }]) => (scene.value ??= await readExample(file))));
  if (abort.aborted) return;
  await withSpareEngine(async (spare) => {
    for (const [, { scene, thumbnail }] of missing)
      if (scene.value)
        thumbnail.value = (await searchWithoutMap(spare, scene.value)) ?? (await makeThumbnail(spare, scene.value));
  }, abort);
}

interface Props {
  /** Draws a search that has no map. */
  SearchThumbnail: ComponentType<{ scene: Scene; frame: SearchFrame }>;
}

function Canvas({ draw }: { draw: DrawThumbnail }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) draw(context, 0);
  }, [draw]);
  return <canvas ref={canvas} {...THUMBNAIL_PIXELS} />;
}

function Card({ file, SearchThumbnail }: Props & { file: string }): JSX.Element {
  const card = cards.get(file);
  const [scene, made] = [card?.scene.value, card?.thumbnail.value];
  if (!scene) return <span class={styles.thumbnail} />;

  const open = (): void => {
    closeDialog();
    void openExample(file);
  };
  return (
    <button type="button" onClick={open}>
      <span class={styles.thumbnail} data-testid="thumbnail">
        {made && (typeof made === "function" ? <Canvas draw={made} /> : <SearchThumbnail scene={scene} frame={made} />)}
      </span>
      <b>{scene.title}</b>
      {scene.lesson.length > 0 && <span class={styles.tag}>Lesson</span>}
      <small>{scene.note.replaceAll("**", "")}</small>
    </button>
  );
}

function Games(): JSX.Element {
  const topic = "Games made with the library";
  return (
    <section aria-label={topic}>
      <h3>{topic}</h3>
      <div class={styles.cards}>
        {GAME_INDEX.map(({ title, note, address, picture }) => (
          <a key={address} href={address} target="_blank" rel="noopener">
            <span class={styles.thumbnail}>
              <img src={picture} alt="" loading="lazy" />
            </span>
            <b>{title}</b>
            <span class={styles.tag}>Play</span>
            <small>{note}</small>
          </a>
        ))}
      </div>
    </section>
  );
}

export default function Gallery(props: Props): JSX.Element {
  useEffect(() => {
    const stop = new AbortController();
    fillCards(stop.signal).catch((error) => stop.signal.aborted || showError("Could not load the examples", error));
    return () => stop.abort();
  }, []);
  return (
    <Dialog title="Examples" class={styles.gallery}>
      {Object.entries(EXAMPLES).map(([topic, files]) => (
        <section key={topic} aria-label={topic}>
          <h3>{topic}</h3>
          <div class={styles.cards}>
            {files.map((file) => (
              <Card key={file} file={file} {...props} />
            ))}
          </div>
        </section>
      ))}
      <Games />
    </Dialog>
  );
}
