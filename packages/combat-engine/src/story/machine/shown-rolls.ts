// Rolls a formula in a reader's sight: which dice fell how, and what they were against. Nothing hidden is told.

import type { State } from "@pelikone/game-solver";
import type { Dice } from "../../dice.ts";
import type { RollSide } from "../events.ts";
import type { Formula } from "./formula.ts";
import type { Teller } from "./transition.ts";

const COMPARISONS = ["=", "!=", "<", "<=", ">", ">="];

const partsOf = (formula: Formula): Formula[] => [formula, ...formula.parts.flatMap(partsOf)];

/** A comparison with dice in it, or one side's dice less the other's. */
function isContest({ operator = "pick", parts, hasDice }: Formula): boolean {
  return (
    hasDice && (COMPARISONS.includes(operator) || (operator === "-" && parts.every((part) => part.hasDice)))
  );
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
    const isOpen = withTotal && parts.every(({ slot }) => !slot?.hidden);
    return {
      dice: parts.flatMap((part) =>
        (faces.get(part) ?? []).map((face) => ({ sides: part.dice?.sides as number, face })),
      ),
      stats: parts.flatMap((part) =>
        withTotal && part.slot && !part.slot.hidden && part.slot.kind !== "item"
          ? { name: part.slot.name, value: values.get(part) as number }
          : [],
      ),
      total: isOpen ? (values.get(side) as number) : null,
    };
  }

  function show(part: Formula, withTotal: boolean): void {
    if (!part.hasDice || !values.has(part)) return;
    const [left, right] = part.parts as [Formula, Formula];
    if (isContest(part)) {
      const [own, other] = left.hasDice ? [left, right] : [right, left];
      tell.say({ type: "threw", roll: sideOf(own, true), against: sideOf(other, true) });
    } else if (partsOf(part).some(isContest)) for (const inner of part.parts) show(inner, false);
    else {
      const roll = sideOf(part, withTotal);
      if (roll.dice.length > 0) tell.say({ type: "threw", roll, against: null });
    }
  }
  show(formula, hasTotal);
  return result;
}
