// The order of each floating-point operation matters here: it decides the last bit.
import { exp, pow } from "../math/exp.ts";
import { log } from "../math/log.ts";
import { acos, cos, sin } from "../math/trigonometry.ts";
import type { Twister } from "./twister.ts";

const TAU = 2 * Math.PI;
/** sqrt(8 / e), as Python computes it. */
const RATIO_BOUND = 1.7155277699214135;
const LOG_4 = 1.3862943611198906;
/** 1 + log(4.5) */
const CHENG_SQUEEZE = 2.504077396776274;

/** A fraction above 0, safe for a logarithm. */
function positiveFraction(twister: Twister): number {
  return 1 - twister.random();
}

export function triangular(twister: Twister, low: number, high: number, mode: number | undefined): number {
  const draw = twister.random();
  if (mode !== undefined && high === low) return low;
  const peak = mode === undefined ? 0.5 : (mode - low) / (high - low);
  if (draw > peak) return high + (low - high) * Math.sqrt((1 - draw) * (1 - peak));
  return low + (high - low) * Math.sqrt(draw * peak);
}

/** Kinderman and Monahan's ratio of uniforms. */
export function standardNormal(twister: Twister): number {
  for (;;) {
    const across = twister.random() - 0.5;
    const height = positiveFraction(twister);
    const ratio = (RATIO_BOUND * across) / height;
    if ((ratio * ratio) / 4 <= -log(height)) return ratio;
  }
}

/** Box and Muller's two normal values from two fractions. It gives one, and leaves the other for the next call. */
export function gauss(twister: Twister): number {
  const waiting = twister.nextGauss;
  twister.nextGauss = Number.NaN;
  if (!Number.isNaN(waiting)) return waiting;
  const angle = twister.random() * TAU;
  const radius = Math.sqrt(-2 * log(positiveFraction(twister)));
  twister.nextGauss = sin(angle) * radius;
  return cos(angle) * radius;
}

export function standardExponential(twister: Twister): number {
  return -log(positiveFraction(twister));
}

export function pareto(twister: Twister, alpha: number): number {
  const draw = positiveFraction(twister);
  return twister.release < 310 ? 1 / pow(draw, 1 / alpha) : pow(draw, -1 / alpha);
}

/** Best and Fisher's rejection from a wrapped Cauchy distribution. */
export function vonMises(twister: Twister, mu: number, kappa: number): number {
  if (kappa <= 1e-6) return TAU * twister.random();
  const spread = 0.5 / kappa;
  const envelope = spread + Math.sqrt(1 + spread * spread);
  for (;;) {
    const cosine = cos(Math.PI * twister.random());
    const share = cosine / (envelope + cosine);
    const test = twister.random();
    if (test >= 1 - share * share && test > (1 - share) * exp(share)) continue;
    const inverse = 1 / envelope;
    const offset = acos((inverse + cosine) / (1 + inverse * cosine));
    const angle = (twister.random() > 0.5 ? mu + offset : mu - offset) % TAU;
    return angle < 0 ? angle + TAU : angle;
  }
}

/** Cheng's algorithm GB. */
function gammaAboveOne(twister: Twister, shape: number): number {
  const root = Math.sqrt(2 * shape - 1);
  for (;;) {
    const draw = twister.random();
    if (draw <= 1e-7 || draw >= 0.9999999) continue;
    const test = draw * draw * positiveFraction(twister);
    const logit = log(draw / (1 - draw)) / root;
    const candidate = shape * exp(logit);
    const bound = shape - LOG_4 + (shape + root) * logit - candidate;
    if (bound + CHENG_SQUEEZE - 4.5 * test >= 0 || bound >= log(test)) return candidate;
  }
}

/** Ahrens and Dieter's algorithm GS. */
function gammaBelowOne(twister: Twister, shape: number): number {
  const area = (Math.E + shape) / Math.E;
  for (;;) {
    const point = area * twister.random();
    const inTail = point > 1;
    const candidate = inTail ? -log((area - point) / shape) : pow(point, 1 / shape);
    if (twister.random() <= (inTail ? pow(candidate, shape - 1) : exp(-candidate))) return candidate;
  }
}

export function gamma(twister: Twister, shape: number, scale: number): number {
  if (!(shape > 0 && scale > 0 && shape < 2 ** 1022)) {
    throw new RangeError("gammavariate() and betavariate() need a finite alpha and a beta above 0");
  }
  if (shape !== 1) return (shape > 1 ? gammaAboveOne : gammaBelowOne)(twister, shape) * scale;
  if (twister.release >= 308) return standardExponential(twister) * scale;
  for (;;) {
    const draw = twister.random();
    if (draw > 1e-7) return -log(draw) * scale;
  }
}
