// What the page asks the worker for, once a frame, and what it gets back.
import type {
  Assessment,
  Choice,
  FieldKey,
  FieldReport,
  FieldSample,
  FieldTotals,
  HeuristicCheck,
  HeuristicFault,
  MapData,
  Neighbour,
  Plan,
  Point,
  RangeSample,
  Rect,
  SearchCounts,
  SearchResult,
  SmoothPath,
  SquadReport,
  StateView,
  Stroke,
  Terrain,
  UnitReport,
  Viewport,
  Wave,
} from "#wasm/engine.ts";
import type { EstimateReport } from "#wasm/graph/graph.ts";
import type { Resource } from "#wasm/names.ts";
import type { Scene } from "#wasm/scene/schema.ts";

/** The part of a scene that edits change and undo restores. */
export type Drawing = Omit<Scene, "view">;

export const AVOID_JAMS = "Avoid jams";

/** What a run depends on, apart from the map, under the names that users know. */
export function runSettingsOf({
  rules,
  terrains,
  terrainCosts,
  unitTypes,
  portals,
  goals,
  squads,
  buildings,
  flags,
  traffic,
  routing,
  seed,
}: Drawing): Record<string, string> {
  const unnamed = squads.map(({ name: _name, ...squad }) => squad);
  const settings = {
    movement: rules,
    "terrain and units": [terrains, terrainCosts, unitTypes],
    portals,
    goals,
    squads: unnamed,
    buildings,
    flags,
    "crowd rules": { ...traffic, avoidJams: undefined },
    [AVOID_JAMS]: traffic.avoidJams,
    routing,
    seed,
  };
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, JSON.stringify(value)]));
}

/** What one pane shows of the map. */
export interface Sight {
  /** In device pixels, cut to the map. */
  viewport: Viewport;
  cells: Rect;
  /** In CSS pixels. */
  cellSize: number;
  /** Whether the page draws the cells itself, in the diagram look. */
  diagram?: boolean;
}

/** The cells in sight, for the diagram look. */
export interface Board {
  area: Rect;
  cells: MapData;
  /** For the unit on show, row by row; 0 where it cannot stand. */
  costs: Float32Array;
}

/** A picture, and the part of the map that it covers, in cells. */
export interface Picture {
  bitmap: ImageBitmap;
  area: Rect;
}

/** The cells that a picture of a viewport covers. */
export function areaOf({ left, top, scale, width, height }: Viewport): Rect {
  return { x: left, y: top, width: width / scale, height: height / scale };
}

export interface RunRequest {
  sight: Sight;
  ticks: number;
  /** A tick to head for, in place of running on. */
  seek: number | null;
  /** How far from the tick before to the present one the units are drawn, from 0 to 1. */
  phase: number;
  /** The field to draw: a key, or that of the marchers who have an id. */
  field: FieldKey | { squad: number | null } | null;
  heat: boolean;
  contours: boolean;
  arrows: boolean;
  routes: boolean;
  congestion: boolean;
  jams: boolean;
  /** The ticks were asked for one by one, while paused. */
  stepping?: boolean;
  /** From 0 to 1 while the wave spreads. */
  wavefront: number | null;
  /** Shows the field as it stood after this many steps of its build. */
  build?: number | null;
  hover: Point | null;
  /** A budget in tenths: shows how far the field's unit gets on it from its marker. */
  range: number | null;
  fieldOfView: boolean;
  /** The team whose areas stand out. */
  team: number;
  /** Set in the Colony view, with the unit that is chosen. */
  colony: { unit: number | null } | null;
}

export interface RunGround {
  picture: Picture;
  samples: FieldSample[];
  board: Board | null;
  /** While a step of the field's build is shown. */
  wave: Wave | null;
  /** Null if no field is drawn. */
  scale: { heatRange: number; contourStep: number; flees: boolean } | null;
  /** Of marchers, by squad id. */
  routes: Record<number, Route>;
  /** Under free movement, the cheapest 8-way route of the squad whose field is drawn. */
  stepped: SteppedRoute | null;
  /** The side of the unit whose field is drawn. */
  unitSize: number;
  /** How many cells the range on show covers, and in a close view what its positions cost. */
  range: { count: number; costs: RangeSample[] } | null;
}

export interface Route {
  /** As numbers, since objects are slow to cross from the worker. */
  cells: Uint32Array;
  /** If routes are shown under free movement, the curve that takes their place: x, y pairs, with a cell's middle at +0.5. */
  line: Float32Array | null;
  cost: number | null;
  /** At the tick shown. */
  unitSize: number;
  /** Whether it starts away from the squad's marker, on which the unit cannot stand. */
  displaced: boolean;
}

export interface SteppedRoute {
  cells: Uint32Array;
  cost: number;
}

export interface CellReport {
  at: Point;
  terrain: Terrain;
  resource: Stroke["resource"];
  amount: number;
  weight: number;
  choices: Choice[];
  /** Under free movement: a unit vector downhill, or 0, 0; and what a cell's length of this ground costs. */
  slope: { toward: Point; ground: number } | null;
}

/** One record for each unit, laid out as SPRITE says. */
export type Sprites = Float32Array<ArrayBuffer>;

export interface ColonyReport {
  fields: FieldReport[];
  totals: FieldTotals;
  /** For each team: its deliveries now, and every `sampleTicks` ticks; and whether it has guard and clear paint. */
  teams: { team: number; deliveries: number; history: number[]; guards: boolean; clears: boolean }[];
  /** The kinds that a building wants and that are drawn nowhere. */
  missing: Resource[];
  /** The ids of buildings that no idle worker can serve. */
  cutOff: number[];
  sampleTicks: number;
}

export interface RunFrame {
  tick: number;
  earliest: number;
  furthest: number;
  /** Below 1 while fields are being built. The run waits for them. */
  progress: number;
  /** Whether another frame is needed even if nothing changes. */
  unfinished: boolean;
  /** What stood on the map at this tick, if that is in the past. */
  pastPlan: Plan | null;
  /** Whether the scene was changed after the run began, so that its totals belong to no one scene. */
  editedMidRun: boolean;
  trades: number;
  /** Only while the run stands still, since it takes a pass over every unit. */
  checksum: string | null;
  sprites: Sprites;
  /** By squad id. */
  reports: Record<number, SquadReport>;
  cell: CellReport | null;
  /** To the cell pointed at, if that is in the range on show. */
  rangePath: { cells: Uint32Array; cost: number } | null;
  unit: { report: UnitReport; route: Point[] } | null;
  /** These two are left out while they stay the same, or were sent a moment ago. */
  ground?: RunGround;
  colony?: ColonyReport;
}

export interface Moment {
  expansion: number;
  /** How many of its neighbours have been handled; null for all. */
  neighbours: number | null;
}

export interface SearchRequest {
  sight: Sight;
  moment: Moment;
  /** The pane whose open list is wanted. */
  focus: number;
  /** The state pointed at. */
  hover: number | null;
}

/** Why a pane's formula cannot be read, or else how it does on the map. */
export interface FormulaReport {
  mistake?: string;
  check?: HeuristicCheck;
  /** The first cell where it is negative or not a number. */
  fault?: HeuristicFault;
}

export interface PaneFrame {
  assessment: Assessment;
  /** Whether A* accepts this problem with the pane's other settings. */
  astarWouldRun: boolean;
  /** Null until the search has run to its end, whatever moment is shown. */
  result: SearchResult | null;
  /** Whether the moment shown is that end. */
  ended: boolean;
  /** The cheapest cost on the same problem, once known. */
  optimum: number | null;
  counts: SearchCounts;
  current: StateView | null;
  neighbours: Neighbour[];
  /** The states among them that were offered a cheaper way, and kept their own. */
  cheaperButRejected: number[];
  /** The result once ended; until then the way to the current state. From the start on. */
  path: number[];
  hovered: { state: StateView; path: number[] } | null;
  openList: StateView[];
  /** The states to label: every node of a graph, or the cells in a close view. */
  states: StateView[];
  overlay: Picture | null;
  /** Once it has ended, if the scene asks for it. */
  smooth: SmoothPath | null;
  landmarks: Point[];
  formula: FormulaReport | null;
  /** Of the cells where the formula overestimates. */
  shading: Picture | null;
}

export interface SearchFrame {
  problem: Scene["search"]["problem"];
  /** The one that was asked for. */
  moment: Moment;
  /** Empty if the scene lacks a start or a goal. */
  panes: PaneFrame[];
  /** The last expansion that can be shown so far. */
  length: number;
  recording: boolean;
  /** Null unless the problem is a graph. */
  estimates: EstimateReport | null;
  /** For a node or a board, by state. */
  names: Record<number, string>;
  /** Left out while it stays the same. */
  ground?: Picture;
  board: Board | null;
}

/** A guess at what a search expands next. The states are as they stood when it was made. */
export interface Guess {
  picked: StateView;
  next: StateView;
  right: boolean;
}

/** Cell sizes, in CSS pixels, from which more detail is shown. */
export const DETAIL = {
  diagram: 14,
  diagramTotals: 20,
  diagramValues: 33,
  cellLines: 18,
  rangeCosts: 22,
  fieldValues: 36,
  searchTotals: 28,
  searchValues: 44,
  arrowSpacing: 20,
} as const;

/** The most that a figure shows: cells a side, boards in a tree, and boards along a path. */
export const FIGURE = { side: 32, treeBoards: 40, pathBoards: 48 } as const;
