import { dieValue, type Throw } from "../dice.ts";

/** `chances[k]` is the chance of the amount `first + k * stride`. The chances may sum to less than 1. */
export interface Distribution {
  readonly first: number;
  readonly stride: number;
  readonly chances: Float64Array;
}

/** A chance this small is dropped. The work budget keeps the sum of such losses far below 1e-9. */
export const NEGLIGIBLE = 1e-18;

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
      for (let k = 0; k < chances.length; k++)
        next[k + shift] = (next[k + shift] as number) + (chances[k] as number) / sides;
    }
    chances = next;
  }
  return { first: count * lowest, stride: 1, chances };
}

export function totalsCost({ count, sides }: Throw): number {
  return (count * sides) ** 2;
}

/** The damage taken, up to `limit`, before a roll with this chance first succeeds. */
export function damageBeforeSuccess(chance: number, damage: number, limit: number): Distribution {
  if (damage === 0)
    return { first: 0, stride: 1, chances: chance > 0 ? Float64Array.of(1) : Float64Array.of() };
  const chances: number[] = [];
  for (let next = chance; next > NEGLIGIBLE && chances.length * damage <= limit; next *= 1 - chance)
    chances.push(next);
  return { first: 0, stride: damage, chances: Float64Array.from(chances) };
}
