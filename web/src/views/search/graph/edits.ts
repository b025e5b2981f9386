// Edits to the graph. The first one makes Romania the scene's own graph.
import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Point, Rect } from "#wasm/engine.ts";
import { quoted } from "#wasm/format.ts";
import { stateOf } from "#wasm/graph/graph.ts";
import {
  alphabetical,
  type Graph,
  type GraphEdge,
  type GraphNode,
  type GraphTrip,
  nodeName,
} from "#wasm/graph/schema.ts";
import { LIMITS } from "#wasm/limits.ts";
import { drawing } from "../../../document/current.ts";
import { allows, editSearch } from "../../../document/edits.ts";
import { hoveredState } from "../../../document/view.ts";
import { showToast } from "../../../ui/toasts.ts";
import { boundsOf } from "./geometry.ts";
import { placesOf } from "./places.ts";
import { picked, trip, zoom } from "./state.ts";

/** A graph that was edited in the picture keeps the bounds that it had, so that nothing else moves. */
const heldBounds = signal(new WeakMap<Graph, Rect>());

export const shownBounds = (graph: Graph, places: Point[]): Rect => heldBounds.value.get(graph) ?? boundsOf(places);

export function fitGraph(): void {
  heldBounds.value = new WeakMap();
  zoom.value = 1;
}

function apply(changes: Partial<GraphTrip> & { graph: Graph }, gesture?: unknown): void {
  // Estimates that can be edited are no longer straight lines.
  const panes = drawing.value.search.panes.map((pane) =>
    pane.heuristic === "euclidean" ? { ...pane, heuristic: "auto" as const } : pane,
  );
  editSearch({ ...changes, panes }, gesture);
}

/** The nodes, each with the place where it is shown, if it is shown yet. */
function pinned(): GraphNode[] {
  const places = placesOf(trip.value);
  return trip.value.graph.nodes.map((node, state) => ({ ...node, at: places?.[state] ?? node.at }));
}

function change({ from, to, ...parts }: Partial<Graph & Omit<GraphTrip, "graph">>, gesture?: unknown): void {
  const graph = { nodes: alphabetical(parts.nodes ?? pinned()), edges: parts.edges ?? trip.value.graph.edges };
  const places = placesOf(trip.value);
  if (places) heldBounds.value.set(graph, shownBounds(trip.value.graph, places));
  apply({ graph, from: from ?? trip.value.from, to: to ?? trip.value.to }, gesture);
}

function replaceGraph({ graph, from, to }: GraphTrip, gesture?: unknown): void {
  picked.value = hoveredState.value = null;
  apply({ graph, from, to }, gesture);
}

/** Nodes keep the places that they were given, unless the graph has become mostly another. */
export function rewriteGraph({ graph, from, to }: GraphTrip, gesture?: unknown): void {
  const places = new Map(trip.value.graph.nodes.map(({ name, at }) => [name, at]));
  const nodes = graph.nodes.map((node) => ({ ...node, at: places.get(node.name) ?? null }));
  const pairOf = (edge: GraphEdge): string => [edge.from, edge.to].sort().join("\n");
  const pairs = new Set(trip.value.graph.edges.map(pairOf));
  const keepsMost = graph.edges.filter((edge) => pairs.has(pairOf(edge))).length * 2 >= graph.edges.length;
  replaceGraph({ graph: keepsMost ? { ...graph, nodes } : graph, from, to }, gesture);
}

export function newGraph(): void {
  const nodes = [
    { name: "G", h: null, at: { x: 400, y: 0 } },
    { name: "S", h: null, at: { x: 0, y: 0 } },
  ];
  replaceGraph({ graph: { nodes, edges: [] }, from: "S", to: "G" });
}

export function layOutAgain(): void {
  const { nodes, edges } = trip.value.graph;
  apply({ graph: { nodes: nodes.map((node) => ({ ...node, at: null })), edges } });
}

export function editNode(name: string, changes: Partial<Omit<GraphNode, "name">>, gesture?: unknown): void {
  change({ nodes: pinned().map((node) => (node.name === name ? { ...node, ...changes } : node)) }, gesture);
}

/** A to Z, then A2 to Z2, and so on. */
function freeName(graph: Graph): string {
  for (let index = 0; ; index++) {
    const name = String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26) + 1);
    if (stateOf(graph, name) < 0) return name;
  }
}

/** Returns its name, if there was room for it. */
export function addNode(at: Point, gesture?: unknown): string | null {
  const { graph } = trip.value;
  if (!allows(graph.nodes.length + 1, LIMITS.graphNodes, "nodes")) return null;
  const name = freeName(graph);
  change({ nodes: [...pinned(), { name, h: null, at }] }, gesture);
  picked.value = { node: name };
  return name;
}

export function renameNode(name: string, written: string): void {
  const { graph, from, to } = trip.value;
  const next = written.trim().normalize();
  if (next === name) return;
  const fault = stateOf(graph, next) >= 0 ? "is taken" : v.safeParse(nodeName, next).issues?.[0].message;
  if (fault) {
    showToast({ kind: "notice", title: `The name ${quoted(next)} ${fault}` });
    return;
  }
  const renamed = (other: string): string => (other === name ? next : other);
  change({
    nodes: pinned().map((node) => ({ ...node, name: renamed(node.name) })),
    edges: graph.edges.map((edge) => ({ ...edge, from: renamed(edge.from), to: renamed(edge.to) })),
    from: renamed(from),
    to: renamed(to),
  });
  picked.value = { node: next };
}

/** If it was the start or the goal, another node takes that part. The last node stays. */
export function removeNode(name: string): void {
  const { graph, from, to } = trip.value;
  const nodes = pinned().filter((node) => node.name !== name);
  const heir = (other: string): string | undefined => (nodes.find((node) => node.name !== other) ?? nodes[0])?.name;
  if (nodes.length === 0) return;
  picked.value = hoveredState.value = null;
  change({
    nodes,
    edges: graph.edges.filter((edge) => edge.from !== name && edge.to !== name),
    from: from === name ? heir(to) : from,
    to: to === name ? heir(from) : to,
  });
}

/** Whether both lead from one node to another, in the same direction. */
function overlap(a: GraphEdge, b: GraphEdge): boolean {
  return (a.from === b.from && a.to === b.to) || (a.from === b.to && a.to === b.from && !(a.oneWay && b.oneWay));
}

/** If there is already such a way, it is picked instead. */
export function addEdge(from: string, to: string, oneWay: boolean, gesture?: unknown): void {
  const { edges } = trip.value.graph;
  const edge = { from, to, cost: 1, oneWay };
  const known = edges.findIndex((other) => overlap(edge, other));
  if (known < 0 && !allows(edges.length + 1, LIMITS.graphEdges, "edges")) return;
  if (known < 0) change({ edges: [...edges, edge] }, gesture);
  picked.value = { edge: known < 0 ? edges.length : known };
}

/** An edge that is turned takes the place of one that already ran that way. */
export function editEdge(index: number, changes: Partial<GraphEdge>): void {
  const { edges } = trip.value.graph;
  const edge = edges[index] && { ...edges[index], ...changes };
  if (!edge) return;
  const kept = edges.with(index, edge).filter((other) => other === edge || "cost" in changes || !overlap(edge, other));
  change({ edges: kept });
  picked.value = { edge: kept.indexOf(edge) };
}

export function removeEdge(index: number): void {
  picked.value = null;
  change({ edges: trip.value.graph.edges.toSpliced(index, 1) });
}
