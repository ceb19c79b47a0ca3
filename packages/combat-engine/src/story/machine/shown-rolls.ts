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

type Term = [part: Formula, sign: number];

/** The parts of a sum. */
function termsOf(formula: Formula, sign = 1): Term[] {
  const { operator, parts } = formula;
  if (operator !== "+" && operator !== "-") return [[formula, sign]];
  return parts.flatMap((part, index) => termsOf(part, operator === "-" && index > 0 ? -sign : sign));
}

const nameOf = ({ slot }: Formula): string =>
  slot && slot.kind !== "item" && (!slot.hidden || slot.kind === "local") ? slot.name : "";

/** Of a sum that takes dice from dice, however it is bracketed: the terms before those that are taken, and the rest turned round. */
function rivalsIn(sum: Formula): [own: Term[], other: Term[]] | undefined {
  const terms = termsOf(sum);
  const at = terms.findIndex(([term, sign]) => sign < 0 && term.hasDice);
  const own = terms.slice(0, Math.max(0, at));
  return own.some(([term]) => term.hasDice)
    ? [own, terms.slice(at).map(([term, sign]) => [term, -sign])]
    : undefined;
}

const comparesDice = ({ operator = "pick", hasDice }: Formula): boolean => hasDice && operator in MIRRORED;
const isContest = (formula: Formula): boolean => comparesDice(formula) || rivalsIn(formula) !== undefined;

/** Whether a roll tells of more than the hidden stat that it goes into. */
export const concernsTheReader = (formula: Formula): boolean =>
  partsOf(formula).some((part) => (part.slot && !part.slot.hidden) || comparesDice(part));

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

  function sideOf(terms: Term[], withTotal: boolean): RollSide {
    const worthOf = ([term, sign]: Term): number => sign * (values.get(term) as number) + 0;
    const added = terms.flatMap((each) => {
      const name = nameOf(each[0]);
      return each[0].hasDice || (worthOf(each) === 0 && name === "") ? [] : { name, value: worthOf(each) };
    });
    return {
      dice: terms
        .flatMap(([term]) => partsOf(term))
        .flatMap((part) =>
          (faces.get(part) ?? []).map((face) => ({ sides: part.dice?.sides as number, face })),
        ),
      stats: withTotal ? added : [],
      total: withTotal ? terms.reduce((sum, each) => sum + worthOf(each), 0) : null,
    };
  }
  function showComparison({ operator, parts }: Formula): void {
    const [left, right] = parts as [Formula, Formula];
    const [own, other] = left.hasDice ? [left, right] : [right, left];
    const comparison = left.hasDice ? (operator as Comparison) : MIRRORED[operator as Comparison];
    // To be told which number was not hit would give a secret away.
    const isSecret =
      (comparison === "=" || comparison === "!=") &&
      partsOf(other).some(({ slot }) => slot?.hidden && slot.kind !== "local");
    tell.say({
      type: "threw",
      roll: sideOf(termsOf(own), true),
      ...(isSecret ? { against: null } : { against: sideOf(termsOf(other), true), comparison }),
    });
  }
  function show(part: Formula, withTotal: boolean): void {
    if (!part.hasDice || !values.has(part)) return;
    const rivals = rivalsIn(part);
    if (rivals) tell.say({ type: "threw", roll: sideOf(rivals[0], true), against: sideOf(rivals[1], true) });
    else if (comparesDice(part)) showComparison(part);
    else if (partsOf(part).some(isContest)) for (const inner of part.parts) show(inner, false);
    else {
      const roll = sideOf(termsOf(part), withTotal);
      if (roll.dice.length > 0) tell.say({ type: "threw", roll, against: null });
    }
  }
  show(formula, hasTotal);
  return result;
}
