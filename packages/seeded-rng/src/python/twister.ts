import { fraction } from "../bounded.ts";

// The hot paths spell out their numbers: a bundler turns named constants into variables, which cost a load.
export const STATE_WORDS = 624;

function twisted(word: number, next: number, far: number): number {
  return far ^ (((word & 0x80000000) | (next & 0x7fffffff)) >>> 1) ^ (-(next & 1) & 0x9908b0df);
}

/** The Mersenne Twister MT19937, and which Python's ways to follow with it. */
export class Twister {
  readonly words: Int32Array = new Int32Array(STATE_WORDS);
  position: number = STATE_WORDS;
  /** A normal value that waits for the next `gauss()`, or NaN. */
  nextGauss: number = Number.NaN;
  /** 207 for Python 2.7, and so on. */
  readonly release: number;
  readonly python2: boolean;

  constructor(release: number) {
    this.release = release;
    this.python2 = release < 300;
  }

  /** The 2002 initialisation from a key of 32-bit words. */
  seed(key: readonly number[]): void {
    const { words } = this;
    const spreadBefore = (index: number): number => {
      const word = words[index - 1] as number;
      return word ^ (word >>> 30);
    };
    words[0] = 19650218;
    for (let index = 1; index < STATE_WORDS; index++) {
      words[index] = Math.imul(spreadBefore(index), 1812433253) + index;
    }

    let at = 1;
    const stir = (multiplier: number, addend: number): void => {
      words[at] = ((words[at] as number) ^ Math.imul(spreadBefore(at), multiplier)) + addend;
      if (++at < STATE_WORDS) return;
      words.copyWithin(0, STATE_WORDS - 1);
      at = 1;
    };
    for (let step = 0; step < Math.max(STATE_WORDS, key.length); step++) {
      const slot = step % key.length;
      stir(1664525, (key[slot] as number) + slot);
    }
    for (let step = 1; step < STATE_WORDS; step++) stir(1566083941, -at);
    words[0] = 0x80000000;
    this.nextGauss = Number.NaN;
    this.position = STATE_WORDS;
  }

  nextUint32(): number {
    if (this.position >= 624) this.twist();
    let word = this.words[this.position++] as number;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  random(): number {
    return fraction(this);
  }

  /** Each word is renewed from the next one and the one 397 ahead, round the ring of 624. */
  private twist(): void {
    const { words } = this;
    let word = words[0] as number;
    for (let index = 0; index < 623; index++) {
      const next = words[index + 1] as number;
      words[index] = twisted(word, next, words[index < 227 ? index + 397 : index - 227] as number);
      word = next;
    }
    words[623] = twisted(word, words[0] as number, words[396] as number);
    this.position = 0;
  }
}
