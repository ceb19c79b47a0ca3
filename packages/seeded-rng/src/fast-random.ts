import { belowByRejection, checkBound, checkFits, fillByRolling, fraction, TWO_32 } from "./bounded.ts";
import { mixSeed } from "./mix-seed.ts";
import type { RandomSource, Rolls } from "./random-source.ts";
import { seedDigits } from "./seed-text.ts";
import { badState, fieldsOf, wholeNumbers } from "./state.ts";

/** Up to here, a word times the bound is exact in a double. */
const MAX_SCALED_BOUND = 0x20_0000;
const PER_WORD = 1 / TWO_32;

function scramble(word: number): number {
  const product = Math.imul(word, 5);
  return Math.imul((product << 7) | (product >>> 25), 9) >>> 0;
}

/** xoshiro128**, for simulation. Each `stream` of a seed is an unrelated sequence, for parallel work. */
export class FastRandom implements RandomSource {
  private readonly words: Int32Array;

  constructor(seed: string | number | bigint, { stream = 0 }: { stream?: number } = {}) {
    if (!Number.isSafeInteger(stream) || stream < 0) {
      throw new RangeError(`a stream is a whole number from 0, not ${String(stream)}`);
    }
    this.words = mixSeed(typeof seed === "string" ? `${stream}"${seed}` : `${stream}#${seedDigits(seed)}`);
  }

  /** Resumes from what `toJSON` gave. Bad state throws a TypeError. */
  static fromJSON(state: unknown): FastRandom {
    const words = wholeNumbers(fieldsOf(state, "xoshiro128**").words, 4, TWO_32 - 1);
    if (words.every((word) => word === 0)) badState("all words are zero");
    const generator = new FastRandom("");
    generator.words.set(words);
    return generator;
  }

  nextUint32(): number {
    const words = this.words;
    const a = words[0] as number;
    const b = words[1] as number;
    const c = (words[2] as number) ^ a;
    const d = (words[3] as number) ^ b;
    words[0] = a ^ d;
    words[1] = b ^ c;
    words[2] = c ^ (b << 9);
    words[3] = (d << 11) | (d >>> 21);
    return scramble(b);
  }

  random(): number {
    return fraction(this);
  }

  below(bound: number): number {
    if ((bound | 0) !== bound || bound < 1 || bound > MAX_SCALED_BOUND) {
      checkBound(bound);
      return belowByRejection(this, bound);
    }
    // Lemire's method: scale a word to the bound, and redraw the few words that would tilt it.
    for (;;) {
      const word = this.nextUint32();
      const low = Math.imul(word, bound) >>> 0;
      if (low >= bound || low >= TWO_32 % bound) return (word * bound * PER_WORD) | 0;
    }
  }

  roll(sides: number): number {
    return this.below(sides) + 1;
  }

  fillRolls<T extends Rolls>(target: T, sides: number): T {
    if (sides > MAX_SCALED_BOUND) return fillByRolling(this, target, sides);
    checkFits(target, sides);
    // nextUint32 and below once more, with the state in registers: that is where the speed comes from.
    const { words } = this;
    const faces = sides | 0;
    const tilted = (TWO_32 % faces) | 0;
    const scale = faces * PER_WORD;
    let a = (words[0] as number) | 0;
    let b = (words[1] as number) | 0;
    let c = (words[2] as number) | 0;
    let d = (words[3] as number) | 0;
    for (let index = 0, length = target.length; index < length; ) {
      const word = scramble(b);
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = (d << 11) | (d >>> 21);
      if (Math.imul(word, faces) >>> 0 >= tilted >>> 0) target[index++] = ((word * scale) | 0) + 1;
    }
    words.set([a, b, c, d]);
    return target;
  }

  clone(): FastRandom {
    return FastRandom.fromJSON(this.toJSON());
  }

  toJSON(): { generator: "xoshiro128**"; words: number[] } {
    return { generator: "xoshiro128**", words: Array.from(this.words, (word) => word >>> 0) };
  }
}
