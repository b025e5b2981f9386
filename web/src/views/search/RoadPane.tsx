import type { JSX } from "preact";
import type { Point, StateView } from "#wasm/engine.ts";
import { CITIES, ROADS } from "#wasm/names.ts";
import { drawing } from "../../document/current.ts";
import { hoveredState, leaveState } from "../../document/view.ts";
import { searchFrame } from "../../engine/frames.ts";
import { CLOSED, OPEN, PAPER, PATH, REOPENED } from "../../map/palette.ts";
import { searchClock } from "../../map/playback/search-clock.ts";
import { formatCost, VERDICTS } from "./wording.ts";

const MARGIN = { left: 98, right: 66, top: 62, bottom: 36 };

function colourOf(state: StateView | undefined): string {
  if (!state || state.condition === "unseen") return PAPER;
  if (state.reopened) return REOPENED;
  return state.condition === "open" ? OPEN : CLOSED;
}

const placeOf = (state: number): Point => CITIES[state]?.at ?? { x: 0, y: 0 };
const pointsOf = (states: number[]): string =>
  states.map((state) => `${placeOf(state).x},${placeOf(state).y}`).join(" ");

const PLACES = {
  above: { x: 0, y: -24, anchor: "middle" },
  below: { x: 0, y: 16, anchor: "middle" },
  left: { x: -13, y: -4, anchor: "end" },
  right: { x: 13, y: -4, anchor: "start" },
  belowLeft: { x: -8, y: 13, anchor: "end" },
  belowRight: { x: 8, y: 14, anchor: "start" },
} as const;

/** Where a city's label keeps clear of the roads and of other labels, if that is not to its right. */
const LABELS: Record<string, keyof typeof PLACES> = {
  Arad: "left",
  Bucharest: "belowRight",
  Craiova: "below",
  Drobeta: "left",
  Fagaras: "above",
  Mehadia: "left",
  Neamt: "above",
  Pitesti: "below",
  Sibiu: "belowLeft",
  Timisoara: "left",
  Urziceni: "belowRight",
  Zerind: "left",
};

function viewBox(): string {
  const [xs, ys] = [CITIES.map(({ at }) => at.x), CITIES.map(({ at }) => at.y)];
  const [left, top] = [Math.min(...xs) - MARGIN.left, Math.min(...ys) - MARGIN.top];
  return [left, top, Math.max(...xs) + MARGIN.right - left, Math.max(...ys) + MARGIN.bottom - top].join(" ");
}

export function RoadPane({ index }: { index: number }): JSX.Element {
  const pane = searchFrame.value?.problem === "roads" ? searchFrame.value.panes[index] : undefined;
  const { from, to } = drawing.value.search;
  const handled = pane?.neighbours.slice(0, searchClock.moment.value.neighbours ?? 0) ?? [];
  return (
    <svg
      class="diagram roads"
      text-anchor="middle"
      viewBox={viewBox()}
      role="img"
      aria-label={`The roads of Romania, searched from ${from} to ${to}`}
    >
      {ROADS.map((road) => (
        <polyline key={`${road.from}-${road.to}`} class="road" points={pointsOf([road.from, road.to])} />
      ))}
      <polyline points={pointsOf(pane?.path ?? [])} stroke={PATH} stroke-width={4} />
      <polyline class="way-back" points={pointsOf(pane?.hovered?.path ?? [])} />
      {ROADS.map((road) => {
        const [a, b] = [placeOf(road.from), placeOf(road.to)];
        return (
          <text key={`${road.from}-${road.to}`} class="length" x={(a.x + b.x) / 2} y={(a.y + b.y) / 2}>
            {road.length}
          </text>
        );
      })}
      {CITIES.map(({ name, at }, state) => {
        const seen = pane?.states[state];
        const verdict = handled.find((neighbour) => neighbour.state === state)?.verdict;
        const current = pane?.current?.state === state && !pane.ended;
        const label = PLACES[LABELS[name] ?? "right"];
        return (
          <g
            key={name}
            transform={`translate(${at.x} ${at.y})`}
            onPointerEnter={() => (hoveredState.value = state)}
            onPointerLeave={leaveState}
          >
            {(name === from || name === to) && <circle class="endpoint" r={9.5} />}
            <circle r={current ? 8 : 6} fill={verdict ? VERDICTS[verdict].colour : colourOf(seen)} class="city" />
            {verdict && <text class="sign">{VERDICTS[verdict].sign}</text>}
            <text class="name" x={label.x} y={label.y} text-anchor={label.anchor}>
              {name}
            </text>
            {seen && seen.condition !== "unseen" && (
              <text class="sum" x={label.x} y={label.y} dy="1.2em" text-anchor={label.anchor}>
                {`g ${formatCost(seen.g, "roads")} · f ${formatCost(seen.f, "roads")}`}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
