// The colours and names of things on the map. Those that the core paints are generated from it.

import type { Squad, Terrain } from "#wasm/engine.ts";
import { capitalised } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import type { Resource } from "#wasm/names.ts";
import { HEAT_COLOURS, OVERLAY_COLOURS, PLAIN_COST, TERRAIN_COLOURS, TERRAINS } from "#wasm/names.ts";
import { usualCost } from "#wasm/scene/rules.ts";
import { drawing } from "../document/current.ts";
import { clamp } from "../ui/clamp.ts";

/** Red, green and blue, of a colour like "#e5484d". */
export const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

export const INK = "#11161d";
export const PAPER = "#ffffff";
export const PATH = "#e5484d";
export const STEPPED = "#b8c0c8";
export const SMOOTHED = "#1d6bff";
export const LANDMARK = "#2fd0d8";
export const {
  open: OPEN,
  closed: CLOSED,
  backward: BACKWARD,
  reopened: REOPENED,
  overestimate: OVERESTIMATE,
  jam: JAM,
  tooNarrow: TOO_NARROW,
  range: RANGE,
  unseen: UNSEEN,
} = OVERLAY_COLOURS;
export const HEAT = `linear-gradient(90deg, ${HEAT_COLOURS.join(", ")})`;

/** The diagram look is ink on paper, whatever the theme. */
export const DIAGRAM = {
  page: "#f5f6f8",
  line: "#b9c0cb",
  ruler: "#5c6678",
  wall: "#3a414f",
  barred: "#9aa2b0",
  water: "#dcedfb",
  deepWater: "#6aa5d8",
  foot: "#a8814a60",
  waterFoot: "#5b9fdb80",
  open: "#fde3a0",
  closed: "#ddd5f3",
  backward: "#c4e8df",
  reopened: "#f7c4dc",
  path: "#ffb9b3",
  arrow: "#5443a8",
  goal: "#e09b00",
} as const;

export type Shape = "disc" | "diamond" | "dart" | "square";

const SQUAD_COLOURS = ["#e5484d", "#7b3fd1", "#ffffff", "#ff9f1c", "#12805c", "#f48fd0", "#1c2f6b"];
const SHAPES: Shape[] = ["disc", "diamond", "dart", "square"];
const WORKER_SHAPES: Shape[] = ["disc", "square", "diamond"];
// biome-ignore format: two rows of eight
const TEAM_COLOURS = [
  "#f0555a", "#a583f5", "#2fd0d8", "#ff9f1c", "#f48fd0", "#a6d93b", "#5b8cff", "#c9ced6",
  "#b3602d", "#c23fb0", "#1fa882", "#e8dc3a", "#ffb59c", "#7f8f2e", "#9fd4ff", "#77808f",
];
const GROUP_COLOURS = ["#ffc247", "#5ee0d0", "#ff8fb1", "#b5e550", "#b9a4ff", "#ff9a5c", "#8fd0ff", "#e6e6e6"];

export interface Look {
  colour: string;
  shape: Shape;
}

export type LookOwner = Pick<Squad, "id" | "role" | "team">;

const PORTAL_COLOURS = ["#b14cff", "#00a5b5", "#ff5c9d", "#f07d00", "#4666ff", "#4c9a00"];
export const portalColour = (index: number): string => PORTAL_COLOURS[index % PORTAL_COLOURS.length] ?? PAPER;

export const teamColour = (team: number): string => TEAM_COLOURS[team] ?? PAPER;

/** Squads differ in shape as well as colour. So do neighbouring teams' workers; every warrior is a dart. */
export function squadLook({ id, role, team }: LookOwner): Look {
  if (role === "warrior") return { colour: teamColour(team), shape: "dart" };
  if (role === "worker")
    return { colour: teamColour(team), shape: WORKER_SHAPES[team % WORKER_SHAPES.length] ?? "disc" };
  return { colour: SQUAD_COLOURS[id % SQUAD_COLOURS.length] ?? PAPER, shape: SHAPES[id % SHAPES.length] ?? "disc" };
}

/** A disc darkens in steps as it is held up. */
export const DISC_SHADES = 6;
const HELD_UP = "#2b0a2e";

/** Walking in company costs about a quarter of a disc's speed, which does not count as being held up. */
export const shadeOf = (delay: number): number =>
  clamp(Math.floor(((delay - 0.3) / 0.6) * DISC_SHADES), 0, DISC_SHADES - 1);

export function discColour(colour: string, shade: number): string {
  const dark = channelsOf(HELD_UP);
  const share = (0.56 * shade) / (DISC_SHADES - 1);
  const mixed = channelsOf(colour).map((value, at) => Math.round(value + ((dark[at] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** Among teams, marchers are white, which no team is: they belong to none. */
export function colonyLook(squad: LookOwner): Look {
  return squad.role === "marcher" ? { colour: PAPER, shape: "diamond" } : squadLook(squad);
}

export function groupLook(group: number): { colour: string; letter: string } {
  return { colour: GROUP_COLOURS[group] ?? PAPER, letter: String.fromCharCode(65 + group) };
}

/** A cost in tenths, as a multiple of plain land's. */
export const formatFactor = (cost: number): string => `×${cost / PLAIN_COST}`;

export function terrainLook(terrain: Terrain, own = drawing.value.terrains): { name: string; colour: string } {
  if (typeof terrain === "number") return { name: own[terrain]?.name ?? "", colour: own[terrain]?.color ?? PAPER };
  const cost = usualCost(drawing.value, terrain);
  const name =
    terrain === "plain" ? "Land" : capitalised(terrain).replace(/\d/, "") + (cost ? ` ${formatFactor(cost)}` : "");
  return { name, colour: TERRAIN_COLOURS[TERRAINS.indexOf(terrain)] ?? PAPER };
}

/** In the order of the menus. */
export const ALL_TERRAINS = [...new Set<Terrain>(["plain", "water", ...TERRAINS])];

export function terrainChoices(terrains: Terrain[]): [Terrain, string][] {
  return terrains.map((terrain) => [terrain, terrainLook(terrain).name]);
}

export const RESOURCE_LOOKS: Record<Resource, { label: string; colour: string }> = {
  wood: { label: "Wood", colour: "#3d8a4c" },
  wheat: { label: "Wheat", colour: "#f2c53d" },
  papyrus: { label: "Papyrus", colour: "#9cd7b0" },
  stone: { label: "Stone", colour: "#aab0b8" },
  algae: { label: "Algae", colour: "#2fb59a" },
  cherry: { label: "Cherry", colour: "#e3263f" },
  orange: { label: "Orange", colour: "#ff9518" },
  prune: { label: "Prune", colour: "#7d3fb0" },
};

export const CONGESTION = [
  { label: "Passed", colour: OVERLAY_COLOURS.passed },
  { label: "Waited", colour: OVERLAY_COLOURS.waited },
];

export const GROUPS = Array.from({ length: LIMITS.groups }, (_, group) => [group, groupLook(group).letter] as const);
