// What the operators of expressions mean. Play, the solver and the bounds all go through this.
import type { Operator } from "../story.ts";

/** The operators that take two values. */
export type Binary = Exclude<Operator, "not" | "pick">;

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

/** What an operator can give, at most, of two values in these ranges. */
export function rangeAfter(operator: Binary, a: Range, b: Range): Range {
  const furthest = (range: Range): number => Math.max(-range[0], range[1]);
  if (operator === "mod") return [Math.min(0, b[0]), Math.max(0, b[1])];
  if (operator === "/" && b[0] <= 0) return [-furthest(a), furthest(a)];
  if (!["+", "-", "*", "/", "min", "max"].includes(operator)) return [0, 1];
  const corners = a.flatMap((x) => b.map((y) => operate(operator, x, y)));
  return [Math.min(...corners), Math.max(...corners)];
}
