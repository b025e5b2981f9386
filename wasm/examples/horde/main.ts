// A horde that chases the player. The game keeps its agents in plain arrays, and one call a frame moves them all.
// To run it, copy this folder, `npm install vite` and Wayfield there, and start `npx vite`.
import { loadWayfield } from "wayfield";
import { drawFloor, drawFrame, onBlast, ring, stain, steering } from "./screen.js";

const [WIDTH, HEIGHT, SLOTS, GAME_SECONDS] = [64, 40, 1000, 60];
const [PLAYER_SPEED, BLAST_RANGE, MOST_BLASTS] = [9, 9, 6];
const POOLS = [23, 41].flatMap((x) => [12, 28].map((y) => ({ x, y, radius: 3.2 })));
const inLava = (x: number, y: number, margin = 0): boolean =>
  POOLS.some((pool) => Math.hypot(x - pool.x, y - pool.y) < pool.radius + margin);

// Two walls with three gates each. Lava is dear, so the horde walks round it, but it is no obstacle to a knock.
const level = Uint8Array.from({ length: WIDTH * HEIGHT }, (_, cell) => {
  const [x, y] = [(cell % WIDTH) + 0.5, Math.floor(cell / WIDTH) + 0.5];
  const [across, down] = [Math.abs(x - WIDTH / 2), Math.abs(y - HEIGHT / 2)];
  return inLava(x, y, 0.5) ? 2 : Number(across > 19 && across < 21 && ((down > 3 && down < 11) || down > 16));
});
const map = (await loadWayfield()).createMap(WIDTH, HEIGHT, { moves: "free" });
map.addTerrain({ name: "lava", cost: 30 });
map.setCells(level, ["plain", "wall", "lava"]);
const [chase, crowd, jams] = [map.field({ goals: [] }), map.crowd(), new Float32Array(WIDTH * HEIGHT)];

// A slot whose position is NaN is empty. Slot 0 is the player, who follows no field, and at speed 0 cannot be pushed.
const [positions, velocities] = [new Float32Array(2 * SLOTS), new Float32Array(2 * SLOTS)];
const radius = Float32Array.from({ length: SLOTS }, (_, slot) => (slot ? 0.28 + 0.17 * Math.random() : 0.45));
const speed = radius.map((size, slot) => (slot ? 9 - 13 * size : 0));
const follows = new Uint8Array(SLOTS).fill(255, 0, 1);
const agents = { positions, velocities, fields: [chase], follows, radius, speed };

const NEW_GAME = { time: 0, health: 1, blasts: 3, kills: 0, spawned: 0, spark: { x: 32, y: 8 }, ending: "" };
const game = { ...NEW_GAME };
let [jamsAge, endedAt] = [0, -Infinity];
const fromPlayer = (x: number, y: number): number => Math.hypot(x - positions[0], y - positions[1]);

function restart(ending = ""): void {
  Object.assign(game, NEW_GAME, { ending });
  positions.fill(Number.NaN).set([WIDTH / 2, HEIGHT / 2]);
  drawFloor(level, POOLS);
}

function spawn(i: number): void {
  positions.set([Math.random() < 0.5 ? 0.5 : WIDTH - 0.5, 1 + Math.random() * (HEIGHT - 2)], i);
  velocities.fill(0, i, i + 2);
  game.spawned++;
}

function kill(i: number): void {
  stain(positions[i], positions[i + 1]);
  positions.fill(Number.NaN, i, i + 2);
  if (!game.ending) game.kills++;
}

/** It kills the nearest. For the rest, a knock is only an addition to the velocity. */
function blast(): void {
  game.blasts--;
  ring(positions[0], positions[1], BLAST_RANGE);
  for (let i = 2; i < positions.length; i += 2) {
    const distance = fromPlayer(positions[i], positions[i + 1]);
    if (distance < 3.5) kill(i);
    else if (distance < BLAST_RANGE)
      for (const axis of [0, 1]) velocities[i + axis] += (positions[i + axis] - positions[axis]) * (40 / distance - 2);
  }
}

/** The player's part of a frame. A spark gives blasts and health, and the next one lies well away. */
function play(seconds: number): void {
  game.time = Math.min(game.time + seconds, GAME_SECONDS);
  velocities.set(steering(positions[0], positions[1], PLAYER_SPEED));
  if (inLava(positions[0], positions[1])) game.health -= 0.3 * seconds;
  if (fromPlayer(game.spark.x, game.spark.y) < 1.6) {
    game.blasts = Math.min(game.blasts + 3, MOST_BLASTS);
    game.health = Math.min(game.health + 0.1, 1);
    do game.spark = { x: 15 + 34 * Math.random(), y: 2 + 36 * Math.random() };
    while (inLava(game.spark.x, game.spark.y, 1.5) || fromPlayer(game.spark.x, game.spark.y) < 14);
  }
  if (game.health > 0 && game.time < GAME_SECONDS) return;
  [game.ending, endedAt] = [game.health > 0 ? "You lasted" : "Overrun", performance.now()];
}

function update(seconds: number): void {
  if (!game.ending) play(seconds);
  chase.setGoals([{ x: Math.floor(positions[0]), y: Math.floor(positions[1]) }]);
  // With its own jams as a cost, the horde spreads over the gates and comes from all sides.
  jamsAge = (jamsAge + seconds) % 0.5;
  if (jamsAge < seconds) chase.setExtra(crowd.jams(jams));
  crowd.step(agents, seconds);

  for (let i = 2; i < positions.length; i += 2) {
    if (Number.isNaN(positions[i])) {
      if (game.spawned < 150 + 8 * game.time + 0.3 * game.time ** 2) spawn(i);
    } else if (inLava(positions[i], positions[i + 1])) kill(i);
    else if (fromPlayer(positions[i], positions[i + 1]) < 1.2) game.health -= 0.04 * seconds;
  }
}

onBlast(() => {
  // A click that was meant for the last moment of a game does not start the next.
  if (game.ending && performance.now() > endedAt + 700) restart();
  else if (!game.ending && game.blasts > 0) blast();
});
restart("Last a minute");
let last = performance.now();
requestAnimationFrame(function frame(now) {
  update(Math.min(Math.max(now - last, 0), 50) / 1000);
  last = now;
  drawFrame(agents, game, `${Math.ceil(GAME_SECONDS - game.time)} s left, ${game.kills} down`);
  requestAnimationFrame(frame);
});
