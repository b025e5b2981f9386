import type { Engine, Point } from "../engine.ts";
import type { Scene, SceneSquad } from "./schema.ts";
import { worldOf } from "./world.ts";

const SQUAD_SIZE = 20;

function starterSquad(map: Scene["map"], at: Point, swims: boolean): SceneSquad {
  const size = Math.min(SQUAD_SIZE, Math.ceil(map.terrain.length / 50));
  const speeds = { walk: 21, swim: swims ? 20 : 0 };
  return {
    id: 0,
    name: swims ? "Swimmers" : "Walkers",
    speeds,
    at,
    size,
    group: 0,
    loop: true,
    flees: false,
    role: "marcher",
    team: 0,
    unit: "",
  };
}

/** Whether its only marchers are those that a bare map is given, with none of their settings changed. */
export function hasOnlyStarterSquad({ map, squads }: Pick<Scene, "map" | "squads">): boolean {
  const [squad, ...others] = squads.filter(({ role }) => role === "marcher");
  if (!squad || others.length > 0) return false;
  const settingsOf = ({ id, name, size, speeds, group, loop, unit }: SceneSquad): string =>
    [id, name, size, speeds.walk, speeds.swim, group, loop, unit].join();
  return settingsOf(squad) === settingsOf(starterSquad(map, squad.at, squad.speeds.swim > 0));
}

/** Gives a bare map whichever of a start, a goal and a squad it lacks, so that something moves as it opens. */
export function addDefaultUnits(engine: Engine, scene: Scene): Scene {
  if (scene.goals.length > 0 && scene.squads.length > 0) return scene;
  const world = worldOf(engine, scene);
  const onFoot = world.suggestTrip(0);
  const trip = onFoot ?? world.suggestTrip(3);
  world.delete();
  if (!trip) return scene;

  const start = scene.search.start ?? trip.start;
  return {
    ...scene,
    goals: scene.goals.length > 0 ? scene.goals : [{ at: trip.goal, group: 0 }],
    squads: scene.squads.length > 0 ? scene.squads : [starterSquad(scene.map, start, !onFoot)],
    search: { ...scene.search, start, swim: onFoot ? 0 : 3 },
  };
}
