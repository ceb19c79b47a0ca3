// The states in a box: some slots, each within a range. They are numbered, and the first slot runs fastest.
import type { Range, State } from "../game.ts";

/** By slot, the values that a rule tells from the one before. A slot with no set may make any difference. */
export type Cuts = Map<number, Set<number> | undefined>;

export class Points {
  readonly slots: readonly number[];
  readonly count: number;
  private readonly lowest: number[];
  private readonly lengths: number[];

  constructor(slots: readonly number[], rangeOf: (slot: number) => Range) {
    const ranges = slots.map(rangeOf);
    this.slots = slots;
    this.lowest = ranges.map(([lowest]) => lowest);
    this.lengths = ranges.map(([lowest, highest]) => highest - lowest + 1);
    this.count = this.lengths.reduce((product, length) => product * length, 1);
  }

  lowestOf(slot: number): number {
    return this.lowest[this.slots.indexOf(slot)];
  }

  write(point: number, state: State): void {
    const { slots, lowest, lengths } = this;
    for (let at = 0, rest = point; at < slots.length; at++) {
      const length = lengths[at];
      state[slots[at]] = lowest[at] + (rest % length);
      rest = Math.floor(rest / length);
    }
  }

  /** By slot, the values at which the results of the points can differ from those of the value before. Others are left out. */
  cuts(results: readonly unknown[], cuts: Cuts = new Map()): Cuts {
    let stride = 1;
    for (const [at, slot] of this.slots.entries()) {
      for (let point = stride; point < this.count; point++) {
        const step = Math.floor(point / stride) % this.lengths[at];
        if (step === 0 || results[point] === results[point - stride]) continue;
        if (!cuts.has(slot)) cuts.set(slot, new Set());
        cuts.get(slot)?.add(this.lowest[at] + step);
      }
      stride *= this.lengths[at];
    }
    return cuts;
  }
}
