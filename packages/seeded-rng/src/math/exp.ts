import { addMultiple, divide, multiply, series, type Wide } from "./double-double.ts";
import { LN_2, wideLog } from "./log.ts";

const STEPS = 64;
const bits = /* @__PURE__ */ new DataView(new ArrayBuffer(8));
const rootsOfTwo: Wide[] = [];

function twoTo(exponent: number): number {
  bits.setInt32(0, (exponent + 1023) << 20);
  return bits.getFloat64(0);
}

const expNearZero = (r: Wide): Wide => series([1, 0], (term, n) => divide(multiply(term, r), [n, 0]));

/** The nearest double to a value times 2^twos. Two steps keep each factor in range. */
function scaled([high, low]: Wide, twos: number): number {
  const [first, second] = [twoTo(twos >> 1), twoTo(twos - (twos >> 1))];
  const result = high * first * second;
  if (twos > -1022) return result;
  // A subnormal result is rounded twice. That goes wrong only at a tie, which `low` breaks.
  const lost = high - result / second / first;
  const isTie = 2 * Math.abs(lost) === Number.MIN_VALUE / second / first;
  return isTie && lost * low > 0 ? result + Math.sign(lost) * Number.MIN_VALUE : result;
}

/** e^x = 2^(steps / 64) e^r, where r is small enough for a short series. */
function wideExp(x: Wide): number {
  if (!(x[0] > -746 && x[0] < 710)) return Math.exp(x[0]);
  const steps = Math.round((x[0] * STEPS) / Math.LN2);
  const row = steps & (STEPS - 1);
  rootsOfTwo[row] ??= expNearZero(addMultiple([0, 0], row / STEPS, LN_2));
  return scaled(
    multiply(rootsOfTwo[row], expNearZero(addMultiple(x, -steps / STEPS, LN_2))),
    (steps - row) / STEPS,
  );
}

/** Correctly rounded. */
export const exp = (x: number): number => wideExp([x, 0]);

/** Correctly rounded, for a base of 0 or more. */
export function pow(base: number, exponent: number): number {
  if (base === 1) return 1;
  // What is left to the engine here is exactly 0, 1, infinite or undefined.
  if (!(base > 0 && Number.isFinite(base) && Math.abs(exponent) < 1e100)) return base ** exponent;
  return wideExp(multiply(wideLog(base), [exponent, 0]));
}
