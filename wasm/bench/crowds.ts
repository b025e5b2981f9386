// crowd.step() beside DetourCrowd, and how its time grows with the number of agents.
import type { Point, Wayfield } from "../src/api/index.ts";
import { formatCount } from "../src/format.ts";
import { type CrowdScene, detourCrowd, type MovingCrowd } from "./detour.ts";
import { check, median, printHeadings, printRow, seededRandom, sum } from "./measure.ts";

const SECONDS = 1 / 30;
const [ROUNDS, STEPS_A_ROUND] = [15, 20];
/** Between neighbours at the start, in cells. With a cell as half a metre, that is 1.2 people a square metre. */
const SPACING = 1.8;
/** The ground beyond the crowd on either side, which is more than an agent walks. */
const MARGIN = 48;

const isPillar = (x: number, y: number): boolean => x % 16 >= 7 && x % 16 < 10 && y % 16 >= 7 && y % 16 < 10;
const isNearPillar = ({ x, y }: Point): boolean => [x, y].every((along) => Math.abs((along % 16) - 8.5) < 2);

/** A square block of agents among pillars. `goalOf` gives 0 for the goal in the east, and 1 for that in the west. */
function pillars(count: number, goalOf: (shareAcross: number) => number = () => 0): CrowdScene {
  const across = Math.ceil(Math.sqrt(count * 1.1));
  const height = 16 * Math.ceil((across * SPACING + 2) / 16);
  const width = height + 2 * MARGIN;
  const random = seededRandom(count);
  const along = (line: number): number => 1 + line * SPACING + random(600) / 1000;
  const places = Array.from({ length: across * across }, (_, index) => ({
    x: MARGIN + along(index % across),
    y: along(Math.floor(index / across)),
    goal: goalOf((index % across) / across),
  }));
  return {
    width,
    height,
    walls: Uint8Array.from({ length: width * height }, (_, cell) =>
      Number(isPillar(cell % width, Math.floor(cell / width))),
    ),
    goals: [width - 3, 2].map((x) => ({ x, y: height / 2 })),
    agents: places.filter((at) => !isNearPillar(at)).slice(0, count),
    radius: 0.4,
    speed: 2.5,
  };
}

function onOneSpot(scene: CrowdScene): CrowdScene {
  const spot = { x: 16 * Math.floor(scene.width / 32), y: 16 * Math.floor(scene.height / 32), goal: 0 };
  return { ...scene, agents: scene.agents.map(() => spot) };
}

function ourCrowd(wayfield: Wayfield, scene: CrowdScene): MovingCrowd {
  const map = wayfield.createMap(scene.width, scene.height, { moves: "free" });
  map.setCells(scene.walls, ["plain", "wall"]);
  const positions = Float32Array.from(scene.agents.flatMap(({ x, y }) => [x, y]));
  const agents = {
    positions,
    velocities: new Float32Array(positions.length),
    fields: scene.goals.map((goal) => map.field({ goals: [goal] })),
    follows: Uint8Array.from(scene.agents, ({ goal }) => goal),
    radius: scene.radius,
    speed: scene.speed,
  };
  const crowd = map.crowd();
  return {
    step: (seconds) => crowd.step(agents, seconds),
    positions: () => scene.agents.map((_, slot) => ({ x: positions[2 * slot] ?? 0, y: positions[2 * slot + 1] ?? 0 })),
    dispose: () => map.dispose(),
  };
}

/** The processor's time for a step, in milliseconds, over one round. */
function timeRound(crowd: MovingCrowd): number {
  const before = process.cpuUsage();
  for (let step = 0; step < STEPS_A_ROUND; step++) crowd.step(SECONDS);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / STEPS_A_ROUND;
}

/** How much nearer its goal each agent is, as a share of what it could have walked. */
function progressOf(crowd: MovingCrowd, { agents, goals, speed }: CrowdScene): number[] {
  return crowd.positions().map((now, slot) => {
    const start = agents[slot] as CrowdScene["agents"][number];
    const goal = goals[start.goal] as Point;
    const away = ({ x, y }: Point): number => Math.hypot(x - goal.x, y - goal.y);
    return (away(start) - away(now)) / (speed * ROUNDS * STEPS_A_ROUND * SECONDS);
  });
}

/** The median round counts, so that building our fields does not, as building Detour's mesh does not. */
async function compare(wayfield: Wayfield, name: string, scene: CrowdScene): Promise<void> {
  const sides = [await detourCrowd(scene), ourCrowd(wayfield, scene)].map((crowd) => ({ crowd, ms: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) for (const { crowd, ms } of sides) ms.push(timeRound(crowd));
  const [theirs = 0, ours = 0] = sides.map(({ ms }) => median(ms));
  const walked = sides.map(({ crowd }) => {
    const progress = progressOf(crowd, scene);
    check(median(progress) > 0.2, `a crowd that hardly moved, in "${name}"`);
    crowd.dispose();
    return `${Math.round((100 * sum(progress)) / progress.length)}%`;
  });
  printRow([name, theirs, ours, theirs / ours, ...walked]);
}

/** In milliseconds for each 1,000 agents, in the median round and in the slowest. */
function timeAlone(wayfield: Wayfield, scene: CrowdScene): number[] {
  const crowd = ourCrowd(wayfield, scene);
  // It builds the fields, and moves nobody.
  crowd.step(0);
  const ms = Array.from({ length: 5 }, () => timeRound(crowd));
  const places = new Set(crowd.positions().map(({ x, y }) => `${x} ${y}`));
  check(places.size > 0.99 * scene.agents.length, "agents that stayed on one spot");
  crowd.dispose();
  return [median(ms), Math.max(...ms)].map((each) => (1000 * each) / scene.agents.length);
}

export async function benchCrowds({ wayfield }: { wayfield: Wayfield }): Promise<void> {
  printHeadings("A step of 5,000 agents among pillars", [
    "Scene",
    "DetourCrowd ms",
    "Wayfield ms",
    "Speed-up",
    "Their progress",
    "Our progress",
  ]);
  await compare(wayfield, "One goal", pillars(5000));
  await compare(
    wayfield,
    "Two crowds head-on",
    pillars(5000, (across) => Number(across >= 0.5)),
  );

  printHeadings("A step, for each 1,000 agents", [
    "Agents",
    "Spread out ms",
    "Slowest ms",
    "From one spot ms",
    "Slowest ms",
  ]);
  for (const count of [1000, 5000, 20_000, 50_000]) {
    const scene = pillars(count);
    printRow([formatCount(count), ...timeAlone(wayfield, scene), ...timeAlone(wayfield, onOneSpot(scene))]);
  }
}
