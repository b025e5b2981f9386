import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../src/errors.ts";
import { type Command, notify } from "../command.ts";
import { atPath, loadScene, paneOf, RULE_OPTIONS, SEARCH_OPTIONS } from "../input.ts";
import { describeCounts, describeMismatch, loadQueries, runQueries } from "../queries.ts";

interface FileResult {
  file: string;
  map: string;
  queries: number;
  mismatches: number;
  blocked: number;
  ms: number;
}

const MISMATCHES_LISTED = 10;
const QUERY_FILE = /\.scen(\.gz)?$/i;

/** The map named like the query file; else the one that its rows name; else the folder's only one. */
function mapFor(queryFile: string, namedInRows: string, files: string[]): string {
  const maps = files.filter((file) => /\.map(\.gz)?$/i.test(file));
  const stem = queryFile.replace(QUERY_FILE, "");
  const wanted = [stem, `${stem}.map`, namedInRows.split(/[\\/]/).at(-1)].flatMap((name) => [name, `${name}.gz`]);
  const map = wanted.find((name) => name && files.includes(name)) ?? (maps.length === 1 ? maps[0] : undefined);
  if (!map) throw new InputError(`${queryFile}: its map is not in the folder.`);
  return map;
}

export const conformance: Command = {
  summary: "Run every query file in a folder; exit 1 on a wrong length",
  operands: ["FOLDER"],
  options: { every: ["N", "run only every N-th row, as a sample"], ...SEARCH_OPTIONS, ...RULE_OPTIONS },

  async run(args, engine) {
    const folder = args.operand(0);
    const pane = paneOf(args);
    const every = args.number("every", 1, 1_000_000) ?? 1;
    const names = (await atPath(folder, () => readdir(folder))).sort();
    const queryFiles = names.filter((name) => QUERY_FILE.test(name));
    if (queryFiles.length === 0) throw new InputError(`${folder}: the folder has no .scen files.`);

    const files: FileResult[] = [];
    const lines: string[] = [];
    for (const file of queryFiles) {
      notify(`Running ${file}`);
      const { mapPath, rows } = await loadQueries(engine, join(folder, file));
      const map = mapFor(file, mapPath, names);
      const scene = await loadScene(engine, args, join(folder, map));
      const sample = { mapPath, rows: rows.filter((_, index) => index % every === 0) };
      const { queries, mismatches, blocked, ms, notices, outcomes } = runQueries(engine, scene, sample, pane);
      notices.forEach(notify);
      files.push({ file, map, queries, mismatches, blocked, ms });
      const listed = outcomes.filter(({ mismatch }) => mismatch).slice(0, MISMATCHES_LISTED);
      lines.push(`${file}: ${describeCounts({ queries, mismatches })}`, ...listed.map(describeMismatch));
    }

    const total = (key: "queries" | "mismatches" | "blocked"): number =>
      files.reduce((sum, file) => sum + file[key], 0);
    const [queries, mismatches, blocked] = [total("queries"), total("mismatches"), total("blocked")];
    lines.push(`In all: ${describeCounts({ queries, mismatches })}, of which ${blocked} blocked.`);
    // A row that starts or ends in a wall is the file's fault.
    return {
      json: { queries, mismatches, blocked, files },
      lines,
      failed: files.some((file) => file.mismatches > file.blocked),
    };
  },
};
