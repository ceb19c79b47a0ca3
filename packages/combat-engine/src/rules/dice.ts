/** Any source of die rolls. */
export interface Dice {
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number;
}

/** A chance step, described rather than rolled. The bonus and the minimum apply to each die. */
export interface Throw {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
  readonly minimum: number;
}

export function throwOf(count: number, sides: number, bonus = 0, minimum = 1): Throw {
  return { count, sides, bonus, minimum };
}

export function dieValue(description: Throw, face: number): number {
  return Math.max(description.minimum, face + description.bonus);
}

export function rollTotal(description: Throw, dice: Dice): number {
  let total = 0;
  for (let die = 0; die < description.count; die++)
    total += dieValue(description, dice.roll(description.sides));
  return total;
}
