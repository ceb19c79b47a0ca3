import { log, log1p, log2 } from "../math/log.ts";
import type { Twister } from "./twister.ts";

/** g - 1/2 of the Lanczos approximation that CPython's lgamma uses. */
const LANCZOS_SHIFT = 5.52468004077673;

/** log(n!). The large term has the Lanczos form, so that it rounds as CPython's does; Stirling gives the rest. */
function logFactorial(n: number): number {
  if (n < 20) return n < 2 ? 0 : log(n) + logFactorial(n - 1);
  const x = n + 1;
  const series = (1 / 12 - (1 / 360 - (1 / 1260 - 1 / (1680 * x * x)) / (x * x)) / (x * x)) / x;
  const rest = (log(2 * Math.PI) - 1) / 2 + series - (x - 0.5) * log1p(LANCZOS_SHIFT / x);
  return rest + (x - 0.5) * (log(x + LANCZOS_SHIFT) - 1);
}

/** Devroye's method for few successes: add up geometric waits until the trials run out. */
function byWaiting(twister: Twister, trials: number, chance: number): number {
  const logMiss = log2(1 - chance);
  if (logMiss === 0) return 0;
  for (let successes = 0, used = 0; ; successes++) {
    used += Math.floor(log2(twister.random()) / logMiss) + 1;
    if (used > trials) return successes;
  }
}

/** Hörmann's transformed rejection with squeeze (BTRS); a and b are the paper's names. */
function byRejection(twister: Twister, trials: number, chance: number): number {
  const deviation = Math.sqrt(trials * chance * (1 - chance));
  const b = 1.15 + 2.53 * deviation;
  const a = -0.0873 + 0.0248 * b + 0.01 * chance;
  const mode = Math.floor((trials + 1) * chance);
  const logRatioToMode = (value: number): number =>
    logFactorial(mode) +
    logFactorial(trials - mode) -
    logFactorial(value) -
    logFactorial(trials - value) +
    (value - mode) * log(chance / (1 - chance));
  for (;;) {
    const centred = twister.random() - 0.5;
    const margin = 0.5 - Math.abs(centred);
    const candidate = Math.floor(((2 * a) / margin + b) * centred + (trials * chance + 0.5));
    if (candidate < 0 || candidate > trials) continue;
    const test = twister.random();
    if (margin >= 0.07 && test <= 0.92 - 4.2 / b) return candidate;
    const height = ((2.83 + 5.1 / b) * deviation) / (a / (margin * margin) + b);
    if (log(test * height) <= logRatioToMode(candidate)) return candidate;
  }
}

export function binomial(twister: Twister, trials: number, chance: number): number {
  if (!(chance >= 0 && chance <= 1))
    throw new RangeError(`binomialvariate() needs p from 0 to 1, not ${chance}`);
  if (chance === 0 || chance === 1) return trials * chance;
  if (trials === 1) return twister.random() < chance ? 1 : 0;
  if (chance > 0.5) return trials - binomial(twister, trials, 1 - chance);
  return (trials * chance < 10 ? byWaiting : byRejection)(twister, trials, chance);
}
