// The inner loops of the solver. `cells[at + k * stride]` goes with `weights[k]`.

/** The weighted sum for k from `from` up to `to`. */
export function weightedSum(
  weights: Float64Array,
  cells: Float64Array,
  at: number,
  stride: number,
  from: number,
  to: number,
): number {
  let sum = 0;
  for (let k = from, index = at + from * stride; k < to; k++, index += stride)
    sum += (weights[k] as number) * (cells[index] as number);
  return sum;
}

/** The weighted sums at four neighbouring places, into `out[to]` onwards. Together they cost little more than one. */
export function fourWeightedSums(
  weights: Float64Array,
  cells: Float64Array,
  at: number,
  stride: number,
  count: number,
  out: Float64Array,
  to: number,
): void {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  if (stride === 1) {
    let a = cells[at] as number;
    let b = cells[at + 1] as number;
    let c = cells[at + 2] as number;
    for (let k = 0; k < count; k++) {
      const weight = weights[k] as number;
      const d = cells[at + k + 3] as number;
      first += weight * a;
      second += weight * b;
      third += weight * c;
      fourth += weight * d;
      a = b;
      b = c;
      c = d;
    }
  } else {
    for (let k = 0, index = at; k < count; k++, index += stride) {
      const weight = weights[k] as number;
      first += weight * (cells[index] as number);
      second += weight * (cells[index + 1] as number);
      third += weight * (cells[index + 2] as number);
      fourth += weight * (cells[index + 3] as number);
    }
  }
  out[to] = first;
  out[to + 1] = second;
  out[to + 2] = third;
  out[to + 3] = fourth;
}

/** Adds `amount`, shared out by the first `count` weights. */
export function spread(
  weights: Float64Array,
  cells: Float64Array,
  at: number,
  stride: number,
  count: number,
  amount: number,
): void {
  for (let k = 0, index = at; k < count; k++, index += stride)
    cells[index] = (cells[index] as number) + (weights[k] as number) * amount;
}
