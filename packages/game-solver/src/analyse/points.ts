// The states in a box: some slots, each within a range. They are numbered, and the first slot runs fastest.
import type { Range, State } from "../game.ts";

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

  /** The slots along which the results of the points differ. */
  mattering(results: readonly unknown[]): number[] {
    let nextStride = 1;
    return this.slots.filter((_, at) => {
      const stride = nextStride;
      nextStride *= this.lengths[at];
      return results.some(
        (result, point) => point % nextStride >= stride && result !== results[point - stride],
      );
    });
  }
}
