// Measurements as people read them.

export function formatMeasure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function formatTime(ms: number): string {
  if (ms < 1) return `${formatMeasure(Math.round(ms * 10_000) / 10)}\u00a0µs`;
  return ms < 1000 ? `${formatMeasure(ms)}\u00a0ms` : `${formatMeasure(ms / 1000)}\u00a0s`;
}

/** "+4.2%" for a ratio of 1.042. */
export function formatChange(ratio: number): string {
  return (ratio - 1)
    .toLocaleString("en", { style: "percent", signDisplay: "exceptZero", maximumFractionDigits: 1 })
    .replace("-", "−");
}
