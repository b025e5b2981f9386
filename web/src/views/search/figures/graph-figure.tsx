import type { EstimateReport } from "#wasm/graph/graph.ts";
import type { GraphTrip } from "#wasm/graph/schema.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import { clamp } from "../../../ui/clamp.ts";
import type { FigureData } from "../../../worker/protocol.ts";
import { GraphPicture } from "../graph/GraphPicture.tsx";
import { boundsOf, geometryOf } from "../graph/geometry.ts";
import { labelsOf } from "../graph/labels.ts";
import { numberingOf, samplesOf } from "../graph/numbers.ts";
import { placesOf } from "../graph/places.ts";
import { COLOURS } from "./paper.ts";
import { conditionKeys, type Drawn, type Key, lineKey } from "./Sheet.tsx";

/** In square pixels. */
const ROOM_FOR_A_NODE = 30_000;

function ringKey(label: string, stroke: string, dash?: string): Key {
  return { label, sample: <circle r={6.5} fill="none" stroke={stroke} stroke-width={2.5} stroke-dasharray={dash} /> };
}

/** Null while the graph is being laid out. */
export function graphFigure(
  trip: GraphTrip,
  pane: Pane,
  data: FigureData,
  estimates: EstimateReport | null,
): Drawn | null {
  const { graph } = trip;
  const places = placesOf(trip);
  if (!places) return null;
  const bounds = boundsOf(places);
  const shape = clamp((bounds.width + 60) / (bounds.height + 60), 0.5, 3);
  const area = Math.max(graph.nodes.length, 6) * ROOM_FOR_A_NODE;
  const size = { width: Math.round(Math.sqrt(area * shape)), height: Math.round(Math.sqrt(area / shape)) };
  const geometry = geometryOf(graph, places, bounds, size, { largestScale: Number.POSITIVE_INFINITY });
  const numbering = numberingOf(pane);
  const labels = labelsOf(graph, geometry, { full: samplesOf(graph, numbering).full });
  const faults = numbering.usesEstimates ? estimates : null;
  return {
    ...size,
    body: <GraphPicture {...{ trip, geometry, labels, numbering, estimates }} search={data} />,
    keys: [
      ringKey("Start", COLOURS.ink),
      ringKey("Goal", COLOURS.goal),
      ...conditionKeys(data.states),
      lineKey("Came by", COLOURS.parent, 2.2),
      ...(data.path.length > 1
        ? [lineKey(data.result ? "Path" : "Way to the last node expanded", COLOURS.path, 4)]
        : []),
      ...(faults?.inadmissible.length ? [ringKey("Inadmissible", COLOURS.fault, "4 2")] : []),
      ...(faults?.inconsistent.length ? [lineKey("Inconsistent", COLOURS.steep, 11)] : []),
      { label: numbering.legend },
    ],
  };
}
