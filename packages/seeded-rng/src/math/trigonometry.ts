import {
  add,
  addMultiple,
  divide,
  exactSum,
  multiply,
  negated,
  productError,
  roundsSurely,
  series,
  squareRoot,
  sumError,
  type Wide,
} from "./double-double.ts";

/** π / 128: a circle has 256 steps. */
const STEP = [0.02454369260615863, 1.1630542938263323e-14, -2.974201503155198e-27] as const;
/** The sine of each step. Filled at the first use. */
const sines = /* @__PURE__ */ new Float64Array(2 * 256);

/** The series of the sine (which starts with r to the power 1) or the cosine (power 0). */
function taylor(r: Wide, power: 0 | 1): Wide {
  const square = negated(multiply(r, r));
  return series(power === 1 ? r : [1, 0], (term, n) =>
    divide(multiply(term, square), [(2 * n + power) * (2 * n + power - 1), 0]),
  );
}

function fillSines(): void {
  for (let step = 1; step <= 64; step++) {
    const sine = step === 64 ? ([1, 0] as const) : taylor(addMultiple([0, 0], step, STEP), 1);
    for (const at of [step, 128 - step]) {
      sines.set(sine, 2 * at);
      sines.set(negated(sine), 2 * (at + 128));
    }
  }
}

const sineOfStep = (step: number): Wide => [
  sines[2 * (step & 255)] as number,
  sines[2 * (step & 255) + 1] as number,
];

/** sin(x + shift steps), by sin(a + r) = sin a cos r + cos a sin r, where a is the nearest step. */
function wideSine(x: number, shift: number): Wide {
  if (sines[2] === 0) fillSines();
  const steps = Math.round(x * (128 / Math.PI));
  const r = addMultiple([x, 0], -steps, STEP);
  return add(
    multiply(sineOfStep(steps + shift), taylor(r, 0)),
    multiply(sineOfStep(steps + shift + 64), taylor(r, 1)),
  );
}

/** The same in plain doubles, with only the largest terms kept exact. */
function sine(x: number, shift: number): number {
  if (sines[2] === 0) fillSines();
  const steps = (x * (128 / Math.PI) + 0.5) | 0;
  const rough = x - steps * STEP[0];
  const r = rough - steps * STEP[1];
  const rLow = sumError(rough, -steps * STEP[1], r) - steps * STEP[2];
  const at = 2 * ((steps + shift) & 255);
  const ahead = (at + 128) & 511;
  const sinA = sines[at] as number;
  const cosA = sines[ahead] as number;

  const square = r * r;
  const cosTail = square * (-1 / 2 + square * (1 / 24 + square * (-1 / 720 + square / 40320)));
  const sinTail = r * square * (-1 / 6 + square * (1 / 120 + square * (-1 / 5040 + square / 362880)));
  const slope = cosA * r;
  const high = sinA + slope;
  const lost =
    sinA -
    high +
    slope +
    productError(cosA, r, slope) +
    (sines[at + 1] as number) +
    (sines[ahead + 1] as number) * r +
    (cosA - sinA * r) * rLow;
  const low = lost + cosA * sinTail + sinA * cosTail;
  return roundsSurely(high, low, 1.5e-19) ? high + low : wideSine(x, shift)[0];
}

/** Correctly rounded, for an angle from 0 to 2π. */
export const sin = (x: number): number => sine(x, 0);
export const cos = (x: number): number => sine(x, 64);

/** Correctly rounded. Half of the angle has the sine √((1 - x) / 2), and Newton's method finds it. */
export function acos(x: number): number {
  if (!(Math.abs(x) < 1)) return x === 1 ? 0 : x === -1 ? Math.PI : Number.NaN;
  const wanted = squareRoot(exactSum(0.5, -Math.abs(x) / 2));
  let half = wanted[0];
  for (let round = 0; round < 4; round++) half += (wanted[0] - sin(half)) / cos(half);
  const angle = exactSum(2 * half, (2 * add(wanted, negated(wideSine(half, 0)))[0]) / cos(half));
  return (x < 0 ? addMultiple(negated(angle), 128, STEP) : angle)[0];
}
