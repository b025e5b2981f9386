// Tower defence: 500 agents follow one field, a door opens and closes, and no tower may block the last way.
// To run it, copy this folder, `npm install vite` and Wayfield there, and start `npx vite`.
import { loadWayfield, type Point } from "wayfield";

const [WIDTH, HEIGHT, CELL, AGENTS] = [48, 30, 32, 500];
const CELLS_A_SECOND = 9;
const [ENTRY, BASE] = [
  { x: 1, y: 15 },
  { x: 46, y: 15 },
];
const COLOURS: Record<string, string> = {
  plain: "#efe9d8",
  wall: "#3d4451",
  mud: "#c9b48a",
  door: "#b4552d",
  tower: "#2f6f9f",
};

// A level as a game holds it: a wall with a gap at the top and a door in the middle, and then a strip of mud.
const level = new Uint8Array(WIDTH * HEIGHT);
for (let y = 1; y < HEIGHT; y++) {
  level[y * WIDTH + 20] = y === 15 ? 3 : 1;
  if (y > 6) level.fill(2, y * WIDTH + 30, y * WIDTH + 34);
}

const map = (await loadWayfield()).createMap(WIDTH, HEIGHT);
map.addTerrain({ name: "tower", cost: null });
map.addTerrain({ name: "door", cost: null });
map.setCells(level, ["plain", "wall", "mud", "door"]);
const field = map.field({ goals: [BASE] });

let doorIsOpen = false;
setInterval(() => {
  doorIsOpen = !doorIsOpen;
  map.updateTerrain("door", { cost: doorIsOpen ? 10 : null });
}, 4000);

/** Returns what to tell the player. */
function toggleTower(at: Point): string {
  const terrain = map.get<"tower" | "door">(at);
  if (terrain !== "plain" && terrain !== "tower") return "Towers need plain land.";
  // The way must stay open while the door is shut.
  const cells = [at, { x: 20, y: 15 }];
  if (terrain === "plain" && map.wouldBlock({ cells, from: ENTRY, to: BASE })) return "That would block the last way.";
  map.set(at, terrain === "plain" ? "tower" : "plain");
  return terrain === "plain" ? "Built." : "Removed.";
}

// Both hold x, y pairs, and are reused in every frame.
const positions = new Float32Array(2 * AGENTS);
const directions = new Float32Array(2 * AGENTS);
let arrived = 0;

function spawn(index: number): void {
  positions.set([Math.random() * 10, Math.random() * HEIGHT], index);
}

function move(seconds: number): void {
  field.directions(positions, directions);
  for (let i = 0; i < positions.length; i += 2) {
    positions[i] += directions[i] * CELLS_A_SECOND * seconds;
    positions[i + 1] += directions[i + 1] * CELLS_A_SECOND * seconds;
    if (directions[i] !== 0 || directions[i + 1] !== 0) continue;
    // It is at the base, or it has been built over or shut in.
    if (Math.floor(positions[i]) === BASE.x && Math.floor(positions[i + 1]) === BASE.y) arrived++;
    spawn(i);
  }
}

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const pen = canvas.getContext("2d") as CanvasRenderingContext2D;

function disc(x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x * CELL, y * CELL, radius * CELL, 0, 2 * Math.PI);
  pen.fill();
}

function draw(): void {
  const names = map.terrains;
  for (const [cell, terrain] of map.cells().entries()) {
    const [x, y] = [cell % WIDTH, Math.floor(cell / WIDTH)];
    pen.fillStyle = COLOURS[names[terrain] === "door" && doorIsOpen ? "plain" : names[terrain]];
    pen.fillRect(x * CELL, y * CELL, CELL, CELL);
    if (names[terrain] === "tower") disc(x + 0.5, y + 0.5, 0.3, "#bfe0f5");
  }
  disc(BASE.x + 0.5, BASE.y + 0.5, 0.8, "#2e8b57");
  for (let i = 0; i < positions.length; i += 2) disc(positions[i], positions[i + 1], 0.17, "#c2372e");
  (document.querySelector("output") as HTMLOutputElement).value = String(arrived);
}

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  const size = canvas.getBoundingClientRect().width / WIDTH;
  const at = {
    x: Math.min(Math.floor(offsetX / size), WIDTH - 1),
    y: Math.min(Math.floor(offsetY / size), HEIGHT - 1),
  };
  (document.querySelector("[role=status]") as HTMLElement).textContent = toggleTower(at);
});

for (let i = 0; i < positions.length; i += 2) spawn(i);
let last = performance.now();
requestAnimationFrame(function frame(now) {
  // Short steps, so that an agent never passes a cell without asking the way.
  move(Math.min(Math.max(now - last, 0), 30) / 1000);
  last = now;
  draw();
  requestAnimationFrame(frame);
});
