// How many people a second leave a room by one door. It uses the package's own crowd, as a game would.
import { GridMap } from "#wasm/api/map.ts";
import type { Engine } from "#wasm/engine.ts";
import { makeScene } from "#wasm/scene/gate.ts";
import type { Report } from "./timing.ts";

const METRES_A_CELL = 0.5;
const DOOR_CELLS = [2, 3, 4, 5, 6];
const SEEDS = [1, 2, 3];
/** The room is square, and the ground beyond its wall is `OUTSIDE` cells deep. */
const [ROOM, OUTSIDE] = [36, 8];
const SECONDS = 1 / 25;
/** The share of people at either end who are not counted, while the queue forms and while it runs out. */
const LEFT_OUT = 0.1;
const GIVE_UP_SECONDS = 1800;

export interface DoorSettings {
  /** At most 1,296, the cells of the room. */
  people: number;
  /** In metres a second. */
  speed: number;
}

export interface DoorRun extends DoorSettings {
  metres: number;
  seed: number;
  /** People a second. */
  flow: number;
  /** Until the last has left. */
  seconds: number;
}

export interface DoorNews {
  progress: number;
  /** All so far. */
  runs: DoorRun[];
}

/** Each stands somewhere in a cell of their own. */
function scatter(people: number, seed: number): Float32Array {
  let state = seed;
  const random = (): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const cells = new Set<number>();
  while (cells.size < people) cells.add(Math.floor(random() * ROOM * ROOM));
  const corners = [...cells].flatMap((cell) => [cell % ROOM, Math.floor(cell / ROOM)]);
  return Float32Array.from(corners, (corner) => corner + 0.4 + 0.2 * random());
}

/** When each person passed the door, in order. They walk on to the far edge, so that they stay in the next one's way. */
function passingTimes(map: GridMap, { people, speed }: DoorSettings, seed: number): number[] {
  const edge = map.width - 1;
  const field = map.field({ goals: Array.from({ length: ROOM }, (_, y) => ({ x: edge, y })) });
  const positions = scatter(people, seed);
  const agents = { positions, velocities: new Float32Array(2 * people), fields: [field], speed: speed / METRES_A_CELL };
  const crowd = map.crowd();
  const passed = new Map<number, number>();
  for (let step = 1; passed.size < people; step++) {
    if (step * SECONDS > GIVE_UP_SECONDS) throw new Error(`${people - passed.size} people never left the room.`);
    crowd.step(agents, SECONDS);
    for (let slot = 0; slot < people; slot++) {
      const x = positions[2 * slot] ?? 0;
      if (x >= ROOM + 1 && !passed.has(slot)) passed.set(slot, step * SECONDS);
      if (x >= edge) positions.fill(Number.NaN, 2 * slot, 2 * slot + 2);
    }
  }
  return [...passed.values()];
}

function measureDoor(engine: Engine, cells: number, settings: DoorSettings, seed: number): DoorRun {
  const ground = engine.blankMap(ROOM + 1 + OUTSIDE, ROOM, "plain");
  const map = new GridMap(engine, makeScene(engine, ground, { rules: { moves: "free" } }));
  const top = Math.floor((ROOM - cells) / 2);
  const wall = new Uint8Array(ROOM).fill(1).fill(0, top, top + cells);
  map.setCells(wall, ["plain", "wall"], { x: ROOM, y: 0, width: 1, height: ROOM });

  const times = passingTimes(map, settings, seed);
  map.dispose();
  const skipped = Math.floor(times.length * LEFT_OUT);
  const steady = times.slice(skipped, times.length - skipped);
  const flow = (steady.length - 1) / (Math.max(...steady) - Math.min(...steady));
  return { ...settings, metres: cells * METRES_A_CELL, seed, flow, seconds: Math.max(...times) };
}

export async function measureDoors(engine: Engine, settings: DoorSettings, report: Report<DoorNews>): Promise<void> {
  const runs: DoorRun[] = [];
  for (const cells of DOOR_CELLS) {
    for (const seed of SEEDS) runs.push(measureDoor(engine, cells, settings, seed));
    await report({ progress: runs.length / (DOOR_CELLS.length * SEEDS.length), runs });
  }
}
