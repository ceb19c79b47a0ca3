// An expression as closures over the machine's state: one to roll it, and one to list its chances.

import type { Chances, Meter, State } from "@pelikone/game-solver";
import type { Binary, Comparison, Expression, Range, Table } from "@pelikone/story-model";
import {
  cellIn,
  hasDice,
  isComparison,
  operate,
  picked,
  rangeAfter,
  rangeInTable,
  unchained,
} from "@pelikone/story-model";
import { totalsOf } from "../../battle-odds/distribution.ts";
import { type Dice, throwOf } from "../../rules/dice.ts";
import type { Slot, Slots } from "./slots.ts";

/** Told of each part as it is worked out, and of its value. */
export type RollListener = (part: Formula, value: number) => void;
type Evaluate = (state: State, dice?: Dice) => number;

const CHANCE_STEPS = 60;
const knownDice = new Map<string, Chances>();

export function diceChances(count: number, sides: number, meter?: Meter): Chances {
  const key = `${count}d${sides}`;
  if (!knownDice.has(key)) {
    meter?.spend((count * sides) ** 2);
    const { first, chances } = totalsOf(throwOf(count, sides));
    knownDice.set(key, new Map(Array.from(chances, (chance, index) => [first + index, chance])));
  }
  return knownDice.get(key) as Chances;
}

function addChance(chances: Map<number, number>, total: number, chance: number): void {
  chances.set(total, (chances.get(total) ?? 0) + chance);
}

function combined(
  join: (a: number, b: number) => number,
  left: Chances,
  right: Chances,
  meter: Meter,
): Chances {
  meter.spend(CHANCE_STEPS * left.size * right.size);
  const sums = new Map<number, number>();
  for (const [a, first] of left) {
    for (const [b, second] of right) addChance(sums, join(a, b), first * second);
    meter.borrow(CHANCE_STEPS * sums.size);
  }
  return sums;
}

/** It carries along the chance of each last value with which all has held so far. */
function chained(comparisons: readonly Comparison[], first: Chances, rest: Chances[], meter: Meter): Chances {
  const truths = new Map<number, number>();
  let held = first;
  for (const [index, comparison] of comparisons.entries()) {
    const right = rest[index];
    const next = new Map<number, number>();
    meter.spend(CHANCE_STEPS * held.size * right.size);
    for (const [a, before] of held)
      for (const [b, chance] of right) {
        if (operate(comparison, a, b)) addChance(next, b, before * chance);
        else addChance(truths, 0, before * chance);
      }
    held = next;
  }
  for (const chance of held.values()) addChance(truths, 1, chance);
  return truths;
}

/** Every operation here has two parts, but for `pick` and a chain of `comparisons`. */
export class Formula {
  readonly slot: Slot | undefined;
  readonly operator: Binary | "pick" | "chain" | "table" | undefined;
  readonly table: Table | undefined;
  readonly comparisons: readonly Comparison[];
  readonly parts: readonly Formula[];
  readonly dice: { count: number; sides: number } | undefined;
  readonly hasDice: boolean;
  readonly reads: readonly number[];
  /** Dice are needed only if it has any. */
  readonly value: Evaluate;
  private readonly constant: number;

  constructor(
    what: Partial<Pick<Formula, "slot" | "operator" | "comparisons" | "parts" | "dice" | "table">>,
    constant = 0,
  ) {
    const { slot, operator, comparisons = [], parts = [], dice } = what;
    this.table = what.table;
    this.comparisons = comparisons;
    this.slot = slot;
    // A word from a file compares letter by letter, and the key of an object at once.
    this.operator = operator && (Object.keys({ [operator]: true })[0] as typeof operator);
    this.parts = parts;
    this.dice = dice;
    this.constant = constant;
    this.hasDice = dice !== undefined || parts.some((part) => part.hasDice);
    this.reads = slot ? [slot.index] : [...new Set(parts.flatMap((part) => part.reads))];
    this.value = this.shortcut() ?? this.evaluator(parts.map((part) => part.value));
  }

  get range(): Range {
    return this.rangeIn(({ min, max }) => [min, max]);
  }

  rangeIn(rangeOf: (slot: Slot) => Range): Range {
    const { slot, dice, operator, parts, constant } = this;
    if (slot) return rangeOf(slot);
    if (dice) return [dice.count, dice.count * dice.sides];
    if (!operator) return [constant, constant];
    if (operator === "table")
      return rangeInTable(
        this.table as Table,
        ...(parts.map((part) => part.rangeIn(rangeOf)) as [Range, Range]),
      );
    return operator === "chain"
      ? [0, 1]
      : rangeAfter(
          operator,
          parts.map((part) => part.rangeIn(rangeOf)),
        );
  }

  /** `value`, with a witness. */
  witnessed(witness: RollListener): Evaluate {
    const evaluate = this.evaluator(this.parts.map((part) => part.witnessed(witness)));
    return (state, dice) => {
      const value = evaluate(state, dice);
      witness(this, value);
      return value;
    };
  }

  chances(state: State, meter: Meter): Chances {
    const { dice, operator, parts } = this;
    if (!this.hasDice) return new Map([[this.value(state), 1]]);
    if (dice) return diceChances(dice.count, dice.sides, meter);
    const [first, ...rest] = parts.map((part) => part.chances(state, meter)) as [Chances, Chances];
    if (operator === "chain") return chained(this.comparisons, first, rest, meter);
    if (operator === "table")
      return combined((row, column) => cellIn(this.table as Table, row, column), first, rest[0], meter);
    if (operator !== "pick")
      return combined((a, b) => operate(operator as Binary, a, b), first, rest[0], meter);
    const mixed = new Map<number, number>();
    for (const [n, chance] of first) {
      const one = rest[picked(n, rest.length)];
      meter.spend(CHANCE_STEPS * one.size);
      for (const [total, share] of one) addChance(mixed, total, chance * share);
    }
    return mixed;
  }

  /** Sums, and a stat against a number or another stat, are most of what stories ask. They need few calls or none. */
  private shortcut(): Evaluate | undefined {
    const { operator, parts } = this;
    const [left, right] = parts;
    if (operator === "+" || operator === "-") return this.sum();
    if (
      !operator ||
      !isComparison(operator as Binary) ||
      !left?.slot ||
      !right ||
      right.operator ||
      right.dice
    )
      return undefined;
    const { index } = left.slot;
    const { constant } = right;
    const other = right.slot?.index;
    return other === undefined
      ? (state) => operate(operator as Binary, state[index], constant)
      : (state) => operate(operator as Binary, state[index], state[other]);
  }

  /** The terms stay in their order, which is that of their dice. */
  private sum(): Evaluate {
    const termsOf = (part: Formula, sign: number): { part: Formula; sign: number }[] =>
      part.operator === "+" || part.operator === "-"
        ? part.parts.flatMap((each, at) => termsOf(each, at > 0 && part.operator === "-" ? -sign : sign))
        : [{ part, sign }];
    const all = termsOf(this, 1);
    const constant = all.reduce((sum, { part, sign }) => sum + sign * part.constant, 0);
    const terms = all.flatMap(({ part: { slot, dice, operator, value }, sign }) =>
      slot || dice || operator ? { sign, index: slot?.index ?? -1, value } : [],
    );
    return (state, dice) => {
      let sum = constant;
      for (const { sign, index, value } of terms)
        sum += sign * (index < 0 ? value(state, dice) : state[index]);
      return sum;
    };
  }

  /** A part that cannot change the answer is not read, so its dice are not rolled. */
  private evaluator(parts: Evaluate[]): Evaluate {
    const { slot, dice, operator, constant } = this;
    const [left, right] = parts as [Evaluate, Evaluate];
    if (slot) {
      const { index } = slot;
      return (state) => state[index];
    }
    if (dice) {
      const { count, sides } = dice;
      return (_, source) => {
        let total = 0;
        for (let die = 0; die < count; die++) total += (source as Dice).roll(sides);
        return total;
      };
    }
    if (!operator) return () => constant;
    if (operator === "table")
      return (state, source) => cellIn(this.table as Table, left(state, source), right(state, source));
    if (operator === "pick")
      return (state, source) => parts[1 + picked(left(state, source), parts.length - 1)](state, source);
    if (operator === "chain")
      return (state, source) => {
        let last = left(state, source);
        const holds = this.comparisons.every((comparison, index) => {
          const before = last;
          last = parts[index + 1](state, source);
          return operate(comparison, before, last) === 1;
        });
        return Number(holds);
      };
    if (operator === "and" || operator === "or")
      return (state, source) => {
        const first = left(state, source);
        return operate(operator, first, (first !== 0) === (operator === "or") ? first : right(state, source));
      };
    return (state, source) => operate(operator, left(state, source), right(state, source));
  }
}

export const constantFormula = (value: number): Formula => new Formula({}, value);

/** `scene` is where it stands, which decides what `visited` means. `localOf` finds a name that is taken or let. */
export function formulaOf(
  expression: Expression,
  slots: Slots,
  scene: number,
  localOf = (name: string): Slot => slots.stat(name),
): Formula {
  const partOf = (part: Expression): Formula => formulaOf(part, slots, scene, localOf);
  switch (expression.type) {
    case "number":
      return constantFormula(expression.value);
    case "dice":
      return new Formula({ dice: { count: expression.count, sides: expression.sides } });
    case "stat":
      return new Formula({ slot: slots.stat(expression.name) });
    case "initial":
      return new Formula({ slot: slots.initial.get(expression.name) });
    case "item":
      return new Formula({ slot: slots.item(expression.name) });
    case "pack":
      return new Formula({ slot: slots.loads.get(expression.name) });
    case "local":
      return new Formula({ slot: localOf(expression.name) });
    case "table": {
      const [row, column = constantFormula(0)] = expression.of.map(partOf) as [Formula, Formula?];
      return new Formula({
        operator: "table",
        table: slots.tables.get(expression.name),
        parts: [row, column],
      });
    }
    case "visited":
      return new Formula({ slot: slots.visited.get(expression.scene)?.[expression.scene === scene ? 1 : 0] });
    case "chain": {
      if (!expression.of.slice(1, -1).some(hasDice)) return partOf(unchained(expression));
      const parts = expression.of.map(partOf);
      return new Formula({ operator: "chain", comparisons: expression.operators, parts });
    }
    case "operation": {
      const { operator, of } = expression;
      const parts = of.map(partOf);
      if (operator === "pick") return new Formula({ operator, parts });
      if (operator === "not" || (operator === "-" && parts.length === 1))
        return new Formula({
          operator: operator === "not" ? "=" : "-",
          parts: [constantFormula(0), ...parts],
        });
      return parts.reduce((left, right) => new Formula({ operator, parts: [left, right] }));
    }
  }
}
