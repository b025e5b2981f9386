import { AppWindow, Code, Download, ImageDown } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "#wasm/errors.ts";
import { isHex } from "#wasm/plane.ts";
import { ask, drawing } from "../../document/current.ts";
import { activeView, hoveredCell, showsMap } from "../../document/view.ts";
import { engine, writeLink } from "../../engine/engine.ts";
import { runGround, searchFrame } from "../../engine/frames.ts";
import { download, saveScene } from "../../scenes/downloads.ts";
import { currentScene } from "../../scenes/scenes.ts";
import { runClock } from "../../stage/playback/run-clock.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/containers.tsx";
import { Select } from "../../ui/controls.tsx";
import { showDialog } from "../../ui/dialog.ts";
import offers from "../../ui/offers.module.css";
import ui from "../../ui/shared.module.css";
import { recordGif } from "./recording.ts";
import { scriptOf } from "./script.ts";
import { snapshot } from "./snapshot.ts";

const SECONDS = [2, 5, 10, 20];
const SPEEDS = [1, 2, 4, 8, 16];
const NEEDS_MAP = "Pictures are of the grid map, which this view does not show.";

function Format({
  name,
  button,
  children,
}: {
  name: string;
  button: JSX.Element;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <div>
        <b>{name}</b>
        {children}
      </div>
      {button}
    </li>
  );
}

async function showCode(): Promise<void> {
  const [scene, tick] = [await currentScene(), runClock.tick.value];
  const script = scriptOf(scene, await writeLink(scene), { tick, panes: searchFrame.value?.panes ?? [] });
  await showDialog(import("./Code.tsx"), { script });
}

export default function Export({
  showEmbed,
  showFigure,
}: Record<"showEmbed" | "showFigure", () => Promise<void>>): JSX.Element {
  const [losses, setLosses] = useState<string[] | null>(null);
  const [failure, setFailure] = useState("");
  const [seconds, setSeconds] = useState(5);
  const [speed, setSpeed] = useState(8);
  const [progress, setProgress] = useState<number | null>(null);
  const stop = useRef(new AbortController());
  useEffect(() => {
    hoveredCell.value = null;
    void currentScene()
      .then((scene) => engine.files.movingAiLosses(scene))
      .then(setLosses);
    return () => stop.current.abort();
  }, []);

  const searching = activeView.value.plays === "search";
  const hasField = showsMap.value && !searching && Boolean(runGround.value?.scale);
  const hasHexagons = isHex(drawing.value.rules.moves);
  const saveMap = async () => download(".map", await engine.files.writeMovingAi(await currentScene()));
  const saveField = async () => download(".csv", await ask.fieldCsv());
  const saveWeights = async () => download(".weights.csv", await ask.weightsCsv());
  const savePicture = async () => download(".png", await snapshot().canvas.convertToBlob());
  const saveFilm = async (): Promise<void> => {
    stop.current = new AbortController();
    const { signal } = stop.current;
    setProgress(0);
    try {
      download(".gif", await recordGif({ seconds, speed, signal, onProgress: setProgress }));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      setProgress(null);
    }
  };
  const saver = (label: string, save: () => Promise<void>, possible = true, icon = Download): JSX.Element => (
    <Button
      label={label}
      icon={icon}
      tone="raised"
      disabled={!possible || progress !== null}
      onClick={() =>
        save().then(
          () => setFailure(""),
          (error) => setFailure(`Could not export. ${messageOf(error)}`),
        )
      }
    />
  );
  const stopper = <Button label="Stop" tone="raised" onClick={() => stop.current.abort()} />;

  return (
    <Dialog title="Export">
      <ul class={offers.offers}>
        <Format name="Scene file" button={saver("JSON", saveScene)}>
          <p>Everything, to open in Wayfield again.</p>
        </Format>
        <Format name="Moving AI map" button={saver("MAP", saveMap, !hasHexagons)}>
          {hasHexagons ? (
            <p>It has square cells, so it cannot hold a hex map. A scene file can.</p>
          ) : (
            <p>Land, water and walls.{losses?.length ? ` It cannot hold: ${losses.join("; ")}.` : ""}</p>
          )}
        </Format>
        <Format name="Field" button={saver("CSV", saveField, hasField)}>
          <p>
            {hasField
              ? "Each cell's cost to the goal in steps; inf with no route, empty on an obstacle."
              : "No field is drawn. Show one in the Field or Colony view."}
          </p>
        </Format>
        {drawing.value.map.weight.length > 0 && (
          <Format name="Weights" button={saver("Weights", saveWeights)}>
            <p>As CSV: each cell's weight, times its terrain's cost; inf where a walker cannot go.</p>
          </Format>
        )}
        <Format name="Picture" button={saver("PNG", savePicture, showsMap.value)}>
          <p>{showsMap.value ? "The map as you see it now." : NEEDS_MAP}</p>
        </Format>
        {searching && (
          <Format name="Figure and table" button={saver("Figure", showFigure, true, ImageDown)}>
            <p>This search as SVG or PNG with a legend, and its expansions as CSV or Markdown.</p>
          </Format>
        )}
        <Format name="Animation" button={progress === null ? saver("GIF", saveFilm, showsMap.value) : stopper}>
          <p>
            {!showsMap.value
              ? NEEDS_MAP
              : searching
                ? "The whole search."
                : "A new run from its start. Yours stays where it is."}
          </p>
          {showsMap.value && progress === null && (
            <Select
              label="Length"
              value={seconds}
              choices={SECONDS.map((each) => [each, `${each} seconds`])}
              onChange={setSeconds}
            />
          )}
          {showsMap.value && progress === null && !searching && (
            <Select
              label="Run speed"
              value={speed}
              choices={SPEEDS.map((each) => [each, `${each}×`])}
              onChange={setSpeed}
            />
          )}
          {progress !== null && <progress aria-label="Recording" value={progress} />}
        </Format>
        <Format name="In a web page" button={saver("Embed", showEmbed, true, AppWindow)}>
          <p>The live scene, with its title and note.</p>
        </Format>
        <Format name="In your own code" button={saver("Code", showCode, true, Code)}>
          <p>JavaScript that gets these results from the same engine.</p>
        </Format>
      </ul>
      {failure && (
        <p class={ui.warning} role="alert">
          {failure}
        </p>
      )}
    </Dialog>
  );
}
