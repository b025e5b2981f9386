// A still of any scene, made without touching the open one.
import type { Engine, Point } from "#wasm/engine.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { pointsOf } from "#wasm/scene/search.ts";
import type { Picture, Sight } from "./frames.ts";
import { Workspace } from "./workspace.ts";

export interface Thumbnail {
  /** From the bottom up. */
  pictures: Picture[];
  /** By squad id; a search's path is 0. */
  routes: Record<number, Point[]>;
}

async function ofSearch({ search, drawing }: Workspace, sight: Sight): Promise<Thumbnail> {
  const moment = { expansion: Number.POSITIVE_INFINITY, neighbours: null };
  search.finish(drawing);
  const { ground, panes } = await search.frame(drawing, { sight, moment, focus: 0, hover: null });
  const pane = panes[1] ?? panes[0];
  const pictures = [ground, pane?.overlay].flatMap((picture) => picture ?? []);
  return { pictures, routes: [pointsOf(pane?.path ?? [], drawing.map)] };
}

async function ofRun({ run, drawing }: Workspace, { view, squads }: Scene, sight: Sight): Promise<Thumbnail> {
  const field = view.mode === "colony" ? view.field : { squad: view.squad ?? squads[0]?.id ?? null };
  const still = { ticks: 0, seek: null, phase: 1, wavefront: null, hover: null, colony: null };
  const { ground } = await run.frame(drawing, { ...view, ...still, sight, field, arrows: false, team: 0 });
  const routes = Object.entries(view.range === null ? (ground?.routes ?? {}) : {}).map(([id, { cells }]) => [
    id,
    pointsOf(cells, drawing.map),
  ]);
  return { pictures: ground ? [ground.picture] : [], routes: Object.fromEntries(routes) };
}

export async function thumbnailOf(engine: Engine, scene: Scene, sight: Sight): Promise<Thumbnail> {
  const workspace = new Workspace(engine, scene);
  try {
    return await (scene.view.mode === "search" ? ofSearch(workspace, sight) : ofRun(workspace, scene, sight));
  } finally {
    workspace.dispose();
  }
}
