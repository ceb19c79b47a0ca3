import seedrandom from "seedrandom";
import { belowByRejection, checkBound, fillByRolling } from "./bounded.ts";
import type { RandomSource, Rolls } from "./random-source.ts";
import { seedDigits } from "./seed-text.ts";
import { badState, fieldsOf, wholeNumbers } from "./state.ts";

/**
 * seedrandom's own stream for a seed. It repeats a string to fill its key, so "11" and "111" are one stream;
 * the numbers 11 and 111 are two.
 */
export class SeedRandom implements RandomSource {
  private source: seedrandom.StatefulPRNG<seedrandom.State.Arc4>;

  constructor(seed: string | number | bigint) {
    this.source = seedrandom(typeof seed === "string" ? seed : `${seedDigits(seed)}\0`, { state: true });
  }

  /** Resumes from what `toJSON` gave. Bad state throws a TypeError. */
  static fromJSON(state: unknown): SeedRandom {
    const fields = fieldsOf(state, "seedrandom");
    const [i = 0, j = 0] = wholeNumbers([fields.i, fields.j], 2, 255);
    const S = wholeNumbers(fields.S, 256, 255);
    if (new Set(S).size !== 256) badState("S must hold each byte once");
    const generator = new SeedRandom("");
    generator.source = seedrandom("", { state: { i, j, S } });
    return generator;
  }

  nextUint32(): number {
    return this.source.int32() >>> 0;
  }

  random(): number {
    return this.source();
  }

  below(bound: number): number {
    checkBound(bound);
    return belowByRejection(this, bound);
  }

  roll(sides: number): number {
    return this.below(sides) + 1;
  }

  fillRolls<T extends Rolls>(target: T, sides: number): T {
    return fillByRolling(this, target, sides);
  }

  clone(): SeedRandom {
    return SeedRandom.fromJSON(this.toJSON());
  }

  toJSON(): { generator: "seedrandom"; i: number; j: number; S: number[] } {
    const { i, j, S } = this.source.state();
    return { generator: "seedrandom", i, j, S };
  }
}
