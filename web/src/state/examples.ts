/** Each is the name of a file in public/examples. */
export const EXAMPLES = [
  { file: "swim-or-walk", title: "Swim or walk?" },
  { file: "bridge", title: "Two crowds, one bridge" },
  { file: "colony", title: "A living colony" },
  { file: "four-ways", title: "Four ways round a lake" },
  { file: "step-by-step", title: "A*, step by step" },
  { file: "jump-points", title: "Jump points and any angle" },
  { file: "reopening", title: "Why nodes reopen" },
  { file: "romania", title: "Arad to Bucharest" },
  { file: "puzzle", title: "The 8-puzzle" },
] as const;
