import type { Rolls } from "./random-source.ts";

export const TWO_32 = 0x1_0000_0000;

export interface Words {
  nextUint32(): number;
}

/** 53 random bits as a fraction: 27 from one word and 26 from the next. */
export function fraction(words: Words): number {
  return ((words.nextUint32() >>> 5) * 0x400_0000 + (words.nextUint32() >>> 6)) / 0x20_0000_0000_0000;
}

/** `count` random bits, 1 to 53. The first word gives the low bits. */
export function smallBits(words: Words, count: number): number {
  if (count <= 32) return words.nextUint32() >>> (32 - count);
  return words.nextUint32() + (words.nextUint32() >>> (64 - count)) * TWO_32;
}

export function checkBound(bound: number): void {
  if (!Number.isSafeInteger(bound) || bound < 1) {
    throw new RangeError(`a bound or die needs a whole number from 1 to 2^53 - 1, not ${String(bound)}`);
  }
}

function belowWideBound(words: Words, bound: number): number {
  for (;;) {
    const value = smallBits(words, 64 - Math.clz32(bound / TWO_32));
    if (value < bound) return value;
  }
}

/** Draws as many bits as the bound has until they fall below it, so that no result is favoured. */
export function belowByRejection(words: Words, bound: number): number {
  if (bound > 0xffff_ffff) return belowWideBound(words, bound);
  const unused = Math.clz32(bound);
  for (;;) {
    const value = words.nextUint32() >>> unused;
    if (value < bound) return value;
  }
}

/** Refuses a die whose faces the array would silently wrap or clamp. */
export function checkFits(target: Rolls, sides: number): void {
  checkBound(sides);
  if (target.length === 0) return;
  const first = target[0] as number;
  target[0] = sides;
  const fits = target[0] === sides;
  target[0] = first;
  if (!fits) throw new RangeError(`this array cannot hold a roll of ${sides}`);
}

export function fillByRolling<T extends Rolls>(
  dice: { roll(sides: number): number },
  target: T,
  sides: number,
): T {
  checkFits(target, sides);
  for (let index = 0; index < target.length; index++) target[index] = dice.roll(sides);
  return target;
}
