// The inner loops of the adventures' solver.

const WINDOW = 8;
/** The room that `correlate` needs past the end of a line. */
export const PADDING: number = 2 * WINDOW;

/**
 * `sums[i] = Σ weights[k] * line[i + k]` for each i below `count`, over the first `length` cells of the line. A window of
 * neighbours is summed at once as it slides, so that each weight and each cell is loaded once for them all.
 */
export function correlate(
  weights: Float64Array,
  line: Float64Array,
  length: number,
  sums: Float64Array,
  count: number,
): void {
  line.fill(0, length, length + PADDING);
  for (let at = 0; at < count; at += WINDOW) {
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    let sum4 = 0;
    let sum5 = 0;
    let sum6 = 0;
    let sum7 = 0;
    let a = line[at];
    let b = line[at + 1];
    let c = line[at + 2];
    let d = line[at + 3];
    let e = line[at + 4];
    let f = line[at + 5];
    let g = line[at + 6];
    for (let k = 0, end = Math.min(weights.length, length - at); k < end; k++) {
      const weight = weights[k];
      const h = line[at + k + 7];
      sum0 += weight * a;
      sum1 += weight * b;
      sum2 += weight * c;
      sum3 += weight * d;
      sum4 += weight * e;
      sum5 += weight * f;
      sum6 += weight * g;
      sum7 += weight * h;
      a = b;
      b = c;
      c = d;
      d = e;
      e = f;
      f = g;
      g = h;
    }
    sums[at] = sum0;
    sums[at + 1] = sum1;
    sums[at + 2] = sum2;
    sums[at + 3] = sum3;
    sums[at + 4] = sum4;
    sums[at + 5] = sum5;
    sums[at + 6] = sum6;
    sums[at + 7] = sum7;
  }
}

/**
 * Rolls one die along a line, in place: each cell becomes the mean over the faces of the cell that the face leads to.
 * The faces lead 0 to `spread` cells on, and those that a minimum holds back lead to 0. The last `spread` cells are spent.
 */
export function movingSum(line: Float64Array, length: number, spread: number, sides: number): void {
  const [held, share] = [sides - spread, 1 / sides];
  let ahead = 0;
  for (let at = 1; at < spread; at++) ahead += line[at];
  for (let at = 0; spread > 0 && at + spread < length; at++) {
    ahead += line[at + spread];
    const sum = held * line[at] + ahead;
    // Rounding can leave a trace below zero.
    line[at] = sum > 0 ? sum * share : 0;
    ahead -= line[at + 1];
  }
}
