// Numbers as people read them, in the app and on the command line.

// Made once, since a close view formats hundreds of numbers a frame.
const PLAIN = new Intl.NumberFormat("en");
const ONE_DECIMAL = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const TWO_DECIMALS = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const SIX_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 6 });

export function formatCount(count: number): string {
  return PLAIN.format(count);
}

/** "1 goal", "2,000 goals". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

/** The engine counts tenths; people are shown steps. Other costs get a second decimal, or three digits below a step. */
export function formatSteps(tenths: number): string {
  return (Number.isInteger(tenths) ? ONE_DECIMAL : Math.abs(tenths) < 10 ? THREE_DIGITS : TWO_DECIMALS).format(
    tenths / 10,
  );
}

/** As formatSteps(), without the ".0" of a whole number. */
export const formatBrief = (tenths: number): string =>
  tenths % 10 === 0 ? formatCount(tenths / 10) : formatSteps(tenths);

export const formatWeight = (weight: number): string => THREE_DIGITS.format(weight);

/** A round number of tenths on a scale, in steps, however small or large it is. */
export const formatScale = (tenths: number): string => SIX_DIGITS.format(tenths / 10);

/** A user's text inside a message: in quotes, on one line, and cut short if long. */
export const quoted = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function formatBytes(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.round(bytes / 2 ** 10)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}
