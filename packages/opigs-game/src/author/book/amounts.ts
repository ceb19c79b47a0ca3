// An expression in words. Its one roll is made first, in a sentence of its own; several are named where they are used.

import type { Expression, Operator } from "@pelikone/adventure-parser/story";
import { constant, isComparison, optionsOf, partsOf, unchained } from "@pelikone/story-model";
import { OPPOSITES } from "../../story/rolls.ts";
import { joined, type Phrase, say, sentence } from "./document.ts";
import type { BookSetting } from "./setting.ts";
import type { Arithmetic } from "./wording.ts";

/** A scene, the list of `anytime` choices, or the start of the game. */
export type Where = number | "anytime" | "start";
type Operation = Extract<Expression, { type: "operation" }>;

const ZERO = constant(0);

function isTruth(expression: Expression, setting: BookSetting): boolean {
  if (expression.type === "item") return !setting.packOf(expression.name);
  if (expression.type === "local") return setting.exits.has(expression.name);
  if (expression.type !== "operation") return expression.type === "visited" || expression.type === "chain";
  return isComparison(expression.operator) || ["and", "or", "not"].includes(expression.operator);
}

/** The parts of an amount that is 0 unless a condition holds. */
export function conditionalAmount(
  expression: Expression,
  setting: BookSetting,
): { amount: Expression; condition: Expression } | undefined {
  if (isTruth(expression, setting)) return { amount: { type: "number", value: 1 }, condition: expression };
  const factors =
    expression.type === "operation" && expression.operator === "*" && expression.of.length === 2
      ? expression.of
      : [];
  const condition = factors.find((factor) => isTruth(factor, setting));
  return condition && { amount: factors.find((each) => each !== condition) as Expression, condition };
}

/** The parts of a product such as 3 * Furs. */
function perItem(expression: Expression): { amount: number; item: string } | undefined {
  const factors = expression.type === "operation" && expression.operator === "*" ? expression.of : [];
  const amount = factors.find((factor) => factor.type === "number");
  const item = factors.find((factor) => factor.type === "item");
  return amount && item?.type === "item" ? { amount: amount.value, item: item.name } : undefined;
}

export class Amounts {
  /** The sentences that roll the dice. */
  readonly rolls: Phrase;
  private readonly setting: BookSetting;
  private readonly scene: Where;
  private readonly dice: Expression[];
  private readonly named = new Set<Expression>();

  /** `scene` is where the expressions stand, which decides what a visit to it means. */
  constructor(setting: BookSetting, scene: Where, ...expressions: Expression[]) {
    const { roll, dice: diceText } = setting.words.amount;
    const dice = expressions.flatMap(partsOf).filter((part) => part.type === "dice");
    this.setting = setting;
    this.scene = scene;
    this.dice = dice;
    this.rolls =
      dice.length === 1 ? dice.flatMap((each) => sentence(roll(diceText(each.count, each.sides)))) : [];
  }

  amount(expression: Expression): Phrase {
    const { setting } = this;
    const words = setting.words.amount;
    const only = conditionalAmount(expression, setting);
    if (only) return say`(${words.ifTrue(this.amount(only.amount), this.condition(only.condition))})`;
    const each = perItem(expression);
    if (each) return words.perItem(each.amount, setting.item(each.item));
    if (expression.type === "number") return say`${expression.value}`;
    if (expression.type === "dice") return say`${this.rollOf(expression)}`;
    if (expression.type === "local") return setting.statName(expression.name);
    if (expression.type === "item") return words.count(setting.item(expression.name));
    if (expression.type === "pack") return words.load(setting.statName(expression.name));
    if (expression.type === "table") {
      const [row, column] = expression.of.map((each) => this.operand(each)) as [Phrase, Phrase?];
      return say`(${words.cell(setting.tableName(expression.name), row, column)})`;
    }
    if (expression.type === "stat") return setting.stat(expression.name);
    if (expression.type === "initial") return words.initial(setting.statName(expression.name));
    return this.calculation(expression as Operation);
  }

  condition(expression: Expression, isTrue = true): Phrase {
    const { setting } = this;
    const words = setting.words.amount;
    if (expression.type === "item")
      return words[setting.isCodeword(expression.name) ? "noted" : "has"](
        setting.item(expression.name),
        isTrue,
      );
    if (expression.type === "local" && setting.exits.has(expression.name))
      return words.hasWay(setting.statName(expression.name), isTrue);
    if (expression.type === "chain") return this.condition(unchained(expression), isTrue);
    if (expression.type === "visited") {
      const ticked = words.ticked(
        setting.boxes.get(expression.scene) as number,
        isTrue,
        expression.scene === this.scene,
      );
      const mayBeThere =
        this.scene === "anytime" &&
        setting.numbers.has(expression.scene) &&
        optionsOf(setting.story, expression.scene).length > 0;
      return mayBeThere ? words.besidesThisVisit(ticked, setting.linkTo(expression.scene)) : ticked;
    }
    const { operator, of } = isTruth(expression, setting)
      ? (expression as Operation)
      : { operator: "!=" as const, of: [expression, ZERO] };
    const [first, second] = of as [Expression, Expression];
    if (operator === "not") return this.condition(first, !isTrue);
    const isCount = first.type === "item" && setting.packOf(first.name) && second.type === "number";
    if (isCount && (operator === ">=" || operator === "<") && second.value > 0) {
      const has = isTrue === (operator === ">=");
      return second.value === 1
        ? this.condition(first, has)
        : words.hasAtLeast(second.value, setting.item(first.name), has);
    }
    if (isComparison(operator))
      return words.compare(this.amount(first), isTrue ? operator : OPPOSITES[operator], this.amount(second));
    const parts = of.map((part) => this.clause(part, isTrue, operator));
    return joined(parts, (operator === "and") === isTrue ? words.and : words.or);
  }

  /** A condition among others, in brackets if it joins its own parts another way. */
  clause(expression: Expression, isTrue: boolean, among: Operator): Phrase {
    const phrase = this.condition(expression, isTrue);
    const isJoined = (part: Expression): boolean =>
      part.type === "chain" ||
      (part.type === "operation" &&
        (part.operator === "not" ? part.of.some(isJoined) : ["and", "or"].includes(part.operator)));
    return isJoined(expression) && (expression as Operation).operator !== among ? say`(${phrase})` : phrase;
  }

  /** In brackets, unless it is one thing or brings its own. Words have no precedence. */
  operand(part: Expression): Phrase {
    const isBare =
      part.type !== "operation" || conditionalAmount(part, this.setting) || this.bracketsItself(part);
    return isBare ? this.amount(part) : say`(${this.amount(part)})`;
  }

  private rollOf(dice: Extract<Expression, { type: "dice" }>): string {
    const words = this.setting.words.amount;
    if (this.dice.length === 1) return words.rolled(dice.count);
    const isNamed = this.named.has(dice);
    this.named.add(dice);
    return words.aRoll(dice.count, dice.sides, isNamed);
  }

  private calculation({ operator, of }: Operation): Phrase {
    const words = this.setting.words.amount;
    const [first, ...rest] = of as [Expression, ...Expression[]];
    if (operator === "pick")
      return say`(${words.pick(
        this.amount(first),
        rest.map((each) => this.amount(each)),
      )})`;
    if (operator === "-" && rest.length === 0)
      return first.type === "number"
        ? say`-${first.value}`
        : this.calculation({ type: "operation", operator, of: [ZERO, first] });
    const isSum = (each: Operator): boolean => each === "+" || each === "-";
    const isRun = isSum(operator) && first.type === "operation" && isSum(first.operator);
    return rest.reduce(
      (left, part, index) =>
        words.arithmetic[operator as Arithmetic](
          index > 0 && !isSum(operator) ? say`(${left})` : left,
          isSum(operator) && perItem(part) ? this.amount(part) : this.operand(part),
        ),
      isRun ? this.amount(first) : this.operand(first),
    );
  }

  private bracketsItself({ operator, of }: Operation): boolean {
    const isNegativeNumber = operator === "-" && of.length === 1 && of[0]?.type === "number";
    return operator === "pick" || isNegativeNumber;
  }
}
