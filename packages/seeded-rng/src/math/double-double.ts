// Numbers of about 104 bits, as the sum of two doubles. Only + - * / and sqrt are used, which every engine rounds alike.

/** The first is the nearest double, and the second is what is left. */
export type Wide = readonly [high: number, low: number];

/** What rounding lost in `sum = a + b`. */
export function sumError(a: number, b: number, sum: number): number {
  const partOfB = sum - a;
  return a - (sum - partOfB) + (b - partOfB);
}

/** The first 26 bits. A product of two such numbers is exact. */
export function upperHalf(value: number): number {
  const spread = value * 134217729;
  return spread - (spread - value);
}

/** What rounding lost in `product = a * b`. */
export function productError(a: number, b: number, product: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  return aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

export const exactSum = (a: number, b: number): Wide => [a + b, sumError(a, b, a + b)];
export const negated = (a: Wide): Wide => [-a[0], -a[1]];

export function add(a: Wide, b: Wide): Wide {
  const highs = exactSum(a[0], b[0]);
  const lows = exactSum(a[1], b[1]);
  const most = exactSum(highs[0], highs[1] + lows[0]);
  return exactSum(most[0], most[1] + lows[1]);
}

export function multiply(a: Wide, b: Wide): Wide {
  const product = a[0] * b[0];
  return exactSum(product, productError(a[0], b[0], product) + (a[0] * b[1] + a[1] * b[0]));
}

export function divide(a: Wide, b: Wide): Wide {
  const first = a[0] / b[0];
  return exactSum(first, add(a, multiply([-first, 0], b))[0] / b[0]);
}

export function squareRoot(a: Wide): Wide {
  const root = Math.sqrt(a[0]);
  return exactSum(root, add(a, multiply([-root, 0], [root, 0]))[0] / (2 * root));
}

/** Adds `count` times a constant that is given in three parts, of which the first two have bits to spare. */
export function addMultiple(to: Wide, count: number, parts: readonly [number, number, number]): Wide {
  return parts.reduce((sum: Wide, part) => add(sum, multiply([count, 0], [part, 0])), to);
}

/** Sums a series until its terms no longer matter. `next` makes term `n` from the one before. */
export function series(first: Wide, next: (term: Wide, n: number) => Wide): Wide {
  let sum = first;
  for (let n = 1, term = first; Math.abs(term[0]) > 1e-33 * Math.abs(sum[0]); n++) {
    term = next(term, n);
    sum = add(sum, term);
  }
  return sum;
}

/** Whether all values within `share` of `high + low` round to one double. If not, the slow way must decide. */
export function roundsSurely(high: number, low: number, share: number): boolean {
  return high + (low + high * share) === high + (low - high * share);
}
