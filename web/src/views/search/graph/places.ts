// Where a graph's nodes are shown. A large graph is laid out by a worker, since that takes seconds.
import { type Signal, signal } from "@preact/signals";
import type { Point } from "#wasm/engine.ts";
import type { Graph, GraphTrip } from "#wasm/graph/schema.ts";
import { forOneJob } from "../../../engine/one-job.ts";
import { showError } from "../../../ui/toasts.ts";
import { isLarge, layOut } from "./layout.ts";

const laidOut = new WeakMap<Graph, Point[]>();

let latest: { shape: string; places: Signal<Point[] | null>; stop: AbortController } | undefined;

/** Costs and estimates move no node, so graphs that differ only in those share one job. */
function layOutInWorker(trip: GraphTrip): Point[] | null {
  const { nodes, edges } = trip.graph;
  const shape = JSON.stringify([nodes.map(({ name, at }) => [name, at]), edges.map(({ from, to }) => [from, to])]);
  if (latest?.shape !== shape) {
    latest?.stop.abort();
    const [places, stop] = [signal<Point[] | null>(null), new AbortController()];
    latest = { shape, places, stop };
    const worker = new Worker(new URL("./layout-worker.ts", import.meta.url), { type: "module" });
    forOneJob<typeof layOut, Point[]>(worker, (remote) => remote(trip), stop.signal).then(
      (found) => (places.value = found),
      (error) => {
        if (stop.signal.aborted) return;
        // So that "Lay out again" tries again.
        latest = undefined;
        showError("The graph could not be laid out", error);
      },
    );
  }
  return latest.places.value;
}

/** By state. Null until the worker has answered, which is a change of a signal. */
export function placesOf(trip: GraphTrip): Point[] | null {
  const { graph } = trip;
  const known = laidOut.get(graph);
  if (known) return known;
  const placed = graph.nodes.flatMap(({ at }) => at ?? []);
  const places = placed.length === graph.nodes.length ? placed : isLarge(graph) ? layOutInWorker(trip) : layOut(trip);
  if (places) laidOut.set(graph, places);
  return places;
}
