import { Grid3x3, Waypoints } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "#wasm/scene/schema.ts";
import { engine } from "../../engine/engine.ts";
import { drawPath } from "../../map/canvas/draw-paths.ts";
import { drawPortals } from "../../map/canvas/draw-portals.ts";
import { Pen } from "../../map/canvas/pen.ts";
import { INK, PATH, squadLook, teamColour } from "../../map/palette.ts";
import { openExample, readExample } from "../../map/scene/scenes.ts";
import { Dialog } from "../../ui/containers.tsx";
import { closeDialog } from "../../ui/dialog.ts";
import { showError } from "../../ui/toasts.ts";
import "./gallery.css";

/** The names of the files in public/examples, in the order in which they teach best. */
const EXAMPLES = {
  Lessons: ["lesson-astar", "lesson-field"],
  Fields: ["swim-or-walk", "seven-classes", "wrapping", "bridge", "horizon", "ten-thousand"],
  "Your game's rules": ["combined-arms", "narrow-gap", "portals", "range"],
  Colonies: ["colony", "forbidden", "round-trips"],
  Searches: [
    "step-by-step",
    "four-ways",
    "greedy-trap",
    "overestimate",
    "reopening",
    "jump-points",
    "landmarks",
    "romania",
    "puzzle",
  ],
};

/** In CSS pixels; drawn at twice that. */
const SIZE = { width: 256, height: 160, ratio: 2 };

async function drawThumbnail(context: CanvasRenderingContext2D, scene: Scene): Promise<void> {
  const { width, height } = scene.map;
  const cellSize = Math.max(SIZE.width / width, SIZE.height / height);
  const scale = cellSize * SIZE.ratio;
  const viewport = { left: 0, top: 0, scale, width: Math.round(width * scale), height: Math.round(height * scale) };
  const { pictures, routes } = await engine.session.thumbnail(scene, {
    viewport,
    cells: { x: 0, y: 0, width, height },
    cellSize,
  });

  context.setTransform(SIZE.ratio, 0, 0, SIZE.ratio, 0, 0);
  const pen = new Pen(context, {
    left: (width - SIZE.width / cellSize) / 2,
    top: (height - SIZE.height / cellSize) / 2,
    cellSize,
  });
  for (const [layer, picture] of pictures.entries()) {
    pen.picture(picture, layer === 0);
    picture.bitmap.close();
  }
  for (const [id, points] of Object.entries(routes)) {
    const squad = scene.view.mode === "search" ? undefined : scene.squads.find((other) => other.id === Number(id));
    const unitSize = scene.unitTypes.find(({ name }) => name === (squad ?? scene.search).unit)?.size;
    drawPath(pen, points, scene, { colour: squad ? squadLook(squad).colour : PATH, width: 1.6, unitSize });
  }
  drawPortals(pen, scene.portals, 3.5);
  for (const { area, team } of scene.buildings) {
    context.beginPath();
    context.rect(...pen.box(area));
    pen.fill(teamColour(team));
    pen.stroke(INK, 1);
  }
}

function Thumbnail({ scene }: { scene: Scene }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) void drawThumbnail(context, scene);
  }, [scene]);

  if (scene.search.problem === "grid")
    return <canvas ref={canvas} class="thumbnail" width={SIZE.width * SIZE.ratio} height={SIZE.height * SIZE.ratio} />;
  const Icon = scene.search.problem === "roads" ? Waypoints : Grid3x3;
  return (
    <span class="thumbnail">
      <Icon size={96} strokeWidth={1.2} aria-hidden />
    </span>
  );
}

function Card({ file }: { file: string }): JSX.Element {
  const [scene, setScene] = useState<Scene | null>(null);
  useEffect(() => {
    readExample(file).then(setScene, (error) => showError("Could not load the examples", error));
  }, [file]);
  if (!scene) return <span class="thumbnail" />;

  const open = (): void => {
    closeDialog();
    void openExample(file);
  };
  return (
    <button type="button" onClick={open}>
      <Thumbnail scene={scene} />
      <b>{scene.title}</b>
      <small>{scene.note.replaceAll("**", "")}</small>
    </button>
  );
}

export default function Gallery(): JSX.Element {
  return (
    <Dialog title="Examples">
      {Object.entries(EXAMPLES).map(([topic, files]) => (
        <section key={topic} aria-label={topic}>
          <h3>{topic}</h3>
          <div class="gallery">
            {files.map((file) => (
              <Card key={file} file={file} />
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
