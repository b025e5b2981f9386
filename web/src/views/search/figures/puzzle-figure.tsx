// A search of the puzzle: its tree while that is small, and after that the boards along its path.
import type { JSX } from "preact";
import type { Point, StateView } from "#wasm/engine.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import { FIGURE, type FigureData } from "../../../worker/protocol.ts";
import { numberingOf } from "../graph/numbers.ts";
import { baseline, COLOURS, fillOf } from "./paper.ts";
import { conditionKeys, type Drawn, lineKey } from "./Sheet.tsx";

const TILE = 22;
const BOARD = 3 * TILE;
/** What a board takes, with its numbers and the gaps around it. */
const SLOT = { width: 100, height: 124 };
const NUMBERS_HEIGHT = 22;
const BOARDS_IN_A_ROW = 8;

function Board({ board, state, pane }: { board: string; state: StateView; pane: Pane }): JSX.Element {
  const [working, key] = numberingOf(pane).of(state);
  return (
    <>
      {[...board].map((tile, place) => {
        const [x, y] = [((place % 3) - 1.5) * TILE, Math.floor(place / 3) * TILE];
        return (
          <g key={tile}>
            <rect
              x={x}
              y={y}
              width={TILE}
              height={TILE}
              fill={tile === "0" ? COLOURS.wall : fillOf(state)}
              stroke={COLOURS.wall}
            />
            {tile !== "0" && (
              <text x={x + TILE / 2} y={baseline(y + TILE / 2, 14)} font-size={14}>
                {tile}
              </text>
            )}
          </g>
        );
      })}
      <text y={baseline(BOARD + NUMBERS_HEIGHT / 2, 13)} font-size={13} fill={COLOURS.parent}>
        {working}
        <tspan font-weight={700}>{key}</tspan>
      </text>
    </>
  );
}

/** By state, in slots. Leaves take a column each, and a parent goes over the middle of its children. */
function treeOf(states: StateView[]): Map<number, Point> {
  const slots = new Map<number, Point>();
  let leaves = 0;
  function place(state: number, y: number): number {
    const children = states.filter((child) => child.parent === state && child.state !== state);
    const columns = children.map((child) => place(child.state, y + 1));
    const x = columns.length > 0 ? (Math.min(...columns) + Math.max(...columns)) / 2 : leaves++;
    slots.set(state, { x, y });
    return x;
  }
  for (const { state, parent } of states) if (state === parent) place(state, 0);
  return slots;
}

export function puzzleFigure(pane: Pane, { states, boards, path, seen, result }: FigureData): Drawn {
  const isTree = seen <= FIGURE.treeBoards;
  const inRows = states.map(({ state }, index): [number, Point] => [
    state,
    { x: index % BOARDS_IN_A_ROW, y: Math.floor(index / BOARDS_IN_A_ROW) },
  ]);
  const slots = isTree ? treeOf(states) : new Map(inRows);
  const topOf = (state: number): Point => {
    const { x = 0, y = 0 } = slots.get(state) ?? {};
    return { x: (x + 0.5) * SLOT.width, y: y * SLOT.height + 1 };
  };
  const link = ({ state, parent }: StateView): JSX.Element | null => {
    const [from, to] = [topOf(parent), topOf(state)];
    if (!isTree) return <path d={`M${to.x - BOARD / 2 - 14},${to.y + BOARD / 2 - 6}l9,6l-9,6Z`} fill={COLOURS.path} />;
    const [stroke, width] = path.includes(state) ? [COLOURS.path, 3] : [COLOURS.edge, 1.5];
    return (
      <path d={`M${from.x},${from.y + BOARD + NUMBERS_HEIGHT}L${to.x},${to.y}`} stroke={stroke} stroke-width={width} />
    );
  };
  const way = result ? "Path" : "Way to the last board expanded";
  const cut = path.length > states.length ? `, its last ${states.length} boards of ${path.length}` : "";
  return {
    width: (Math.max(0, ...[...slots.values()].map(({ x }) => x)) + 1) * SLOT.width,
    height: Math.max(0, ...[...slots.values()].map(({ y }) => y)) * SLOT.height + BOARD + NUMBERS_HEIGHT,
    body: states.map((state) => (
      <g key={state.state}>
        {state.parent !== state.state && link(state)}
        <g transform={`translate(${topOf(state.state).x} ${topOf(state.state).y})`}>
          <Board board={boards[state.state] ?? ""} state={state} pane={pane} />
        </g>
      </g>
    )),
    keys: [
      ...conditionKeys(states),
      ...(path.length > 1 ? [lineKey(way + cut, COLOURS.path, 3)] : []),
      { label: numberingOf(pane).legend },
    ],
  };
}
