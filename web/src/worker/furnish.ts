import type { Engine } from "#wasm/engine.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { worldOf } from "#wasm/scene/world.ts";

const SQUAD_SIZE = 20;

/** Gives a bare map whichever of a start, a goal and a squad it lacks, so that something moves as it opens. */
export function furnish(engine: Engine, scene: Scene): Scene {
  if (scene.goals.length > 0 && scene.squads.length > 0) return scene;
  const world = worldOf(engine, scene);
  const onFoot = world.suggestTrip(0);
  const trip = onFoot ?? world.suggestTrip(3);
  world.delete();
  if (!trip) return scene;

  const start = scene.search.start ?? trip.start;
  const size = Math.min(SQUAD_SIZE, Math.ceil(scene.map.terrain.length / 50));
  const kind = onFoot
    ? { name: "Walkers", speeds: { walk: 21, swim: 0 } }
    : { name: "Swimmers", speeds: { walk: 21, swim: 20 } };
  return {
    ...scene,
    goals: scene.goals.length > 0 ? scene.goals : [{ at: trip.goal, group: 0 }],
    squads:
      scene.squads.length > 0
        ? scene.squads
        : [{ id: 0, ...kind, at: start, size, group: 0, loop: true, role: "marcher", team: 0 }],
    search: { ...scene.search, start, swim: onFoot ? 0 : 3 },
  };
}
