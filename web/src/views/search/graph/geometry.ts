// Where a graph's nodes and edges fall in a picture of a given size. Lengths are in pixels.
import type { Point, Rect } from "#wasm/engine.ts";
import type { Graph, GraphEdge } from "#wasm/graph/schema.ts";
import { clamp } from "../../../ui/clamp.ts";
import type { Size } from "../../../ui/size.ts";

/** Pixels for each unit of a node's place, so that a graph of two nodes does not fill a screen. */
const LARGEST_SCALE = 2.6;
/** How much more one axis may be scaled than the other. */
const STRETCH = 1.7;
const LONGEST_NAME_INSIDE = 3;

export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function boundsOf(points: Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export interface Curve {
  edge: GraphEdge;
  /** States. */
  from: number;
  to: number;
  /** From 0 at one node's middle to 1 at the other's. */
  at(share: number): Point;
  path: string;
  /** The corners of its arrowhead at `to`, and of one at `from`. */
  heads: [string, string];
}

export interface Geometry extends Size {
  points: Point[];
  curves: Curve[];
  radius: number;
  fontSize: number;
  /** Whether the names are short enough to go inside the nodes. */
  namesInside: boolean;
  /** From the picture back to a node's place. */
  placeAt(point: Point): Point;
}

const pair = ({ x, y }: Point): string => `${x.toFixed(1)},${y.toFixed(1)}`;

function towards(from: Point, to: Point, length: number, aside = 0): Point {
  const whole = apart(from, to) || 1;
  const [x, y] = [(to.x - from.x) / whole, (to.y - from.y) / whole];
  return { x: from.x + x * length - y * aside, y: from.y + y * length + x * aside };
}

function curvesOf({ nodes, edges }: Graph, points: Point[], radius: number): Curve[] {
  const states = new Map(nodes.map(({ name }, state) => [name, state]));
  const keyOf = ({ from, to }: GraphEdge): string => [from, to].sort().join("\n");
  const counts = new Map<string, number>();
  for (const edge of edges) counts.set(keyOf(edge), (counts.get(keyOf(edge)) ?? 0) + 1);
  const head = clamp(radius * 0.75, 6, 12);

  return edges.map((edge) => {
    const [from = 0, to = 0] = [states.get(edge.from), states.get(edge.to)];
    const [a = { x: 0, y: 0 }, b = a] = [points[from], points[to]];
    const length = apart(a, b);
    // One-way edges that share their nodes with another bend to their own right.
    const bend = edge.oneWay && (counts.get(keyOf(edge)) ?? 0) > 1 ? clamp(length * 0.22, 16, 44) : 0;
    const control = towards(a, b, length / 2, bend);
    const headAt = (end: Point): string =>
      [
        [0, 0],
        [head, head * 0.45],
        [head, -head * 0.45],
      ]
        .map(([back = 0, aside]) => pair(towards(end, control, radius + 1 + back, aside)))
        .join(" ");
    const blend = (axis: keyof Point, t: number): number =>
      (1 - t) ** 2 * a[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * b[axis];
    const end = edge.oneWay ? towards(b, control, radius + head / 2) : b;
    return {
      edge,
      from,
      to,
      at: (share) => ({ x: blend("x", share), y: blend("y", share) }),
      path: `M${pair(a)}Q${pair(control)} ${pair(end)}`,
      heads: [headAt(b), headAt(a)],
    };
  });
}

function letteringOf({ nodes }: Graph, area: number): Pick<Geometry, "fontSize" | "namesInside" | "radius"> {
  const room = Math.sqrt(area / Math.max(nodes.length, 6));
  const namesInside = room >= 44 && nodes.every(({ name }) => [...name].length <= LONGEST_NAME_INSIDE);
  const radius = namesInside ? clamp(room / 7.5, 11, 23) : clamp(room / 13, 3, 10);
  return { fontSize: clamp(room / 8.5, 11, 16), namesInside, radius };
}

/** The room that labels need around the nodes. */
function marginOf(graph: Graph, { width, height }: Size): Point {
  const { fontSize, namesInside, radius } = letteringOf(graph, width * height);
  return {
    x: Math.min(fontSize * (namesInside ? 4.5 : 7.5), width * (width < 600 ? 0.09 : 0.13)),
    y: Math.min(radius + fontSize * 2.4, height * 0.1 + radius),
  };
}

/**
 * `bounds` is the part of the plane that is fitted into `box`. A zoom multiplies the picture's size and each point in it,
 * while text and nodes keep a size that can be read.
 */
export function geometryOf(
  graph: Graph,
  places: Point[],
  bounds: Rect,
  box: Size,
  { zoom = 1, largestScale = LARGEST_SCALE } = {},
): Geometry {
  const [width, height] = [Math.floor(box.width * zoom), Math.floor(box.height * zoom)];
  const { fontSize, namesInside, radius } = letteringOf(graph, width * height);
  const margin = marginOf(graph, box);
  const fit = (space: number, extent: number): number => zoom * clamp(space / (extent || 1), 1e-6, largestScale);
  const [across, down] = [fit(box.width - 2 * margin.x, bounds.width), fit(box.height - 2 * margin.y, bounds.height)];
  const scale = { x: Math.min(across, down * STRETCH), y: Math.min(down, across * STRETCH) };
  const middle = { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
  const inside = (at: number, extent: number): number => clamp(at, radius + 4, extent - radius - 4);
  const points = places.map(({ x, y }) => ({
    x: inside(width / 2 + (x - middle.x) * scale.x, width),
    y: inside(height / 2 + (y - middle.y) * scale.y, height),
  }));
  const placeAt = ({ x, y }: Point): Point => ({
    x: clamp(Math.round(middle.x + (inside(x, width) - width / 2) / scale.x), -1e6, 1e6),
    y: clamp(Math.round(middle.y + (inside(y, height) - height / 2) / scale.y), -1e6, 1e6),
  });
  return { width, height, points, curves: curvesOf(graph, points, radius), radius, fontSize, namesInside, placeAt };
}
