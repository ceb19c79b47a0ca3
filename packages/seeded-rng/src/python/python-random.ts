import { belowByRejection, checkBound, fillByRolling, smallBits } from "../bounded.ts";
import type { RandomSource, Rolls } from "../random-source.ts";
import { badState, fieldsOf } from "../state.ts";
import { binomial } from "./binomial.ts";
import * as draw from "./distributions.ts";
import { bigBits, pickFromRange, pickIndex, randomBytes } from "./integers.ts";
import { type Argument, bind, count, real, twoReals } from "./keywords.ts";
import { checkState, type PythonState } from "./python-state.ts";
import { type PythonSeed, seedKey } from "./seed-key.ts";
import { type Population, populationOf, sampledPlaces, shuffleInPlace, weightedPlaces } from "./sequences.ts";
import { Twister } from "./twister.ts";

/** "3" is CPython 3.12 and 3.13. */
export type PythonVersion = "2.7" | "3";

type Range<Value> = Argument<"start" | "stop" | "step", Value>;
type Ends<Value> = Argument<"a" | "b", Value>;
type Peak = Argument<"low" | "high" | "mode">;
type MuSigma = Argument<"mu" | "sigma">;
type AlphaBeta = Argument<"alpha" | "beta">;
type Amounts = ArrayLike<number> | null;
type ChoicesKeywords = { weights?: Amounts; cum_weights?: Amounts; k?: number };
type SampleKeywords = { k?: number; counts?: Amounts };

function isInt32(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

/** Python raises an error where JavaScript would give an infinity or NaN. */
function finite(method: string, value: number): number {
  if (Number.isFinite(value)) return value;
  throw new RangeError(`${method}() overflows or is undefined for these arguments`);
}

function nonZero(method: string, name: string, value: number): number {
  if (value !== 0) return value;
  throw new RangeError(`${method}() divides by ${name}, which is 0`);
}

/** Python's `random.Random`: the same seed and calls give the same numbers. */
export class PythonRandom implements RandomSource {
  readonly version: PythonVersion;
  private readonly twister: Twister;
  private nextGauss: number | null = null;

  constructor(seed: PythonSeed, { version = "3" }: { version?: PythonVersion } = {}) {
    if (version !== "2.7" && version !== "3") throw new RangeError('version must be the string "2.7" or "3"');
    this.version = version;
    this.twister = new Twister(version === "2.7");
    this.seed(seed);
  }

  /** Resumes from what `toJSON` gave. Bad state throws a TypeError. */
  static fromJSON(state: unknown): PythonRandom {
    const fields = fieldsOf(state, "python");
    if (fields.version !== "2.7" && fields.version !== "3") badState('version must be "2.7" or "3"');
    const generator = new PythonRandom(0, { version: fields.version });
    generator.setstate(fields.state);
    return generator;
  }

  /** Starts again. On Python 3, `version` 1 seeds text as 2.7 did. */
  seed(a: PythonSeed, version?: Argument<"version", 1 | 2>): void {
    const [, scheme] = bind("seed", ["a", "version"], [0, version]);
    if (scheme !== undefined) this.needPython3("seed() with a version");
    if (scheme !== undefined && scheme !== 1 && scheme !== 2)
      throw new RangeError("seed() has versions 1 and 2");
    this.twister.seed(seedKey(a, this.twister.python2, this.twister.python2 || scheme === 1));
    this.nextGauss = null;
  }

  getstate(): PythonState {
    const words = Array.from(this.twister.words, (word) => word >>> 0);
    return [3, [...words, this.twister.position], this.nextGauss];
  }

  /** Takes `getstate()` from here, or parsed from Python's JSON. Bad state throws and changes nothing. */
  setstate(state: unknown): void {
    const { words, position, nextGauss } = checkState(state);
    this.twister.words.set(words);
    this.twister.position = position;
    this.nextGauss = nextGauss;
  }

  random(): number {
    return this.twister.random();
  }

  /** A number for up to 53 bits; a bigint for more, or when `k` is a bigint. */
  getrandbits(k: bigint): bigint;
  getrandbits(k: number): number | bigint;
  getrandbits(k: number | bigint): number | bigint {
    const bits = count("getrandbits", "k", k, this.twister.python2 ? 1 : 0);
    if (typeof k === "bigint" || bits > 53) return bigBits(this.twister, bits);
    return bits === 0 ? 0 : smallBits(this.twister, bits);
  }

  randbytes(n: Argument<"n">): Uint8Array {
    this.needPython3("randbytes()");
    return randomBytes(this.twister, count("randbytes", "n", bind("randbytes", ["n"], [n])[0]));
  }

  /** If any argument is a bigint, so is the result. */
  randrange(start: Range<number>, stop?: Range<number> | null, step?: Range<number>): number;
  randrange(
    start: Range<number | bigint>,
    stop?: Range<number | bigint> | null,
    step?: Range<number | bigint>,
  ): bigint;
  randrange(start: unknown, stop?: unknown, step?: unknown): number | bigint {
    if (step === undefined && isInt32(start)) {
      if (stop === undefined && start > 0) return pickIndex(this.twister, start);
      if (isInt32(stop) && start < stop) return start + pickIndex(this.twister, stop - start);
    }
    const [first, end, stride = 1] = bind("randrange", ["start", "stop", "step"], [start, stop, step]);
    if (end !== undefined) return pickFromRange(this.twister, "randrange", [first, end, stride]);
    if (Number(stride) !== 1 && !this.twister.python2)
      throw new TypeError("randrange() with a step needs a stop");
    return pickFromRange(this.twister, "randrange", [0, first, 1]);
  }

  /** From a to b, both included. If either is a bigint, so is the result. */
  randint(a: Ends<number>, b?: Ends<number>): number;
  randint(a: Ends<number | bigint>, b?: Ends<number | bigint>): bigint;
  randint(a: unknown, b?: unknown): number | bigint {
    if (isInt32(a) && isInt32(b) && a <= b) return a + pickIndex(this.twister, b - a + 1);
    const [low, high] = bind("randint", ["a", "b"], [a, b]);
    return pickFromRange(this.twister, "randint", [low, high, 1], true);
  }

  choice<T>(seq: Population<T>): T {
    const items = populationOf("choice", seq);
    if (items.length === 0) throw new RangeError("choice() cannot choose from an empty sequence");
    return items.at(pickIndex(this.twister, items.length)) as T;
  }

  choices<T>(
    population: Population<T>,
    weights?: Amounts | ChoicesKeywords,
    keywords?: ChoicesKeywords,
  ): T[] {
    this.needPython3("choices()");
    if (keywords !== undefined && (typeof keywords !== "object" || "length" in keywords)) {
      throw new TypeError("choices() takes k and cum_weights by name, as in { k: 3 }");
    }
    const items = populationOf("choices", population);
    const settings = bind("choices", ["weights", "cum_weights", "k"], [weights, keywords]);
    return weightedPlaces(this.twister, items.length, settings).map((place) => items.at(place) as T);
  }

  /** Shuffles in place. */
  shuffle<T>(x: { length: number; [index: number]: T }): void {
    shuffleInPlace(this.twister, x);
  }

  sample<T>(population: Population<T>, k: number | SampleKeywords, keywords?: SampleKeywords): T[] {
    const items = populationOf("sample", population);
    const settings = bind("sample", ["k", "counts"], [k, keywords]);
    return sampledPlaces(this.twister, items.length, settings).map((place) => items.at(place) as T);
  }

  uniform(a: Ends<number>, b?: Ends<number>): number {
    const [low, high] = twoReals("uniform", ["a", "b"], [a, b]);
    return low + (high - low) * this.random();
  }

  triangular(low?: Peak, high?: Peak, mode?: Peak | null): number {
    const [from = 0, to = 1, peak] = bind("triangular", ["low", "high", "mode"], [low, high, mode]);
    const [min, max] = twoReals("triangular", ["low", "high"], [from, to]);
    return draw.triangular(
      this.twister,
      min,
      max,
      peak === undefined ? peak : real("triangular", "mode", peak),
    );
  }

  gauss(mu?: MuSigma, sigma?: MuSigma): number {
    const [mean, deviation] = twoReals("gauss", ["mu", "sigma"], [mu, sigma], this.python3Defaults(0, 1));
    const [value, next] = this.nextGauss === null ? draw.normalPair(this.twister) : [this.nextGauss, null];
    this.nextGauss = next;
    return mean + value * deviation;
  }

  normalvariate(mu?: MuSigma, sigma?: MuSigma): number {
    const [mean, deviation] = twoReals(
      "normalvariate",
      ["mu", "sigma"],
      [mu, sigma],
      this.python3Defaults(0, 1),
    );
    return mean + draw.standardNormal(this.twister) * deviation;
  }

  lognormvariate(mu: MuSigma, sigma?: MuSigma): number {
    const normal = this.normalvariate(...twoReals("lognormvariate", ["mu", "sigma"], [mu, sigma]));
    return finite("lognormvariate", Math.exp(normal));
  }

  expovariate(lambd?: Argument<"lambd">): number {
    const [given = this.python3Defaults(1)[0]] = bind("expovariate", ["lambd"], [lambd]);
    const rate = nonZero("expovariate", "lambd", real("expovariate", "lambd", given));
    return draw.standardExponential(this.twister) / rate;
  }

  vonmisesvariate(mu: Argument<"mu" | "kappa">, kappa?: Argument<"mu" | "kappa">): number {
    const [mean, concentration] = twoReals("vonmisesvariate", ["mu", "kappa"], [mu, kappa]);
    return finite("vonmisesvariate", draw.vonMises(this.twister, mean, concentration));
  }

  gammavariate(alpha: AlphaBeta, beta?: AlphaBeta): number {
    return draw.gamma(this.twister, ...twoReals("gammavariate", ["alpha", "beta"], [alpha, beta]));
  }

  betavariate(alpha: AlphaBeta, beta?: AlphaBeta): number {
    const [first, second] = twoReals("betavariate", ["alpha", "beta"], [alpha, beta]);
    const part = draw.gamma(this.twister, first, 1);
    return part === 0 ? 0 : part / (part + draw.gamma(this.twister, second, 1));
  }

  paretovariate(alpha: Argument<"alpha">): number {
    const shape = real("paretovariate", "alpha", bind("paretovariate", ["alpha"], [alpha])[0]);
    return finite("paretovariate", draw.pareto(this.twister, nonZero("paretovariate", "alpha", shape)));
  }

  weibullvariate(alpha: AlphaBeta, beta?: AlphaBeta): number {
    const [scale, shape] = twoReals("weibullvariate", ["alpha", "beta"], [alpha, beta]);
    const power = 1 / nonZero("weibullvariate", "beta", shape);
    return scale * finite("weibullvariate", draw.standardExponential(this.twister) ** power);
  }

  binomialvariate(n?: Argument<"n" | "p">, p?: Argument<"n" | "p">): number {
    this.needPython3("binomialvariate()");
    const [trials, chance] = twoReals("binomialvariate", ["n", "p"], [n, p], [1, 0.5]);
    return binomial(this.twister, count("binomialvariate", "n", trials), chance);
  }

  nextUint32(): number {
    return this.twister.nextUint32();
  }

  /** Python 3's `randrange(bound)` on both versions, since 2.7's is slightly biased. */
  below(bound: number): number {
    checkBound(bound);
    return belowByRejection(this.twister, bound);
  }

  roll(sides: number): number {
    return this.below(sides) + 1;
  }

  fillRolls<T extends Rolls>(target: T, sides: number): T {
    return fillByRolling(this, target, sides);
  }

  clone(): PythonRandom {
    return PythonRandom.fromJSON(this.toJSON());
  }

  toJSON(): { generator: "python"; version: PythonVersion; state: PythonState } {
    return { generator: "python", version: this.version, state: this.getstate() };
  }

  private needPython3(feature: string): void {
    if (this.twister.python2) throw new TypeError(`${feature} does not exist in Python 2.7`);
  }

  private python3Defaults(...defaults: number[]): number[] {
    return this.twister.python2 ? [] : defaults;
  }
}
