// Rolls a formula in a reader's sight: which dice fell how, and what they were against. A hidden number is told without its name.

import type { State } from "@pelikone/game-solver";
import type { Comparison } from "@pelikone/story-model";
import type { Dice } from "../../rules/dice.ts";
import type { RollSide } from "../events.ts";
import type { Formula } from "./formula.ts";
import type { Teller } from "./transition.ts";

const MIRRORED: Record<Comparison, Comparison> = {
  "=": "=",
  "!=": "!=",
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
};

const partsOf = (formula: Formula): Formula[] => [formula, ...formula.parts.flatMap(partsOf)];

/** The parts of a sum, each with its sign. */
function termsOf(formula: Formula, sign: number): [Formula, number][] {
  const { operator, parts } = formula;
  if (operator !== "+" && operator !== "-") return [[formula, sign]];
  return parts.flatMap((part, index) => termsOf(part, operator === "-" && index > 0 ? -sign : sign));
}

const nameOf = ({ slot }: Formula): string =>
  slot && slot.kind !== "item" && (!slot.hidden || slot.kind === "local") ? slot.name : "";

/** A comparison with dice in it, or one side's dice less the other's. */
function isContest({ operator = "pick", parts, hasDice }: Formula): boolean {
  return hasDice && (operator in MIRRORED || (operator === "-" && parts.every((part) => part.hasDice)));
}

/** Whether a roll tells of more than the hidden stat that it goes into. */
export const concernsTheReader = (formula: Formula): boolean =>
  partsOf(formula).some(
    (part) => (part.slot && !part.slot.hidden) || (isContest(part) && part.operator !== "-"),
  );

/** `hasTotal` if the value of the whole is what the roll comes to. */
export function rollInSight(
  formula: Formula,
  state: State,
  dice: Dice,
  tell: Teller,
  hasTotal: boolean,
): number {
  const values = new Map<Formula, number>();
  const faces = new Map<Formula, number[]>();
  const fallen: number[] = [];
  const noting: Dice = {
    roll(sides) {
      fallen.push(dice.roll(sides));
      return fallen.at(-1) as number;
    },
  };
  const result = formula.witnessed((part, value) => {
    values.set(part, value);
    if (part.dice) faces.set(part, fallen.splice(0));
  })(state, noting);

  function sideOf(side: Formula, withTotal: boolean): RollSide {
    const parts = partsOf(side).filter((part) => values.has(part));
    const added = termsOf(side, 1).flatMap(([term, sign]) => {
      const value = sign * (values.get(term) as number) + 0;
      return term.hasDice || (value === 0 && nameOf(term) === "") ? [] : { name: nameOf(term), value };
    });
    return {
      dice: parts.flatMap((part) =>
        (faces.get(part) ?? []).map((face) => ({ sides: part.dice?.sides as number, face })),
      ),
      stats: withTotal ? added : [],
      total: withTotal ? (values.get(side) as number) : null,
    };
  }
  function showContest({ operator, parts }: Formula): void {
    const [left, right] = parts as [Formula, Formula];
    const [own, other] = left.hasDice ? [left, right] : [right, left];
    const comparison =
      operator === "-"
        ? undefined
        : left.hasDice
          ? (operator as Comparison)
          : MIRRORED[operator as Comparison];
    // To be told which number was not hit would give a secret away.
    const isSecret =
      (comparison === "=" || comparison === "!=") &&
      partsOf(other).some(({ slot }) => slot?.hidden && slot.kind !== "local");
    tell.say({
      type: "threw",
      roll: sideOf(own, true),
      ...(isSecret ? { against: null } : { against: sideOf(other, true), comparison }),
    });
  }
  function show(part: Formula, withTotal: boolean): void {
    if (!part.hasDice || !values.has(part)) return;
    if (isContest(part)) showContest(part);
    else if (partsOf(part).some(isContest)) for (const inner of part.parts) show(inner, false);
    else {
      const roll = sideOf(part, withTotal);
      if (roll.dice.length > 0) tell.say({ type: "threw", roll, against: null });
    }
  }
  show(formula, hasTotal);
  return result;
}
