// Where the nodes go that nobody has placed. WebCola finds the places at which distances best match the counts of edges.
import { Layout } from "webcola/dist/src/layout.js";
import type { Point } from "#wasm/engine.ts";
import type { Graph, GraphTrip } from "#wasm/graph/schema.ts";
import { apart } from "./geometry.ts";

const EDGE_LENGTH = 100;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export const isLarge = ({ nodes }: Graph): boolean => nodes.length > 100;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Turns it to lie along its longest axis, with `left` to the left of `right`. */
function turned(points: Point[], left: number, right: number): Point[] {
  const middle = { x: mean(points.map(({ x }) => x)), y: mean(points.map(({ y }) => y)) };
  const centred = points.map(({ x, y }) => ({ x: x - middle.x, y: y - middle.y }));
  const [a = middle, b = middle] = [centred[left], centred[right]];
  const [across, down] = [mean(centred.map(({ x, y }) => x * x - y * y)), mean(centred.map(({ x, y }) => 2 * x * y))];
  const axis = Math.atan2(down, across) / 2;
  const way = Math.atan2(b.y - a.y, b.x - a.x);
  const angle = Math.abs(Math.cos(way - axis)) > 0.9 ? way : Math.cos(way - axis) < 0 ? axis + Math.PI : axis;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return centred.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

/** Rises with each pair of edges that cross, and faster with each edge that runs through a node. */
function clutterOf(points: Point[], links: [number, number][]): number {
  const segments = links.flatMap(([from, to]) =>
    points[from] && points[to] ? [[points[from], points[to]] as const] : [],
  );
  const side = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  let clutter = 0;
  for (const [a, b] of segments) {
    clutter += segments.filter(
      ([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0,
    ).length;
    clutter += 6 * points.filter((p) => p !== a && p !== b && apart(a, p) + apart(p, b) < apart(a, b) * 1.08).length;
  }
  return clutter + 4 * points.filter((p) => points.some((q) => p !== q && apart(p, q) < EDGE_LENGTH / 2)).length;
}

function relax(graph: Graph, links: [number, number][], attempt: number): Point[] {
  const [{ nodes }, large] = [graph, isLarge(graph)];
  const pinned = nodes.flatMap(({ at }) => at ?? []);
  const middle =
    pinned.length > 0 ? { x: mean(pinned.map(({ x }) => x)), y: mean(pinned.map(({ y }) => y)) } : { x: 0, y: 0 };
  const bodies = nodes.map(({ at }, index) => {
    // Each attempt starts from another spiral, and none from chance, so that a link looks the same to all.
    const [angle, radius] = [index * GOLDEN_ANGLE * (attempt + 1), (EDGE_LENGTH / 2) * Math.sqrt(index + 1)];
    const start = at ?? { x: middle.x + radius * Math.cos(angle), y: middle.y + radius * Math.sin(angle) };
    return { ...start, fixed: Number(at !== null), width: EDGE_LENGTH * 0.6, height: EDGE_LENGTH * 0.6 };
  });
  new Layout()
    .nodes(bodies)
    .links(links.map(([source, target]) => ({ source, target })))
    .linkDistance(EDGE_LENGTH)
    .size([EDGE_LENGTH * 3, EDGE_LENGTH * 2])
    .handleDisconnected(pinned.length === 0)
    .avoidOverlaps(!large)
    .convergenceThreshold(1e-4)
    .start(60, 0, large ? 0 : 8, 0, false, false);
  return bodies.map(({ x, y }, index) => nodes[index]?.at ?? { x, y });
}

/** A place for each node. Those that have one keep it. */
export function layOut({ graph, from, to }: GraphTrip): Point[] {
  const states = new Map(graph.nodes.map(({ name }, state) => [name, state]));
  const links = graph.edges.map((edge): [number, number] => [states.get(edge.from) ?? 0, states.get(edge.to) ?? 0]);
  const attempts = graph.nodes.length <= 30 && links.length <= 100 ? 12 : 1;
  const tried = Array.from({ length: attempts }, (_, attempt) => relax(graph, links, attempt));
  const clutter = tried.map((points) => (attempts > 1 ? clutterOf(points, links) : 0));
  const best = tried[clutter.indexOf(Math.min(...clutter))] ?? [];
  const free = graph.nodes.every(({ at }) => at === null);
  const points = free ? turned(best, states.get(from) ?? 0, states.get(to) ?? 0) : best;
  return points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}
