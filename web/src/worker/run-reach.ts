// Pictures what the chosen squad's unit can reach and see from its marker.
import type { Engine, Painter, Plan, Point, RangeView, Squad, World } from "#wasm/engine.ts";
import { moverOfSquad } from "./field-keys.ts";
import { DETAIL, type RunFrame, type RunGround, type RunRequest } from "./frames.ts";

export class ReachPainter {
  readonly #engine: Engine;
  readonly #painter: Painter;
  readonly #world: World;
  /** That of the last picture. It is kept so that a move of the pointer costs no search and no repaint. */
  #range: RangeView | null = null;

  constructor(engine: Engine, painter: Painter, world: World) {
    this.#engine = engine;
    this.#painter = painter;
    this.#world = world;
  }

  dispose(): void {
    this.#range?.delete();
    this.#range = null;
  }

  paint({ squads }: Plan, request: RunRequest): Pick<RunGround, "unitSize" | "range"> {
    const { field, range, fieldOfView, sight } = request;
    this.dispose();
    const squad = field && "squad" in field ? squads.find(({ id }) => id === field.squad) : undefined;
    if (!squad) return { unitSize: 1, range: null };
    const mover = moverOfSquad(this.#engine, squad);
    const unitSize = this.#world.unitSize(mover);
    if (unitSize > 1) this.#painter.tooNarrow(this.#world, mover);
    if (fieldOfView) this.#painter.unseen(this.#world, this.#cellsUnder(squad));
    if (range === null) return { unitSize, range: null };

    const others = squads.filter((other) => other !== squad && other.role === "marcher");
    const blocked = others.flatMap((other) => this.#cellsUnder(other));
    this.#range = new this.#engine.RangeView(this.#world, mover, squad.at, range, blocked);
    const count = this.#painter.range(this.#world, mover, this.#range);
    const costs = sight.cellSize >= DETAIL.rangeCosts ? this.#range.sample(sight.cells) : [];
    return { unitSize, range: { count, costs } };
  }

  /** Null if the cell is out of range. */
  pathTo(end: Point | null): RunFrame["rangePath"] {
    if (!end || !this.#range) return null;
    const [last] = this.#range.sample({ ...end, width: 1, height: 1 });
    return last ? { cells: this.#range.pathTo(end), cost: last.cost } : null;
  }

  #cellsUnder(squad: Squad): Point[] {
    const side = this.#world.unitSize(moverOfSquad(this.#engine, squad));
    const { x, y } = squad.at;
    return Array.from({ length: side * side }, (_, cell) => ({ x: x + (cell % side), y: y + Math.floor(cell / side) }));
  }
}
