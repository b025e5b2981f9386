import type { Point } from "#wasm/engine.ts";
import { ask, currentDocument, edit, run } from "../../document/current.ts";
import type { Transaction } from "../../document/transaction.ts";
import { currentScene, openScene, openTracked } from "../../scenes/scenes.ts";
import { currentInk } from "../../stage/tools/settings.ts";
import { showToast } from "../../ui/toasts.ts";

/** Returns why the scene cannot be one; empty if it now is. */
export async function makeChallenge(scene: Transaction, walls: number): Promise<string> {
  const { lesson, squads, routing, rules } = scene.drawing;
  if (lesson.length > 0) return "A lesson cannot be a challenge too. Delete its steps first.";
  if (!squads.some(({ role }) => role === "marcher")) return "It needs a squad in the Field view. Place one first.";
  const stuck = await ask.squadsWithoutRoute();
  if (stuck.length > 0)
    return `Every squad needs a route to its goal, and there is none for ${new Intl.ListFormat("en").format(stuck)}.`;
  scene.opens = true;
  if (rules.moves === "free") scene.edit({ rules: { ...rules, moves: "8" } });
  // Classic fields would lead the units by other routes than those that are scored.
  scene.edit({
    routing: { ...routing, classicFields: false },
    challenge: { walls, placed: [], par: null, toBeat: null },
  });
  return "";
}

/** A challenge that has walls or a score to lose stays as it is, and the editor gets a copy with the walls drawn in. */
export async function openInEditor(): Promise<void> {
  const { tracked } = currentDocument.value;
  let placed: readonly Point[] = [];
  // The scene is read within the opening, so that one asked for later, such as a link's, takes its place.
  const copied = await openScene("the editor", async () => {
    const { challenge, ...scene } = await currentScene();
    if (!challenge) return null;
    ({ placed } = challenge);
    if (placed.length > 0 || challenge.par !== null || challenge.toBeat !== null) return { ...scene, challenge: null };
    await edit(() => ({ challenge: null }));
    return null;
  });
  if (!copied) return;
  const wall = { ...currentInk(), layer: "terrain", terrain: "wall", size: 1 } as const;
  await run(({ editor }) => Promise.all(placed.map((at) => editor.paint({ ...wall, from: at, to: at }))));
  showToast({
    kind: "notice",
    title: placed.length > 0 ? "This is a copy, with your walls drawn in" : "This is a copy",
    detail: "The challenge is under Recent, as you left it.",
    action: { label: "Back to the challenge", run: () => openTracked("the challenge", async () => tracked) },
  });
}
