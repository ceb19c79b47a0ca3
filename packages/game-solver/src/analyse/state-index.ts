// Numbers the states that it is given, each packed into a few words.
import type { Meter } from "../budget.ts";
import type { State, Variable } from "../game.ts";

const WORD_BITS = 31;
/** A variable too wide for a word is kept in two halves. */
const HALF = 2 ** 26;

interface Field {
  readonly slot: number;
  readonly min: number;
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
}

export type Mask = Pick<Packing, "fields" | "wide">;

/** Word 0 holds a tag, such as a place. */
export class Packing {
  readonly slots: readonly number[];
  readonly words: number;
  /** Where the state that is being looked up is packed. */
  readonly key: Int32Array;
  readonly fields: Field[] = [];
  readonly wide: { slot: number; word: number }[] = [];

  constructor(slots: readonly number[], variables: readonly Variable[]) {
    this.slots = slots;
    let words = 1;
    let open = 0;
    let used = WORD_BITS;
    for (const slot of slots) {
      const { min, max } = variables[slot];
      const bits = Math.max(1, Math.ceil(Math.log2(max - min + 1)));
      if (bits > WORD_BITS) {
        this.wide.push({ slot, word: words });
        words += 2;
        continue;
      }
      if (used + bits > WORD_BITS) {
        open = words++;
        used = 0;
      }
      this.fields.push({ slot, min, word: open, shift: used, mask: 2 ** bits - 1 });
      used += bits;
    }
    this.words = words;
    this.key = new Int32Array(words);
  }

  /** The fields of these slots alone. */
  maskOf(slots: readonly number[]): Mask {
    const isKept = ({ slot }: { slot: number }): boolean => slots.includes(slot);
    return { fields: this.fields.filter(isKept), wide: this.wide.filter(isKept) };
  }
}

function hashOf(words: Int32Array, from: number, count: number): number {
  let hash = 0;
  for (let at = from; at < from + count; at++) {
    hash = Math.imul(hash ^ words[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

export class StateIndex {
  count = 0;
  readonly packing: Packing;
  private readonly meter: Meter;
  private words: Int32Array;
  /** Open addressing; each holds an index plus 1. */
  private buckets = new Int32Array(4);

  constructor(packing: Packing, meter: Meter) {
    this.packing = packing;
    this.meter = meter;
    this.words = new Int32Array(2 * packing.words);
    meter.hold(this.bytes);
  }

  get bytes(): number {
    return 300 + 4 * (this.words.length + this.buckets.length);
  }

  /** -1 if it is not there. With a `mask`, only the slots in it count. */
  find(tag: number, state: State, mask: Mask = this.packing): number {
    return this.buckets[this.bucketOf(tag, state, mask)] - 1;
  }

  /** A new state gets the index `count`. */
  add(tag: number, state: State, mask: Mask = this.packing): number {
    if (2 * this.count === this.buckets.length) this.grow();
    const bucket = this.bucketOf(tag, state, mask);
    if (this.buckets[bucket] !== 0) return this.buckets[bucket] - 1;
    const { words: size, key } = this.packing;
    for (let word = 0; word < size; word++) this.words[this.count * size + word] = key[word];
    this.buckets[bucket] = ++this.count;
    return this.count - 1;
  }

  tagOf(index: number): number {
    return this.words[index * this.packing.words];
  }

  /** Writes its slots into `state`, and gives its tag. */
  read(index: number, state: State): number {
    const { words, packing } = this;
    const { fields, wide } = packing;
    const from = index * packing.words;
    for (let at = 0; at < fields.length; at++) {
      const { slot, min, word, shift, mask } = fields[at];
      state[slot] = min + ((words[from + word] >> shift) & mask);
    }
    for (const { slot, word } of wide) state[slot] = words[from + word] + HALF * words[from + word + 1];
    return words[from];
  }

  private bucketOf(tag: number, state: State, { fields, wide }: Mask): number {
    const { words, buckets } = this;
    const { words: size, key } = this.packing;
    for (let word = 1; word < size; word++) key[word] = 0;
    for (let at = 0; at < fields.length; at++) {
      const { slot, min, word, shift, mask } = fields[at];
      key[word] = key[word] | (((state[slot] - min) & mask) << shift);
    }
    for (const { slot, word } of wide) {
      key[word + 1] = state[slot] / HALF;
      key[word] = state[slot] - HALF * key[word + 1];
    }
    key[0] = tag;
    for (let bucket = hashOf(key, 0, size); ; bucket++) {
      bucket &= buckets.length - 1;
      const from = (buckets[bucket] - 1) * size;
      let word = 0;
      while (from >= 0 && word < size && words[from + word] === key[word]) word++;
      if (from < 0 || word === size) return bucket;
    }
  }

  private grow(): void {
    const size = this.packing.words;
    this.meter.hold(4 * (this.words.length + this.buckets.length));
    const words = new Int32Array(2 * this.words.length);
    const buckets = new Int32Array(2 * this.buckets.length);
    words.set(this.words);
    for (let index = 0; index < this.count; index++) {
      let bucket = hashOf(words, index * size, size) & (buckets.length - 1);
      while (buckets[bucket] !== 0) bucket = (bucket + 1) & (buckets.length - 1);
      buckets[bucket] = index + 1;
    }
    this.words = words;
    this.buckets = buckets;
  }
}
