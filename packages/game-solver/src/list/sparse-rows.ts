// The edges that a listing finds, row by row, in typed arrays that grow.

/** Past this many entries, memory that was needed once is given back rather than used again. */
export const MOST_KEPT: number = 2 ** 16;

export function doubled<Numbers extends Int32Array | Float64Array>(numbers: Numbers): Numbers {
  const more = new (numbers.constructor as new (length: number) => Numbers)(2 * numbers.length);
  more.set(numbers);
  return more;
}

/** A sparse matrix that is written a row at a time. Its memory serves one matrix after another. */
export class SparseRows {
  rows = 0;
  entries = 0;
  first: Int32Array = new Int32Array(64);
  to: Int32Array = new Int32Array(64);
  chance: Float64Array = new Float64Array(64);

  clear(): void {
    this.rows = 0;
    this.entries = 0;
    if (this.to.length > MOST_KEPT) Object.assign(this, new SparseRows());
  }

  add(to: number, chance: number): void {
    if (this.entries === this.to.length) {
      this.to = doubled(this.to);
      this.chance = doubled(this.chance);
    }
    this.to[this.entries] = to;
    this.chance[this.entries++] = chance;
  }

  endRow(): void {
    if (++this.rows === this.first.length) this.first = doubled(this.first);
    this.first[this.rows] = this.entries;
  }

  /** A vector's own entry, plus a row's product with it. */
  dot(row: number, vector: Float64Array): number {
    const { first, to, chance } = this;
    let sum = vector[row];
    for (let at = first[row]; at < first[row + 1]; at++) sum += chance[at] * vector[to[at]];
    return sum;
  }

  scatter(row: number, amount: number, vector: Float64Array): void {
    const { first, to, chance } = this;
    for (let at = first[row]; at < first[row + 1]; at++) vector[to[at]] += amount * chance[at];
  }
}

/** The edges in the order in which the states were found. Endpoint n is written as -1 - n. */
export class FoundEdges extends SparseRows {
  path: Int32Array = new Int32Array(64);
  /** The exit of the state's own rule. */
  option: Int32Array = new Int32Array(64);

  label(path: number, option: number): void {
    if (this.entries === this.path.length) {
      this.path = doubled(this.path);
      this.option = doubled(this.option);
    }
    this.path[this.entries] = path;
    this.option[this.entries] = option;
  }
}
