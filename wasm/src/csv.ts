export type CsvValue = string | number | boolean | null;

function fieldOf(value: CsvValue): string {
  if (typeof value === "number") return String(Number(value.toFixed(6)));
  if (typeof value !== "string") return String(value ?? "");
  // A spreadsheet would run such text as a formula, even in quotes.
  const inert = /^\s*[=+\-@]/.test(value) ? `'${value}` : value;
  return `"${inert.replaceAll('"', '""')}"`;
}

/** The columns are the keys of the first record. */
export function toCsv(records: Record<string, CsvValue>[]): string {
  const columns = Object.keys(records[0] ?? {});
  const lines = records.map((record) => columns.map((column) => fieldOf(record[column] ?? null)).join());
  return `${[columns.join(), ...lines].join("\r\n")}\r\n`;
}
