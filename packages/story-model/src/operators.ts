// How operators are written, and what they mean. The parser, play and the solver all go through this.

export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";
/** With one operand, "-" negates. Truth is 1 or 0. */
export type Operator =
  Comparison | "+" | "-" | "*" | "/" | "mod" | "not" | "and" | "or" | "min" | "max" | "pick";
/** Those that take their operands two at a time. */
export type Binary = Exclude<Operator, "not" | "pick">;

/** How tightly operators bind, from the loosest. A function's operands follow it in brackets. */
export const LEVELS = ["or", "and", "not", "comparison", "sum", "product", "function"] as const;

export const LEVEL_OF: Record<Operator, (typeof LEVELS)[number]> = {
  or: "or",
  and: "and",
  not: "not",
  "=": "comparison",
  "!=": "comparison",
  "<": "comparison",
  "<=": "comparison",
  ">": "comparison",
  ">=": "comparison",
  "+": "sum",
  "-": "sum",
  "*": "product",
  "/": "product",
  mod: "product",
  min: "function",
  max: "function",
  pick: "function",
};

export const isComparison = (operator: Operator): operator is Comparison =>
  LEVEL_OF[operator] === "comparison";

export function operate(operator: Binary, a: number, b: number): number {
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "<=":
      return a <= b ? 1 : 0;
    case "=":
      return a === b ? 1 : 0;
    case ">":
      return a > b ? 1 : 0;
    case "<":
      return a < b ? 1 : 0;
    case ">=":
      return a >= b ? 1 : 0;
    case "!=":
      return a !== b ? 1 : 0;
    case "*":
      // Adding 0 turns -0 into 0.
      return a * b + 0;
    case "/":
      return b === 0 ? 0 : Math.floor(a / b) + 0;
    case "mod":
      return b === 0 ? 0 : (((a % b) + b) % b) + 0;
    case "and":
      return a !== 0 && b !== 0 ? 1 : 0;
    case "or":
      return a !== 0 || b !== 0 ? 1 : 0;
    case "min":
      return Math.min(a, b);
    case "max":
      return Math.max(a, b);
  }
}

/** The index that `pick` takes in a list of this length. */
export const picked = (n: number, length: number): number => Math.max(1, Math.min(length, n)) - 1;

export type Range = readonly [lowest: number, highest: number];

function rangeOfTwo(operator: Binary, a: Range, b: Range): Range {
  const corners = a.flatMap((x) => b.map((y) => operate(operator, x, y)));
  const furthest = Math.max(-a[0], a[1]);
  switch (operator) {
    case "+":
    case "-":
    case "*":
    case "min":
    case "max":
      return [Math.min(...corners), Math.max(...corners)];
    case "/":
      return b[0] > 0 ? [Math.min(...corners), Math.max(...corners)] : [-furthest, furthest];
    case "mod":
      return [Math.min(0, b[0]), Math.max(0, b[1])];
    case "=":
    case "!=":
    case "<":
    case "<=":
    case ">":
    case ">=":
    case "and":
    case "or":
      return [0, 1];
  }
}

/** What an operator can give, at most, of operands in these ranges. */
export function rangeAfter(operator: Operator, operands: readonly Range[]): Range {
  const [first, ...rest] = operands as [Range, ...Range[]];
  if (operator === "not") return [0, 1];
  if (operator === "pick") return [Math.min(...rest.flat()), Math.max(...rest.flat())];
  if (operator === "-" && rest.length === 0) return [-first[1], -first[0]];
  return rest.reduce((left, right) => rangeOfTwo(operator, left, right), first);
}
