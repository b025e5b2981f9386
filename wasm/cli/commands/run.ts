import type { FieldBudget } from "../../src/api/types.ts";
import { InputError } from "../../src/errors.ts";
import { counted } from "../../src/format.ts";
import { planOf } from "../../src/scene/rules.ts";
import { worldOf } from "../../src/scene/world.ts";
import { type Command, notify, timed } from "../command.ts";
import { loadScene } from "../input.ts";

function budgetNotice({ bytes, neededBytes, waits }: FieldBudget): string {
  return (
    `The field budget is holding this colony back: work waited ${counted(waits, "time")} for a field that did not fit. ` +
    `The scene's routing.fieldBudget is ${counted(bytes, "byte")}, and its fields so far need ${counted(neededBytes, "byte")}.`
  );
}

/** To a thousandth of a cell; null for a unit that is off the map. */
function pairsOf(positions: Float32Array): ([x: number, y: number] | null)[] {
  const rounded = (index: number): number => Number(positions[index]?.toFixed(3));
  return Array.from({ length: positions.length / 2 }, (_, id) =>
    Number.isNaN(positions[2 * id]) ? null : [rounded(2 * id), rounded(2 * id + 1)],
  );
}

export const run: Command = {
  summary: "Run the scene's units, at 25 ticks to the second",
  operands: ["MAP"],
  options: {
    ticks: ["N", "how long to run"],
    seed: ["N", "for the generator (default: the file's own)"],
    positions: ["", "list where each unit's middle is at the end"],
  },

  async run(args, engine) {
    const ticks = args.number("ticks", 0, 1_000_000_000);
    if (ticks === undefined) throw new InputError("Say how long to run with --ticks N.");
    const seed = args.number("seed", 0, 0xffff_ffff);
    const scene = await loadScene(engine, args);

    const sim = new engine.Simulation(worldOf(engine, scene), { ...planOf(scene), seed: seed ?? scene.seed });
    const ms = timed(() => {
      for (let tick = 0; tick < ticks; tick++) sim.step();
    });
    const squads = scene.squads.flatMap(({ name, role }, index) => {
      const { arrivals, noRoute, clearedAt = null } = sim.report(index);
      return role === "marcher" ? [{ name, arrivals, noRoute, clearedAt }] : [];
    });
    const [units, arrivals, trades, checksum] = [sim.unitCount(), sim.arrivals(), sim.trades(), sim.checksum()];
    const deliveries = sim.deliveries();
    const { peakBytes: peakFieldBytes, neededBytes, budgetWaits } = sim.fieldTotals();
    const fieldBudget: FieldBudget = { bytes: scene.routing.fieldBudget, neededBytes, waits: budgetWaits };
    if (budgetWaits > 0) notify(budgetNotice(fieldBudget));
    const done = `${counted(arrivals, "arrival")}, ${counted(deliveries, "delivery", "deliveries")}`;
    const positions = args.has("positions") ? pairsOf(sim.positions()) : undefined;
    return {
      json: {
        ticks,
        units,
        arrivals,
        deliveries,
        peakFieldBytes,
        fieldBudget,
        trades,
        squads,
        positions,
        checksum,
        ms,
      },
      lines: [
        `Ran ${counted(units, "unit")} for ${counted(ticks, "tick")} in ${ms.toFixed(1)} ms.`,
        `${done} and ${counted(trades, "trade")} of places.`,
        ...squads.map(
          (squad) =>
            `  ${JSON.stringify(squad.name)}: ${counted(squad.arrivals, "arrival")}` +
            (squad.noRoute > 0 ? `, ${squad.noRoute} with no route` : "") +
            (squad.clearedAt === null ? "" : `, cleared at tick ${squad.clearedAt}`),
        ),
        ...(positions ?? []).map((at, id) => `Unit ${id}: ${at?.join(",") ?? "off the map"}`),
        `Checksum ${checksum}`,
      ],
    };
  },
};
