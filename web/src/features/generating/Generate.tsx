import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Moves, Recipe } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import { ask, drawing } from "../../document/current.ts";
import { activeView } from "../../document/view.ts";
import { openScene } from "../../scenes/scenes.ts";
import { showPreview } from "../../stage/canvas/preview.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/containers.tsx";
import { Select } from "../../ui/controls.tsx";
import { showError, showToast } from "../../ui/toasts.ts";
import { WholeNumber } from "../../ui/WholeNumber.tsx";
import { CellSelect, usualMoves } from "./CellSelect.tsx";
import styles from "./Generate.module.css";

type Kind = Recipe["generator"];
type Knob = [label: string, initial: number, min: number, max: number];

const KINDS: Record<Kind, { name: string; size: Knob; share: Knob; count?: Knob }> = {
  islands: { name: "Islands", size: ["Island size, %", 22, 1, 100], share: ["Water, %", 58, 0, 100] },
  lakes: {
    name: "Lakes and rivers",
    size: ["Lake size, %", 28, 1, 100],
    share: ["Lakes, %", 16, 0, 100],
    count: ["Rivers", 1, 0, 8],
  },
  caves: { name: "Caves", size: ["Cave size, %", 14, 1, 100], share: ["Rock, %", 55, 0, 100] },
  rooms: { name: "Rooms", size: ["Room size", 11, 2, 100], share: ["Extra corridors, %", 25, 0, 100] },
  maze: { name: "Maze", size: ["Corridor width", 3, 1, 100], share: ["Extra openings, %", 5, 0, 100] },
  noise: {
    name: "Noise",
    size: ["Clump size", 4, 1, 100],
    share: ["Walls, %", 25, 0, 100],
    count: ["Rough grades", 2, 0, 8],
  },
  colony: {
    name: "Colony",
    size: ["Lake size, %", 28, 1, 100],
    share: ["Lakes, %", 16, 0, 100],
    count: ["Teams, if they fit", 2, 1, LIMITS.teams],
  },
};
const PAUSE_MS = 120;
const LARGEST_SEED = 0xffff_ffff;

function usual(generator: Kind): Omit<Recipe, "width" | "height" | "seed"> {
  const { size, share, count } = KINDS[generator];
  return { generator, size: size[1], share: share[1], count: count?.[1] ?? 0 };
}

function Preview({ recipe, moves }: { recipe: Recipe; moves: Moves }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const queue = useRef(Promise.resolve());
  const [shown, setShown] = useState<[Recipe, Moves] | null>(null);
  useEffect(() => {
    let wanted = true;
    const draw = async (): Promise<void> => {
      if (!wanted) return;
      const { bitmap } = await ask.previewOf(recipe, moves);
      showPreview(canvas.current, bitmap);
      setShown([recipe, moves]);
    };
    // A large map takes seconds, so recipes that are overtaken while they wait are skipped.
    const timer = setTimeout(() => {
      queue.current = queue.current.then(draw).catch((error) => showError("Could not make the preview", error));
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [recipe, moves]);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label="Preview of the map"
      aria-busy={shown?.[0] !== recipe || shown[1] !== moves}
    />
  );
}

async function open(recipe: Recipe, moves: Moves): Promise<void> {
  const typesBefore = drawing.value.unitTypes.length;
  const opened = await openScene("the generated map", async () => {
    const scene = await ask.generated(recipe, moves);
    const searching = activeView.value.plays === "search" && recipe.generator !== "colony";
    const title = `${KINDS[recipe.generator].name}, seed ${recipe.seed}`;
    return { ...scene, title, view: searching ? { ...scene.view, mode: "search" } : scene.view };
  });
  if (opened && drawing.value.unitTypes.length < typesBefore)
    showToast({
      kind: "notice",
      title: "Unit types larger than a cell were left out, since hexagons cannot have them",
    });
}

/** The settings as the dialog was last left, and whether that was in the Colony view. */
let last = { recipe: { width: 96, height: 64, seed: 1, ...usual("islands") }, inColony: false };

const longest = (kind: Kind): number => (kind === "colony" ? LIMITS.colonySide : LIMITS.side);

function changed(recipe: Recipe, changes: Partial<Recipe>): Recipe {
  const next = { ...recipe, ...changes };
  const side = longest(next.generator);
  return { ...next, width: Math.min(next.width, side), height: Math.min(next.height, side) };
}

/** Someone who has since moved to the Colony view wants a colony. */
function firstRecipe(): Recipe {
  const wantsColony = activeView.value.showsTeams && !last.inColony && last.recipe.generator !== "colony";
  return wantsColony ? changed(last.recipe, usual("colony")) : last.recipe;
}

export default function Generate(): JSX.Element {
  const [recipe, setRecipe] = useState(firstRecipe);
  const [chosenMoves, setMoves] = useState(usualMoves);
  const needsSquares = recipe.generator === "colony";
  const moves = needsSquares ? "8" : chosenMoves;
  useLayoutEffect(() => {
    last = { recipe, inColony: activeView.value.showsTeams };
  }, [recipe]);
  const change = (changes: Partial<Recipe>): void => setRecipe((old) => changed(old, changes));
  const number = (key: Exclude<keyof Recipe, "generator">, label: string, min: number, max: number): JSX.Element => (
    <WholeNumber
      key={label}
      label={label}
      min={min}
      max={max}
      value={recipe[key]}
      onChange={(value) => change({ [key]: value })}
    />
  );
  return (
    <Dialog title="Generate a map">
      <div class={styles.generate}>
        <Preview recipe={recipe} moves={moves} />
        <form method="dialog" onSubmit={() => void open(recipe, moves)}>
          <Select
            label="Kind of map"
            value={recipe.generator}
            choices={(Object.keys(KINDS) as Kind[]).map((kind) => [kind, KINDS[kind].name])}
            onChange={(kind) => change(usual(kind))}
          />
          {!needsSquares && <CellSelect value={moves} onChange={setMoves} />}
          {number("width", "Width", 1, longest(recipe.generator))}
          {number("height", "Height", 1, longest(recipe.generator))}
          {(["size", "share", "count"] as const).map((key) => {
            const knob = KINDS[recipe.generator][key];
            return knob && number(key, knob[0], knob[2], knob[3]);
          })}
          {number("seed", "Seed", 0, LARGEST_SEED)}
          <Button
            label="Another"
            tone="raised"
            icon={Dices}
            onClick={() => change({ seed: (recipe.seed + 1) % LARGEST_SEED })}
          />
          <Button submit label="Use this map" tone="primary" />
        </form>
      </div>
    </Dialog>
  );
}
