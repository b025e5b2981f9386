export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const usesTouch = (): boolean => matchMedia("(pointer: coarse)").matches;
