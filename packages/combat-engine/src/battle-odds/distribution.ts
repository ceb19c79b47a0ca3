import { dieValue, type Throw } from "../rules/dice.ts";

/** `chances[k]` is the chance of the amount `first + k`. The chances may sum to less than 1. */
export interface Distribution {
  readonly first: number;

  readonly chances: Float64Array;
}

/** A battle or a challenge drops a chance this small. The work budget keeps the sum of such losses below 1e-9. */
export const NEGLIGIBLE = 1e-16;

/** The chances without their negligible tail. The first always stays, since a hero can always escape harm. */
export function trimmed(chances: Float64Array): Float64Array {
  return chances.slice(0, Math.max(1, chances.findLastIndex((chance) => chance > NEGLIGIBLE) + 1));
}

export function totalsOf(description: Throw): Distribution {
  const { count, sides } = description;
  const lowest = dieValue(description, 1);
  const spread = dieValue(description, sides) - lowest;
  let chances = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(chances.length + spread);
    for (let face = 1; face <= sides; face++) {
      const shift = dieValue(description, face) - lowest;
      for (let k = 0; k < chances.length; k++) next[k + shift] = next[k + shift] + chances[k] / sides;
    }
    chances = next;
  }
  return { first: count * lowest, chances };
}
