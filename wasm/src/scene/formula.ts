// A heuristic written as arithmetic. It becomes a list of terms that the core evaluates, so it never runs as code.
import jsep from "jsep";
import type { FormulaTerm, HeuristicFault } from "../engine.ts";
import { InputError } from "../errors.ts";
import { quoted } from "../format.ts";
import { LIMITS } from "../limits.ts";

const VARIABLES = ["dx", "dy", "x", "y", "goalX", "goalY"] as const;
const OPERATORS = ["+", "-", "*", "/", "^"] as const;
const FUNCTIONS = ["abs", "sqrt", "min", "max"] as const;
const KNOWN = `${[...VARIABLES, ...FUNCTIONS].join(", ")} and ${OPERATORS.join(" ")}`;

jsep.addBinaryOp("^", 11, true);

/** `index` is where in the text the mistake lies. */
export class FormulaError extends InputError {
  readonly index: number;

  constructor(problem: string, index: number) {
    super(`The formula has a mistake at character ${index + 1}: ${problem}.`);
    this.index = index;
  }
}

function treeOf(text: string): jsep.Expression {
  try {
    // jsep binds a sign tighter than a power, which would make -x^2 positive. Times -1, it binds as usual.
    jsep(text);
    return jsep(text.replace(/(^|[-+*(,])(\s*)-/g, "$1$2-1*"));
  } catch (error) {
    const { description = "it is not arithmetic", index = 0 } = error as { description?: string; index?: number };
    throw new FormulaError(description.toLowerCase(), Math.min(index, text.length));
  }
}

export function parseFormula(text: string): FormulaTerm[] {
  if (text.length > LIMITS.formula) throw new FormulaError(`the limit is ${LIMITS.formula} characters`, LIMITS.formula);
  const term = (op: FormulaTerm["op"], number = 0): FormulaTerm => ({ op, number });
  function known<Word extends string>(words: readonly Word[], word: string): Word {
    const found = words.find((other) => other === word);
    if (found) return found;
    const place = [...text.matchAll(/\w+|[^\w\s]+/g)].find(([token]) => token === word)?.index ?? text.indexOf(word);
    throw new FormulaError(`${quoted(word)} does not belong here. A formula can use ${KNOWN}`, Math.max(place, 0));
  }

  function termsOf(expression: jsep.Expression): FormulaTerm[] {
    const node = expression as jsep.CoreExpression;
    if (node.type === "Literal" && typeof node.value === "number") return [term("number", node.value)];
    if (node.type === "Identifier") return [term(known(VARIABLES, node.name))];
    if (node.type === "BinaryExpression")
      return [...termsOf(node.left), ...termsOf(node.right), term(known(OPERATORS, node.operator))];
    if (node.type === "UnaryExpression")
      return [...termsOf(node.argument), ...(known(["+", "-"], node.operator) === "-" ? [term("negate")] : [])];
    if (node.type === "CallExpression" && node.callee.type === "Identifier") {
      const name = known(FUNCTIONS, String(node.callee.name));
      const takesOne = name === "abs" || name === "sqrt";
      if (takesOne ? node.arguments.length !== 1 : node.arguments.length < 2)
        throw new FormulaError(`${name} takes ${takesOne ? "one value" : "two values or more"}`, text.indexOf(name));
      return node.arguments.flatMap((value, index) => [
        ...termsOf(value),
        ...(takesOne || index > 0 ? [term(name)] : []),
      ]);
    }
    if (text.trim() === "") throw new FormulaError("it is empty", 0);
    const gap = /[\w)]\s+[\w(]/.exec(text);
    if (node.type === "Compound" && gap) throw new FormulaError("an operator is missing", gap.index + 1);
    throw new FormulaError(
      `it is not plain arithmetic. A formula can use ${KNOWN}`,
      Math.max(text.search(/[^\w\s+\-*/^().]/), 0),
    );
  }
  return termsOf(treeOf(text));
}

export function describeFault({ at, value }: HeuristicFault): string {
  const problem = Number.isNaN(value) ? "not a number" : `${Number(value.toPrecision(4))}, which is negative,`;
  return `The heuristic is ${problem} at ${at.x}, ${at.y}.`;
}
