import {
  add,
  addMultiple,
  divide,
  exactSum,
  multiply,
  productError,
  roundsSurely,
  series,
  sumError,
  upperHalf,
  type Wide,
} from "./double-double.ts";

export const LN_2 = [0.6931471805728506, -1.2905320270053736e-11, -2.3407938865678234e-23] as const;

const bits = /* @__PURE__ */ new DataView(new ArrayBuffer(8));
/** For each 128th from 1 to 2: a short number near its inverse, and minus the logarithm of that. Filled as needed. */
const table = /* @__PURE__ */ new Float64Array(3 * 129);

/** log m = 2 (s + s³/3 + s⁵/5 + …), where s = (m - 1) / (m + 1). */
function logNearOne(m: number): Wide {
  const s = divide([m - 1, 0], exactSum(m, 1));
  const square = multiply(s, s);
  return series([2 * s[0], 2 * s[1]], (term, n) =>
    divide(multiply(multiply(term, square), [2 * n - 1, 0]), [2 * n + 1, 0]),
  );
}

/** For a finite number above 0. */
export function wideLog(x: number): Wide {
  let [m, twos] = [x, 0];
  for (; m > Math.SQRT2; twos++) m /= 2;
  for (; m < Math.SQRT1_2; twos--) m *= 2;
  return addMultiple(logNearOne(m), twos, LN_2);
}

function fillRow(row: number): void {
  const inverse = Math.round(256 / (1 + row / 128)) / 256;
  // Past 1.5 the number counts as half as large, so that nothing cancels just below 1.
  const [high, low] = logNearOne(row > 64 ? 2 * inverse : inverse);
  table.set([inverse, -high, -low], 3 * row);
}

/** The natural logarithm, correctly rounded: a table and a short series decide nearly always, and `wideLog` otherwise. */
export function log(x: number): number {
  if (!(x > 1e-300 && x < 1e300)) return x > 0 && Number.isFinite(x) ? wideLog(x)[0] : Math.log(x);
  bits.setFloat64(0, x);
  const top = bits.getInt32(0);
  bits.setInt32(0, (top & 0xfffff) | 0x3ff00000);
  const m = bits.getFloat64(0);
  const row = ((top & 0xfffff) + 0x1000) >> 13;
  const twos = (top >> 20) - 1023 + (row > 64 ? 1 : 0);
  if (table[3 * row] === 0) fillRow(row);
  const inverse = table[3 * row] as number;
  const ofRow = table[3 * row + 1] as number;

  // r = m * inverse - 1 is below 2^-7, and both of its parts are exact.
  const mHigh = upperHalf(m);
  const rHigh = mHigh * inverse - 1;
  const rLow = (m - mHigh) * inverse;
  const r = rHigh + rLow;
  const square = r * r;
  const tail =
    square *
    r *
    (1 / 3 - r / 4 + square * (1 / 5 - r / 6 + square * (1 / 7 - r / 8 + square * (1 / 9 - r / 10))));
  const whole = twos * LN_2[0];
  const first = whole + ofRow;
  const second = first + r;
  const high = second - square / 2;
  const lost =
    sumError(whole, ofRow, first) +
    sumError(first, r, second) +
    (second - high - square / 2) +
    sumError(rHigh, rLow, r) * (1 - r) -
    productError(r, r, square) / 2;
  const low = lost + (table[3 * row + 2] as number) + twos * (LN_2[1] + LN_2[2]) + tail;
  return roundsSurely(high, low, 1e-19) ? high + low : wideLog(x)[0];
}

export function log2(x: number): number {
  return x > 0 && Number.isFinite(x) ? divide(wideLog(x), addMultiple([0, 0], 1, LN_2))[0] : Math.log2(x);
}

/** log(1 + x), for x from 0 to 1. */
export function log1p(x: number): number {
  const [high, low] = exactSum(1, x);
  return add(wideLog(high), [low / high, 0])[0];
}
