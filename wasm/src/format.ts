// Numbers as people read them, in the app and on the command line.

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}

/** "1 goal", "2,000 goals". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** The engine counts tenths; people are shown steps. Exact costs get a second decimal. */
export function formatSteps(tenths: number): string {
  const digits = Number.isInteger(tenths) ? 1 : 2;
  return (tenths / 10).toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
