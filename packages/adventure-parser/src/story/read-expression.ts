import { type Comparison, type Expression, LEVEL_OF, LEVELS, type Operator } from "@pelikone/story-model";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { Misread } from "./diagnostics.ts";
import { MAX_DEPTH } from "./limits.ts";
import type { Token } from "./tokens.ts";

const levelOf = ({ sign }: Token): string | undefined => LEVEL_OF[sign as Operator];

/** Builds the tree of an expression, and tells `place` where each node stands. A mistake throws a Misread. */
export function readExpression(
  tokens: Token[],
  place: (node: Expression, cell: Cell) => Expression,
): Expression {
  let at = 0;
  let depth = 0;
  const next = (): Token => tokens[at] as Token;
  const take = (): Token => tokens[at++] as Token;
  const operation = ({ sign, cell }: Token, of: Expression[]): Expression =>
    place({ type: "operation", operator: sign as Operator, of }, cell);

  function missing(what: string, hint: string): Misread {
    const { cell } = next();
    const word = tokens.find(({ isAlsoName }) => isAlsoName)?.cell;
    if (word)
      return new Misread(
        "bad-name",
        word,
        `${quoted(word.text)} is a word of expressions, so here it cannot mean the item of that name`,
        "give the item a longer name",
      );
    const where = cell.text === "" ? "at the end" : `before ${quoted(cell.text)}`;
    return new Misread("bad-expression", cell, `${what} is missing ${where}`, hint);
  }

  function expect(sign: string, hint: string): void {
    if (next().sign !== sign) throw missing(quoted(sign), hint);
    at++;
  }

  function nested<Result>(read: () => Result): Result {
    if (++depth > MAX_DEPTH) {
      const message = `the expression nests deeper than the limit of ${MAX_DEPTH}`;
      throw new Misread("too-large", next().cell, message, "work a part of it out first, in a hidden stat");
    }
    const result = read();
    depth--;
    return result;
  }

  function list(word: Token): Expression[] {
    const hint = `write it like ${word.sign === "pick" ? "pick(n, 4, 3, 2)" : `${word.sign ?? word.cell.text}(a, b)`}`;
    expect("(", hint);
    const of = [level(0)];
    if (word.sign === "pick" && next().sign !== ",") throw missing("a list to pick from", hint);
    while (next().sign === "," && take()) of.push(level(0));
    expect(")", "close every bracket");
    return of;
  }

  function operand(): Expression {
    const { value, sign, cell } = next();
    if (value?.type === "table") return place({ ...value, of: nested(() => list(take())) }, cell);
    if (value) return place(value, take().cell);
    if (sign === "+" && take()) return nested(operand);
    if (sign === "-") return operation(take(), [nested(operand)]);
    if (levelOf(next()) === "function") {
      const word = take();
      return operation(
        word,
        nested(() => list(word)),
      );
    }
    if (sign === "(" && take()) {
      const inner = nested(() => level(0));
      expect(")", "close every bracket");
      return inner;
    }
    if (sign !== "initial" && sign !== "visited")
      throw missing(
        "a value",
        sign === "not"
          ? "put brackets round not and what it denies"
          : "write a number, dice, a stat or an item",
      );
    at++;
    const named = next().value;
    if (named?.type !== (sign === "initial" ? "stat" : "visited"))
      throw missing(sign === "initial" ? "a stat" : "a scene", `write its name after ${sign}`);
    at++;
    return place(named.type === "stat" ? { type: "initial", name: named.name } : named, cell);
  }

  function level(index: number): Expression {
    const kind = LEVELS[index];
    if (kind === "function") return operand();
    if (kind === "not")
      return next().sign === "not" ? operation(take(), [nested(() => level(index))]) : level(index + 1);
    let left = level(index + 1);
    if (kind === "comparison") return comparisons(left, () => level(index + 1));
    while (levelOf(next()) === kind) left = operation(take(), [left, level(index + 1)]);
    return left;
  }

  function comparisons(first: Expression, readOperand: () => Expression): Expression {
    const signs: Token[] = [];
    const of = [first];
    while (levelOf(next()) === "comparison") {
      signs.push(take());
      of.push(readOperand());
    }
    const [sign, another] = signs;
    if (!sign) return first;
    if (!another) return operation(sign, of);
    return place({ type: "chain", operators: signs.map((each) => each.sign as Comparison), of }, sign.cell);
  }

  const whole = level(0);
  if (next().sign === ")")
    throw new Misread("bad-expression", next().cell, "this bracket closes nothing", "delete it");
  if (next().sign !== "")
    throw missing("a sign", "join two values with a sign such as + or and, and two settings with a comma");
  return whole;
}
