import type { Expression, Operator, Story } from "@pelikone/combat-engine/story";

type Leaf = Exclude<Expression, { type: "operation" }>;

/** Words to use in place of the format's own. */
export interface ExpressionWords {
  operators?: Partial<Record<Operator, string>>;
  leaf?: (leaf: Leaf) => string | undefined;
}

/** From the loosest. An operator that is in none is written as a function. */
const LEVELS: Operator[][] = [
  ["or"],
  ["and"],
  ["not"],
  ["=", "!=", "<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "mod"],
];
const COMPARING = 3;

function leafText(leaf: Leaf, { scenes }: Story): string {
  if (leaf.type === "number") return String(leaf.value);
  if (leaf.type === "dice") return `${leaf.count}d${leaf.sides}`;
  if (leaf.type === "visited") return `visited ${scenes[leaf.scene]?.name}`;
  return leaf.type === "initial" ? `initial ${leaf.name}` : leaf.name;
}

/** An expression with no more brackets than it needs. */
export function expressionText(whole: Expression, story: Story, words: ExpressionWords = {}): string {
  function written(expression: Expression, loosest: number): string {
    if (expression.type !== "operation") return words.leaf?.(expression) ?? leafText(expression, story);
    const { operator, of } = expression;
    const word = words.operators?.[operator] ?? operator;
    const level = LEVELS.findIndex((operators) => operators.includes(operator));
    if (level < 0) return `${word}(${of.map((each) => written(each, 0)).join(", ")})`;
    const [first, ...rest] = of as [Expression, ...Expression[]];
    if (operator === "-" && rest.length === 0) return `-${written(first, LEVELS.length)}`;
    const text =
      operator === "not"
        ? `${word} ${written(first, LEVELS.length)}`
        : [
            written(first, level === COMPARING ? level + 1 : level),
            ...rest.map((each) => written(each, level + 1)),
          ].join(` ${word} `);
    return level < loosest ? `(${text})` : text;
  }
  return written(whole, 0);
}
