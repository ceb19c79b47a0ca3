// Weights that are learnt by gradient ascent. Each has a rate of its own, which falls as its gradients add up (AdaGrad).
import { doubled } from "../list/sparse-rows.ts";

/** Keeps a weight that has had few gradients from leaping. */
const INERTIA = 0.5;

export class Weights {
  values: Float64Array = new Float64Array(1024);
  private squares: Float64Array = new Float64Array(1024);
  private readonly blocks = new Map<unknown, number>();
  private used = 0;
  private readonly rate: number;

  constructor(rate: number) {
    this.rate = rate;
  }

  /** Where the block of this name starts. A new one is all 0. */
  blockOf(name: unknown, size: number): number {
    const known = this.blocks.get(name);
    if (known !== undefined) return known;
    while (this.used + size > this.values.length) {
      this.values = doubled(this.values);
      this.squares = doubled(this.squares);
    }
    this.blocks.set(name, this.used);
    this.used += size;
    return this.used - size;
  }

  nudge(at: number, gradient: number): void {
    this.squares[at] += gradient * gradient;
    this.values[at] += (this.rate * gradient) / Math.sqrt(INERTIA + this.squares[at]);
  }

  /** Gives a function that swaps the weights with what they are now. */
  checkpoint(): () => void {
    let other: Float64Array = this.values.slice();
    return () => {
      while (other.length < this.values.length) other = doubled(other);
      [this.values, other] = [other, this.values];
    };
  }

  /** Takes over one of another's blocks, if it has that. */
  adopt(other: Weights, name: unknown, size: number): void {
    const from = other.blocks.get(name);
    if (from === undefined) return;
    const to = this.blockOf(name, size);
    this.values.set(other.values.subarray(from, from + size), to);
    this.squares.set(other.squares.subarray(from, from + size), to);
  }
}
