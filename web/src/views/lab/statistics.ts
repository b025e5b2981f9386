export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: number[]): number => sum(values) / values.length;

export function median(values: number[]): number {
  const middle = (values.length - 1) / 2;
  return mean(values.toSorted((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1));
}

/** The standard deviation of a sample, which takes two values or more. */
export function deviation(values: number[]): number | null {
  if (values.length < 2) return null;
  const centre = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}
