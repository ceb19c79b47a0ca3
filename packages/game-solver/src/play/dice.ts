import type { Dice } from "../game.ts";

/** A Weyl sequence, scrambled. The same seed gives the same figures everywhere. */
export function seededDice(seed: number): Dice {
  // Neighbouring seeds start far apart in the sequence.
  let count = Math.imul(seed, 0x2c1b3c6d) ^ (seed << 13);
  return {
    roll(sides) {
      count = (count + 0x9e3779b9) | 0;
      const mixed = Math.imul(count ^ (count >>> 16), 0x21f0aaad);
      const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
      return 1 + Math.floor((((again ^ (again >>> 15)) >>> 0) / 2 ** 32) * sides);
    },
  };
}

/** Dice that mostly show their lowest or their highest face, to find what is rare. */
export const wildDice = (dice: Dice): Dice => ({
  roll: (sides) => [1, sides, dice.roll(sides)][dice.roll(3) - 1],
});

/** From 0 up to 1. */
export const fractionBy = (dice: Dice): number => (dice.roll(2 ** 30) - 0.5) / 2 ** 30;
