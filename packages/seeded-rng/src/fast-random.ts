import { belowByRejection, checkBound, checkFits, fillByRolling, fraction, TWO_32 } from "./bounded.ts";
import { mixSeed } from "./mix-seed.ts";
import type { RandomSource, Rolls } from "./random-source.ts";
import { seedDigits } from "./seed-text.ts";
import { badState, fieldsOf, wholeNumbers } from "./state.ts";

/** Up to here, a word times the bound is exact in a double. */
const MAX_SCALED_BOUND = 0x20_0000;

// The hot paths keep to signed 32-bit arithmetic and literal numbers: a bundler turns named constants into
// variables, which the compiler then loads on every call.

function scramble(word: number): number {
  const product = Math.imul(word, 5);
  return Math.imul((product << 7) | (product >>> 25), 9);
}

/** Lemire's method: a word is scaled to the bound, and the few words that would tilt it are drawn again. */
function tilts(word: number, bound: number): boolean {
  return Math.imul(word, bound) >>> 0 < TWO_32 % bound;
}

/** xoshiro128**, for simulation. Each `stream` of a seed is an unrelated sequence, for parallel work. */
export class FastRandom implements RandomSource {
  private a = 0;
  private b = 0;
  private c = 0;
  private d = 0;

  constructor(seed: string | number | bigint, { stream = 0 }: { stream?: number } = {}) {
    if (!Number.isSafeInteger(stream) || stream < 0) {
      throw new RangeError(`a stream is a whole number from 0, not ${String(stream)}`);
    }
    this.load(mixSeed(typeof seed === "string" ? `${stream}"${seed}` : `${stream}#${seedDigits(seed)}`));
  }

  /** Resumes from what `toJSON` gave. Bad state throws a TypeError. */
  static fromJSON(state: unknown): FastRandom {
    const words = wholeNumbers(fieldsOf(state, "xoshiro128**").words, 4, TWO_32 - 1);
    if (words.every((word) => word === 0)) badState("all words are zero");
    const generator = new FastRandom("");
    generator.load(words);
    return generator;
  }

  nextUint32(): number {
    return this.nextWord() >>> 0;
  }

  random(): number {
    return fraction(this);
  }

  below(bound: number): number {
    if ((bound & 0x7fff) !== bound || bound === 0) return this.belowLarge(bound);
    const word = this.nextWord();
    // Bits 16 to 47 of word * bound. Unless the lower half of them is zero, the word cannot tilt.
    const product = (Math.imul(word >>> 16, bound) + (Math.imul(word & 0xffff, bound) >>> 16)) | 0;
    return (product & 0xffff) !== 0 ? product >>> 16 : this.scaleCarefully(word, bound);
  }

  roll(sides: number): number {
    return this.below(sides) + 1;
  }

  fillRolls<T extends Rolls>(target: T, sides: number): T {
    if (sides > MAX_SCALED_BOUND) return fillByRolling(this, target, sides);
    checkFits(target, sides);
    // nextWord and below once more, with the state in registers: that is where the speed comes from.
    const faces = sides | 0;
    const tilted = (TWO_32 % faces) | 0;
    const scale = faces / TWO_32;
    let a = this.a | 0;
    let b = this.b | 0;
    let c = this.c | 0;
    let d = this.d | 0;
    for (let index = 0, length = target.length | 0; index < length; ) {
      const word = scramble(b);
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = (d << 11) | (d >>> 21);
      if (Math.imul(word, faces) >>> 0 >= tilted >>> 0) target[index++] = (((word >>> 0) * scale) | 0) + 1;
    }
    this.load([a, b, c, d]);
    return target;
  }

  clone(): FastRandom {
    return FastRandom.fromJSON(this.toJSON());
  }

  toJSON(): { generator: "xoshiro128**"; words: number[] } {
    return { generator: "xoshiro128**", words: [this.a, this.b, this.c, this.d].map((word) => word >>> 0) };
  }

  private load([a = 0, b = 0, c = 0, d = 0]: Iterable<number>): void {
    this.a = a | 0;
    this.b = b | 0;
    this.c = c | 0;
    this.d = d | 0;
  }

  private nextWord(): number {
    const { a, b } = this;
    const c = this.c ^ a;
    const d = this.d ^ b;
    this.a = a ^ d;
    this.b = b ^ c;
    this.c = c ^ (b << 9);
    this.d = (d << 11) | (d >>> 21);
    return scramble(b);
  }

  private belowLarge(bound: number): number {
    checkBound(bound);
    return bound > MAX_SCALED_BOUND
      ? belowByRejection(this, bound)
      : this.scaleCarefully(this.nextWord(), bound);
  }

  private scaleCarefully(first: number, bound: number): number {
    let word = first;
    while (tilts(word, bound)) word = this.nextWord();
    return (((word >>> 0) * bound) / TWO_32) | 0;
  }
}
