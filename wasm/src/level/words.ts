// What the words in a name suggest: a terrain, a start or a goal.

const COLLISION = /\bcolli[sd]\w*/;
const NEGATION = /\b(no|non|not)\b/;
const WALL = /\b(walls?|solids?|block(s|ed|ers?|ing)?|obstacles?|barriers?|impassable|unwalkable|boundar(y|ies))\b/;
const WATER = /\b(water|rivers?|lakes?|sea|ocean|ponds?)\b/;
const FLOOR = /\b(floors?|ground|grass|land|sand|bridges?|roads?|paths?|walkable|passable|ladders?|stairs)\b/;
const DECORATION = /\b(tops?|shadows?|deco\w*|details?|back\w*|bg|fore\w*|fg|over\w*|above|sky|lights?|camera)\b/;

/** "PlayerStart_2" becomes "player start". */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
}

export function terrainOfName(name: string): string | undefined {
  const words = wordsOf(name);
  if (NEGATION.test(words)) return undefined;
  if (COLLISION.test(words)) return "wall";
  if (DECORATION.test(words)) return undefined;
  return WATER.test(words) ? "water" : WALL.test(words) ? "wall" : undefined;
}

export const isFloor = (name: string): boolean => FLOOR.test(wordsOf(name));
export const isDecoration = (name: string): boolean => DECORATION.test(wordsOf(name));

export type Role = "start" | "goal";

const NOT_A_MARKER = /\b(enem(y|ies)|monsters?|npcs?|boss|cameras?|signs?|buttons?|menus?|screens?|shadows?|lights?)\b/;
/** These say what a marker is wherever they stand in its name: "exit to the cave". */
const [START, GOAL] = [/\bstart(ing)?\b/, /\b(goal|exit|destination)s?\b/];
/** These have other uses, as in "end table", so they count only beside words that add nothing. */
const [BARE_START, BARE_GOAL] = [
  /^((player|hero)( spawn)?|spawn( player| hero)?|entrance|entry)$/,
  /^(player )?(finish|end|target)s?$/,
];
const FILLER_WORDS = [
  "the|of|one|two|main|level|stage|map|game|maze|point|pos|position|location|marker",
  "zone|area|line|flag|trigger|tile|door|portal|character|spawner|red|blue|green|yellow",
].join("|");
const FILLER = new RegExp(String.raw`\b(\w|${FILLER_WORDS})\b|point\b`, "g");

function roleOfName(name: string): Role | undefined {
  const words = wordsOf(name);
  const bare = wordsOf(words.replace(FILLER, ""));
  if (GOAL.test(words) || BARE_GOAL.test(bare)) return "goal";
  return START.test(words) || BARE_START.test(bare) ? "start" : undefined;
}

/** `names` are one thing's, the most telling first. A wall is no marker, whatever else it is called: "wall end". */
export function roleOf(names: string[]): [role: Role, name: string] | undefined {
  if (names.some((name) => terrainOfName(name) === "wall" || NOT_A_MARKER.test(wordsOf(name)))) return undefined;
  const roles = names.map((name) => [roleOfName(name), name]);
  return roles.find((found): found is [Role, string] => found[0] !== undefined);
}
