import { writeFile } from "node:fs/promises";
import type { RowOutcome } from "../../src/engine.ts";
import { counted, formatCount, quoted } from "../../src/format.ts";
import { lastPart } from "../../src/level/names.ts";
import { titleOfFile } from "../../src/scene/opened.ts";
import { DEFAULT_PANE } from "../../src/scene/search.ts";
import { type Command, notify } from "../command.ts";
import { atPath, loadScene, paneOf, RULE_OPTIONS, SEARCH_OPTIONS } from "../input.ts";
import { describeMismatch, loadQueries, type QueryRun, runQueries } from "../queries.ts";

const MISMATCHES_LISTED = 20;

/** It holds numbers and fixed words alone, so nothing needs quoting. */
function toCsv(run: QueryRun, best: QueryRun): string {
  const header = "line,bucket,startX,startY,goalX,goalY,expected,status,cost,optimum,expanded,mismatch,ms";
  const rows = run.outcomes.map(({ row, status, cost, expanded, mismatch, ms }, index) => {
    const costs = status === "found" ? [cost.toFixed(6), best.outcomes[index]?.cost.toFixed(6)] : ["", ""];
    const query = [row.line, row.bucket, row.start.x, row.start.y, row.goal.x, row.goal.y, row.length];
    return [...query, status, ...costs, expanded, mismatch, ms.toFixed(4)].join(",");
  });
  return `${[header, ...rows].join("\n")}\n`;
}

function describe(run: QueryRun, blocked: RowOutcome[], ratio: number): string[] {
  const { outcomes, optimal, ms, prepareMs } = run;
  const solved = `${formatCount(run.solved)} of ${counted(run.queries, "query", "queries")}`;
  const differing = outcomes.filter(({ mismatch, status }) => mismatch && optimal && status !== "blocked");
  const unlisted = differing.length - MISMATCHES_LISTED;
  const time = `${ms.toFixed(1)} ms, after ${prepareMs.toFixed(1)} ms of preparation`;
  return [
    `Solved ${solved}, with ${counted(run.mismatches, "mismatch", "mismatches")}.`,
    ...[...blocked, ...differing.slice(0, MISMATCHES_LISTED)].map(describeMismatch),
    ...(unlisted > 0 ? [`  and ${formatCount(unlisted)} more; --csv lists every row`] : []),
    `Total cost ${run.totalCost.toFixed(3)} steps${optimal ? "" : `, ${ratio.toFixed(4)} times the grid optimum`}.`,
    `Expanded ${counted(run.expanded, "node")} in ${time}.`,
  ];
}

export const scen: Command = {
  summary: "Run a Moving AI query file, and check its lengths",
  operands: ["MAP", "SCEN"],
  options: { csv: ["FILE", "write a row for each query"], ...SEARCH_OPTIONS, ...RULE_OPTIONS },

  async run(args, engine) {
    const pane = paneOf(args);
    const scene = await loadScene(engine, args);
    const scenario = await loadQueries(engine, args.operand(1));
    const run = runQueries(engine, scene, scenario, pane);
    // The file's lengths may be for other rules, so the optimum is found afresh.
    const best = run.optimal ? run : runQueries(engine, scene, scenario, DEFAULT_PANE);
    const csv = args.text("csv");
    if (csv !== undefined) await atPath(csv, () => writeFile(csv, toCsv(run, best)));

    const { outcomes, notices, optimal, ...summary } = run;
    notices.forEach(notify);
    const [named, given] = [lastPart(scenario.mapPath), lastPart(args.operand(0))];
    if (run.mismatches > 0 && titleOfFile(named) !== titleOfFile(given)) {
      notify(`The queries may be for another map: they name ${quoted(named)}.`);
    }
    const ratio = best.totalCost > 0 ? run.totalCost / best.totalCost : 1;
    const blocked = outcomes.filter(({ status }) => status === "blocked");
    const blockedLines = blocked.map(({ row }) => row.line);
    return { json: { ...summary, blockedLines, ratio }, lines: describe(run, blocked, ratio) };
  },
};
