// A search on a small map, as a diagram. Arrows keep to a rim around each cell, and text to the inside of that rim.
import type { JSX } from "preact";
import type { Point, StateView } from "#wasm/engine.ts";
import { algorithmInfo, PLAIN_COST } from "#wasm/names.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import { pointOf, searchGoals } from "#wasm/scene/search.ts";
import type { Drawing, FigureData } from "../../../worker/protocol.ts";
import { baseline, COLOURS, fillOf, textWidth } from "./paper.ts";
import { conditionKeys, type Drawn, squareKey } from "./Sheet.tsx";

const CELL = 84;
const RIM = 12;
const INSIDE = CELL - 2 * RIM;
const RULER = 26;
const ARROW = "M5,0L-4,5L-4,-5Z";
const ONE_WAY = ["", "↑", "→", "↓", "←"];

const steps = (tenths: number): string => String(Number((tenths / PLAIN_COST).toFixed(2)));

interface TextProps extends Point {
  text: string;
  size: number;
  /** It shrinks to fit this. */
  room: number;
  anchor?: "start" | "end";
  bold?: boolean;
}

function Text({ x, y, text, size, room, anchor, bold }: TextProps): JSX.Element {
  const fitted = Number(Math.min(size, room / textWidth(text, 1)).toFixed(1));
  return (
    <text x={x} y={baseline(y, fitted)} font-size={fitted} text-anchor={anchor} font-weight={bold ? 700 : undefined}>
      {text}
    </text>
  );
}

function Numbers({ state, pane }: { state: StateView; pane: Pane }): JSX.Element {
  const { usesHeuristic } = algorithmInfo(pane.algorithm);
  const corner = { y: RIM + 6, size: 13, room: INSIDE / 2 - 3 };
  return (
    <>
      {usesHeuristic && <Text {...corner} x={RIM} anchor="start" text={steps(state.g)} />}
      {usesHeuristic && <Text {...corner} x={CELL - RIM} anchor="end" text={steps(state.h)} />}
      <Text x={CELL / 2} y={CELL / 2} size={24} room={INSIDE} bold text={steps(usesHeuristic ? state.f : state.g)} />
    </>
  );
}

/** On the rim, where the line to the parent leaves the cell. */
function ParentArrow({ way, colour }: { way: Point; colour: string }): JSX.Element {
  const reach = (CELL / 2 - RIM / 2 - 0.5) / Math.max(Math.abs(way.x), Math.abs(way.y));
  const [x, y] = [way.x, way.y].map((part) => (CELL / 2 + part * reach).toFixed(1));
  const degrees = Math.round((Math.atan2(way.y, way.x) * 180) / Math.PI);
  return <path d={ARROW} fill={colour} transform={`translate(${x} ${y}) rotate(${degrees})`} />;
}

/** Null for a start, and for a cell that was reached through a portal. */
function wayBack(cell: number, parent: number, { map, rules, portals }: Drawing): Point | null {
  const [here, there] = [pointOf(cell, map), pointOf(parent, map)];
  const shortest = (gap: number, side: number): number =>
    rules.wrap && Math.abs(gap) > side / 2 ? gap - Math.sign(gap) * side : gap;
  const way = { x: shortest(there.x - here.x, map.width), y: shortest(there.y - here.y, map.height) };
  const length = Math.max(Math.abs(way.x), Math.abs(way.y));
  return length === 0 || (length > 1 && portals.length > 0) ? null : way;
}

/** By cell: the words at its foot. */
function notesOf(drawing: Drawing, costs: Uint8Array): string[][] {
  const { map, search, portals } = drawing;
  const notes = Array.from(costs, (): string[] => []);
  const note = ({ x, y }: Point, text: string): unknown => notes[y * map.width + x]?.push(text);
  if (search.start) note(search.start, "start");
  for (const goal of searchGoals(drawing)) note(goal, "goal");
  for (const [index, { from, to, twoWay }] of portals.entries()) {
    note(from, twoWay ? `P${index + 1}` : `P${index + 1} in`);
    note(to, twoWay ? `P${index + 1}` : `P${index + 1} out`);
  }
  for (const [cell, cost] of costs.entries()) {
    if (cost !== 0 && cost !== PLAIN_COST) notes[cell]?.push(`cost ${steps(cost)}`);
    if (cost !== 0 && map.oneWay[cell]) notes[cell]?.push(ONE_WAY[map.oneWay[cell]] ?? "");
  }
  return notes;
}

function meaningOf({ algorithm, weight }: Pane): string {
  const { usesHeuristic, usesWeight, priority } = algorithmInfo(algorithm);
  if (!usesHeuristic) return "Middle: cost so far (g)";
  const f = priority === "estimate" ? "h" : `g + ${usesWeight ? `${weight} × ` : ""}h`;
  return `Corners: cost so far (g), estimate (h). Middle: f = ${f}`;
}

export function gridFigure(drawing: Drawing, pane: Pane, data: FigureData, costs: Uint8Array): Drawn {
  const { map } = drawing;
  const states = new Map(data.states.map((state) => [state.state, state]));
  // Along the path, each cell points to the one before it, even where the search leapt or came from the goal.
  const before = new Map(data.path.map((cell, index) => [cell, data.path[index - 1] ?? cell]));
  const notes = notesOf(drawing, costs);

  const cells = Array.from(costs, (cost, cell) => {
    const { x, y } = pointOf(cell, map);
    const [state, words = []] = [states.get(cell), notes[cell]];
    const way = wayBack(cell, before.get(cell) ?? state?.parent ?? cell, drawing);
    const end = words.includes("start") ? COLOURS.ink : words.includes("goal") ? COLOURS.goal : null;
    const outline = end ?? (before.has(cell) ? COLOURS.path : null);
    return (
      <g key={cell} transform={`translate(${RULER + x * CELL} ${RULER + y * CELL})`}>
        <rect width={CELL} height={CELL} fill={cost === 0 ? COLOURS.wall : fillOf(state)} stroke={COLOURS.rule} />
        {outline && (
          <rect
            x={1.5}
            y={1.5}
            width={CELL - 3}
            height={CELL - 3}
            fill="none"
            stroke={outline}
            stroke-width={end ? 3 : 2}
          />
        )}
        {way && <ParentArrow way={way} colour={before.has(cell) ? COLOURS.path : COLOURS.parent} />}
        {state && <Numbers state={state} pane={pane} />}
        {words.length > 0 && (
          <g fill={end === COLOURS.ink ? COLOURS.paper : COLOURS.ink}>
            <rect
              x={RIM}
              y={CELL - RIM - 15}
              width={INSIDE}
              height={15}
              rx={2}
              fill={end === COLOURS.goal ? "#ffc247" : (end ?? "#dccbb0")}
            />
            <Text
              x={CELL / 2}
              y={CELL - RIM - 7.5}
              size={12}
              room={INSIDE - 4}
              bold={end !== null}
              text={words.join(" ")}
            />
          </g>
        )}
      </g>
    );
  });
  const ruler = (count: number, at: (middle: number) => Point): JSX.Element[] =>
    Array.from({ length: count }, (_, index) => (
      <Text key={index} {...at(RULER + (index + 0.5) * CELL)} size={14} room={RULER} text={String(index)} />
    ));

  return {
    width: RULER + map.width * CELL,
    height: RULER + map.height * CELL,
    body: (
      <>
        <g fill={COLOURS.muted}>{ruler(map.width, (x) => ({ x, y: RULER / 2 }))}</g>
        <g fill={COLOURS.muted}>{ruler(map.height, (y) => ({ x: RULER / 2 - 2, y }))}</g>
        {cells}
      </>
    ),
    keys: [
      ...conditionKeys(data.states),
      ...(costs.includes(0) ? [squareKey("Cannot be entered", COLOURS.wall)] : []),
      { label: "Came from", sample: <path d={ARROW} fill={COLOURS.parent} transform="rotate(180)" /> },
      ...(data.path.length > 1
        ? [squareKey(data.result ? "Path" : "Way to the last cell expanded", COLOURS.paper, COLOURS.path, 2)]
        : []),
      { label: meaningOf(pane) },
      ...drawing.portals
        .slice(0, 8)
        .map(({ cost }, index) => ({ label: `P${index + 1}: a portal that costs ${steps(cost)}` })),
    ],
  };
}
