import type { Expression } from "./expression.ts";
import { LEVEL_OF, LEVELS, type Operator } from "./operators.ts";
import type { Story } from "./story.ts";

type Leaf = Exclude<Expression, { of: unknown }>;

/** Words to use in place of the format's own. */
export interface ExpressionWords {
  operators?: Partial<Record<Operator, string>>;
  leaf?: (leaf: Leaf) => string | undefined;
}

function leafText(leaf: Leaf, { scenes }: Story): string {
  if (leaf.type === "number") return String(leaf.value);
  if (leaf.type === "dice") return `${leaf.count}d${leaf.sides}`;
  if (leaf.type === "visited") return `visited ${scenes[leaf.scene]?.name}`;
  return leaf.type === "initial" ? `initial ${leaf.name}` : leaf.name;
}

/** An expression with no more brackets than it needs. */
export function expressionText(whole: Expression, story: Story, words: ExpressionWords = {}): string {
  const wordOf = (operator: Operator): string => words.operators?.[operator] ?? operator;
  function written(expression: Expression, loosest: number): string {
    if (!("of" in expression)) return words.leaf?.(expression) ?? leafText(expression, story);
    if (expression.type === "table")
      return `${expression.name}(${expression.of.map((each) => written(each, 0)).join(", ")})`;
    const [first, ...rest] = expression.of as [Expression, ...Expression[]];
    const operatorAt = (index: number): Operator =>
      expression.type === "chain" ? (expression.operators[index] as Operator) : expression.operator;
    const operator = operatorAt(0);
    const kind = LEVEL_OF[operator];
    const level = LEVELS.indexOf(kind);
    if (kind === "function")
      return `${wordOf(operator)}(${expression.of.map((each) => written(each, 0)).join(", ")})`;
    if (operator === "-" && rest.length === 0) return `-${written(first, LEVELS.length)}`;
    const text =
      operator === "not"
        ? `${wordOf(operator)} ${written(first, LEVELS.length)}`
        : written(first, kind === "comparison" ? level + 1 : level) +
          rest.map((each, index) => ` ${wordOf(operatorAt(index))} ${written(each, level + 1)}`).join("");
    return level < loosest ? `(${text})` : text;
  }
  return written(whole, 0);
}
