// Timing, the little statistics that the tables need, and the tables as Markdown.
import { withEarlier } from "./earlier.ts";

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The best time of each piece of work, taken in turn so that a busy machine slows all alike. */
export function bestInTurn<Name extends string>(
  rounds: number,
  works: Record<Name, () => unknown>,
): Record<Name, number> {
  const best: Record<string, number> = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, work] of Object.entries<() => unknown>(works))
      best[name] = Math.min(best[name] ?? Infinity, milliseconds(work));
  }
  return best;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** Whole numbers below a limit, the same every time. */
export function seededRandom(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** A wrong answer ends the run. */
export function check(right: boolean, what: string): void {
  if (!right) throw new Error(`Wrong answer: ${what}.`);
}

export const figure = (value: number): string =>
  Number.isNaN(value) ? "" : value >= 100 ? value.toFixed(0) : value.toPrecision(3);

const isTime = (heading: string): boolean => /\bms\b/.test(heading);

/** The one being printed. */
let table = { title: "", headings: [""] };

/** A number that is not a time is printed with its earlier values, which `name` and the headings identify. */
export function printRow(cells: (string | number)[], name = cells[0]): void {
  const texts = cells.map((cell, column) => {
    if (typeof cell === "string") return cell;
    const heading = table.headings[column] ?? "";
    if (isTime(heading) || Number.isNaN(cell)) return figure(cell);
    return withEarlier(`${table.title} | ${name} | ${heading}`, figure(cell));
  });
  console.log(`| ${texts.join(" | ")} |`);
}

export function printHeadings(title: string, headings: string[]): void {
  table = { title, headings };
  console.log(`\n### ${title}\n`);
  printRow(headings);
  printRow(headings.map(() => "---"));
}

/** A row for each map, and the geometric means of those that count. Times, whose headings say "ms", get no mean. */
export function printByMap<Map extends { name: string; inMean: boolean }>(
  title: string,
  maps: Map[],
  measure: (map: Map) => Record<string, number>,
): void {
  const counted: Record<string, number>[] = [];
  for (const [index, map] of maps.entries()) {
    const row = measure(map);
    if (index === 0) printHeadings(title, ["Map", ...Object.keys(row)]);
    printRow([map.inMean ? `${map.name} \\*` : map.name, ...Object.values(row)], map.name);
    if (map.inMean) counted.push(row);
  }
  if (counted.length < 2) return;
  const meanOf = (heading: string): number => {
    const values = counted.map((row) => row[heading] ?? Number.NaN).filter((value) => !Number.isNaN(value));
    return Math.exp(sum(values.map(Math.log)) / values.length);
  };
  const means = Object.keys(counted[0] ?? {}).map((heading) => (isTime(heading) ? "" : meanOf(heading)));
  const names = maps.filter(({ inMean }) => inMean).map(({ name }) => name);
  printRow(["**Mean**", ...means], `Mean of ${names.sort().join(", ")}`);
}
