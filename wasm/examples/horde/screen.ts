// The horde's drawing and controls. Nothing here uses Wayfield. All lengths are in cells.
const CELL = 24;
const GOLD = "#ffc247";
const HELP = "Move with the pointer or the arrow keys. Click, tap or press Space to blast. Gold gives more blasts.";
const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
const floor = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d") as OffscreenCanvasRenderingContext2D;
for (const each of [pen, floor]) each.scale(CELL, CELL);
const [WIDTH, HEIGHT] = [canvas.width / CELL, canvas.height / CELL];

function disc(on: CanvasPath, x: number, y: number, radius: number): void {
  on.moveTo(x + radius, y);
  on.arc(x, y, radius, 0, 2 * Math.PI);
}

type Point = { x: number; y: number };

export function drawFloor(level: Uint8Array, pools: (Point & { radius: number })[]): void {
  const walls = new Path2D();
  for (const [cell, kind] of level.entries()) {
    const [x, y] = [cell % WIDTH, Math.floor(cell / WIDTH)];
    floor.fillStyle = ((x >> 1) + (y >> 1)) % 2 ? "#1b222d" : "#181e28";
    floor.fillRect(x, y, 1, 1);
    if (kind === 1) walls.rect(x, y, 1, 1);
  }
  for (const { x, y, radius } of pools) {
    const glow = floor.createRadialGradient(x, y, 0, x, y, 2 * radius);
    const stops = { "#ffd257": 0, "#ff7a29": 0.32, "#e8401c": 0.5, "#e8401c50": 0.51, "#e8401c00": 1 };
    for (const [colour, at] of Object.entries(stops)) glow.addColorStop(at, colour);
    Object.assign(floor, { fillStyle: glow }).fillRect(0, 0, WIDTH, HEIGHT);
  }
  Object.assign(floor, { fillStyle: "#56637a" }).fill(walls);
}

const rings: (Point & { range: number; colour: string; at: number })[] = [];

export function ring(x: number, y: number, range: number, colour = GOLD): void {
  rings.push({ x, y, range, colour, at: performance.now() });
}

export function stain(x: number, y: number): void {
  ring(x, y, 1, "#e8ffd0");
  floor.beginPath();
  disc(floor, x, y, 0.2 + 0.4 * Math.random());
  Object.assign(floor, { fillStyle: "#5fbf6014" }).fill();
}

function arc(x: number, y: number, radius: number, share: number, colour: string, lineWidth: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, -Math.PI / 2, (2 * Math.max(share, 0) - 0.5) * Math.PI);
  Object.assign(pen, { strokeStyle: colour, lineWidth }).stroke();
}

type Bodies = Record<"positions" | "velocities" | "radius" | "speed", Float32Array>;
type Game = { health: number; blasts: number; spark: Point; ending: string };

export function drawFrame({ positions, velocities, radius, speed }: Bodies, game: Game, score: string): void {
  pen.drawImage(floor.canvas, 0, 0, WIDTH, HEIGHT);
  // Held up, running and knocked back.
  const [trails, ...bodies] = Array.from({ length: 4 }, () => new Path2D());
  for (let slot = 1; slot < radius.length; slot++) {
    const [x, y, vx, vy] = [
      positions[2 * slot],
      positions[2 * slot + 1],
      velocities[2 * slot],
      velocities[2 * slot + 1],
    ];
    if (Number.isNaN(x)) continue;
    const pace = Math.hypot(vx, vy) / speed[slot];
    disc(bodies[Number(pace > 0.4) + Number(pace > 1.4)], x, y, radius[slot]);
    trails.moveTo(x, y);
    trails.lineTo(x - 0.2 * vx, y - 0.2 * vy);
  }
  Object.assign(pen, { strokeStyle: "#7ddf7230", lineWidth: 0.35, lineCap: "round" }).stroke(trails);
  for (const [index, fillStyle] of ["#3f9160", "#7ddf72", "#f2ffe6"].entries())
    Object.assign(pen, { fillStyle }).fill(bodies[index]);

  const now = performance.now();
  while (rings.length > 0 && now - rings[0].at > 350) rings.shift();
  for (const { x, y, range, colour, at } of rings) {
    const age = (now - at) / 350;
    arc(x, y, range * Math.sqrt(age), 1, colour, 0.15 * range * (1 - age) + 0.001);
  }
  const [x, y] = positions;
  arc(x, y, 0.22, 1, "#fff", 0.45);
  arc(x, y, 0.85, game.health, "#ff5470", 0.25);
  arc(game.spark.x, game.spark.y, 1 + 0.2 * Math.sin(now / 120), 1, GOLD, 0.15);
  pen.beginPath();
  disc(pen, game.spark.x, game.spark.y, 0.45);
  // The blasts that are left circle the player.
  for (let blast = 0; blast < game.blasts; blast++)
    disc(pen, x + 1.5 * Math.cos(now / 400 + blast), y + 1.5 * Math.sin(now / 400 + blast), 0.25);
  Object.assign(pen, { fillStyle: GOLD }).fill();

  show("output", score);
  show("[role=status]", `${game.ending && `${game.ending}. `}${HELP}`);
  if (!game.ending) return;
  Object.assign(pen, { fillStyle: "#0f141b90" }).fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { fillStyle: "#e6ebf2", textAlign: "center" });
  Object.assign(pen, { font: "600 5px system-ui" }).fillText(game.ending, WIDTH / 2, 7);
  Object.assign(pen, { font: "2.5px system-ui" }).fillText("Click or tap to play", WIDTH / 2, HEIGHT - 4);
}

function show(selector: string, text: string): void {
  const element = document.querySelector(selector) as HTMLElement;
  if (element.textContent !== text) element.textContent = text;
}

const keys = new Set<string>();
let pointer: [x: number, y: number] | undefined;

function aim({ clientX, clientY }: PointerEvent): void {
  const { left, top, width } = canvas.getBoundingClientRect();
  pointer = [((clientX - left) * WIDTH) / width, ((clientY - top) * WIDTH) / width];
}
canvas.addEventListener("pointermove", aim);
addEventListener("keyup", ({ code }) => keys.delete(code));
addEventListener("blur", () => keys.clear());

export function onBlast(blast: () => void): void {
  canvas.addEventListener("click", blast);
  addEventListener("keydown", (event) => {
    if (event.code !== "Space" && !event.code.startsWith("Arrow")) return;
    event.preventDefault();
    keys.add(event.code);
    if (event.code !== "Space") pointer = undefined;
    else if (!event.repeat) blast();
  });
}

/** The velocity that the player asks for, from that position. */
export function steering(x: number, y: number, speed: number): [number, number] {
  const held = (key: string): number => Number(keys.has(`Arrow${key}`));
  const [dx, dy] = pointer
    ? [pointer[0] - x, pointer[1] - y]
    : [held("Right") - held("Left"), held("Down") - held("Up")];
  const scale = speed / Math.max(1, Math.hypot(dx, dy));
  return [dx * scale, dy * scale];
}
