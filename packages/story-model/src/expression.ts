// Expressions, and the one walk over them.
import type { Comparison, Operator } from "./operators.ts";

/**
 * A whole number that may be rolled. With a hero, a "stat" may also be hp, cash, potions, level or an attribute. A "chain"
 * is comparisons in a row, as in 2 <= Life <= 4, whose middle is read once. A "local" is a number that is taken or let, or
 * whether an exit was given.
 */
export type Expression =
  | { type: "number"; value: number }
  | { type: "dice"; count: number; sides: number }
  | { type: "stat" | "initial" | "item" | "pack" | "local"; name: string }
  | { type: "table"; name: string; of: Expression[] }
  | { type: "visited"; scene: number }
  | { type: "operation"; operator: Operator; of: Expression[] }
  | { type: "chain"; operators: Comparison[]; of: Expression[] };

export const constant = (value: number): Expression => ({ type: "number", value });
export const operation = (operator: Operator, ...of: Expression[]): Expression => ({
  type: "operation",
  operator,
  of,
});

/** An expression and all that is in it, from left to right. */
export const partsOf = (expression: Expression): Expression[] =>
  "of" in expression ? [expression, ...expression.of.flatMap(partsOf)] : [expression];

export const hasDice = (expression: Expression): boolean =>
  partsOf(expression).some(({ type }) => type === "dice");

/** A chain as its comparisons, joined by "and". They share the parts in the middle. */
export const unchained = ({ operators, of }: Extract<Expression, { type: "chain" }>): Expression =>
  operation("and", ...operators.map((operator, at) => operation(operator, ...of.slice(at, at + 2))));

/** The item whose lack is all that a condition asks for. */
export function lackedItem(condition: Expression): string | undefined {
  const [denied] = condition.type === "operation" && condition.operator === "not" ? condition.of : [];
  return denied?.type === "item" ? denied.name : undefined;
}
