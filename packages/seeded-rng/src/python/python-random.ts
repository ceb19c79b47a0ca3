import { belowByRejection, checkBound, fillByRolling, smallBits } from "../bounded.ts";
import { exp, pow } from "../math/exp.ts";
import type { RandomSource, Rolls } from "../random-source.ts";
import { badState, fieldsOf } from "../state.ts";
import { binomial } from "./binomial.ts";
import * as draw from "./distributions.ts";
import { bigBits, pickFromRange, pickIndex, randomBytes } from "./integers.ts";
import { jumpAhead } from "./jump-ahead.ts";
import { type Argument, bind, count, real, twoReals, whole } from "./keywords.ts";
import { checkState, type PythonState } from "./python-state.ts";
import { type PythonSeed, seedKey } from "./seed-key.ts";
import { type Population, populationOf, sampledPlaces, shuffleInPlace, weightedPlaces } from "./sequences.ts";
import { Twister } from "./twister.ts";
import { isVersion, type PythonVersion, releaseOf, VERSION_RULE } from "./version.ts";

export type Weights = ArrayLike<number | boolean> | null;
export type NumbersBelow<End, Found extends number[] = []> = Found["length"] extends End
  ? Found[number]
  : NumbersBelow<End, [...Found, Found["length"]]>;
export type ChoicesKeywords = { weights?: Weights; cum_weights?: Weights; k?: number };
export type SampleKeywords = { k?: number; counts?: Weights };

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

  /** With no seed, it starts from the system's entropy. */
  constructor(seed?: PythonSeed | null, { version = "3" }: { version?: PythonVersion } = {}) {
    if (!isVersion(version)) throw new RangeError(VERSION_RULE);
    this.version = version;
    this.twister = new Twister(releaseOf(version));
    this.seed(seed);
  }

  /** Resumes from what `toJSON` gave. Bad state throws a TypeError. */
  static fromJSON(state: unknown): PythonRandom {
    const fields = fieldsOf(state, "python");
    if (!isVersion(fields.version)) badState(VERSION_RULE);
    const generator = new PythonRandom(0, { version: fields.version });
    generator.setstate(fields.state);
    return generator;
  }

  /** Starts again. On Python 3, `version` 1 seeds text as 2.7 did. */
  seed(
    a?: PythonSeed | null | { a?: PythonSeed | null; version?: 1 | 2 },
    version?: Argument<"version", 1 | 2>,
  ): void {
    const [seed, scheme] = bind("seed", ["a", "version"], [a, version]);
    if (scheme !== undefined) this.needRelease(300, "seed() with a version");
    if (scheme !== undefined && scheme !== 1 && scheme !== 2)
      throw new RangeError("seed() has versions 1 and 2");
    this.twister.seed(
      seedKey(seed as PythonSeed | undefined, this.twister.python2, this.twister.python2 || scheme === 1),
    );
  }

  /** Python 2.7 only: moves to a far-off state that depends on the whole number `n`. */
  jumpahead(n: Argument<"n", number | bigint>): void {
    if (!this.twister.python2) throw new TypeError("jumpahead() exists only in Python 2.7");
    jumpAhead(
      this.twister,
      BigInt(whole("jumpahead", "n", bind("jumpahead", ["n"], [n])[0])),
      this.getstate()[2],
    );
  }

  getstate(): PythonState {
    const words = Array.from(this.twister.words, (word) => word >>> 0);
    const { position, nextGauss } = this.twister;
    return [3, [...words, position], Number.isNaN(nextGauss) ? null : nextGauss];
  }

  /** Takes `getstate()` from here, or parsed from Python's JSON. Bad state throws and changes nothing. */
  setstate(state: unknown): void {
    const { words, position, nextGauss } = checkState(state);
    this.twister.words.set(words);
    this.twister.position = position;
    this.twister.nextGauss = nextGauss ?? Number.NaN;
  }

  random(): number {
    return this.twister.random();
  }

  /** A number for up to 53 bits; a bigint for more, or when `k` is a bigint. */
  getrandbits(k: NumbersBelow<54>): number;
  getrandbits(k: bigint): bigint;
  getrandbits(k: number): number | bigint;
  getrandbits(k: number | bigint): number | bigint {
    const bits = count("getrandbits", "k", k, this.twister.release < 309 ? 1 : 0);
    if (typeof k === "bigint" || bits > 53) return bigBits(this.twister, bits);
    return bits === 0 ? 0 : smallBits(this.twister, bits);
  }

  randbytes(n: Argument<"n">): Uint8Array {
    this.needRelease(309, "randbytes()");
    return randomBytes(this.twister, count("randbytes", "n", bind("randbytes", ["n"], [n])[0]));
  }

  /** If any argument is a bigint, so is the result. */
  randrange(
    start: Argument<"start" | "stop" | "step", number>,
    stop?: Argument<"start" | "stop" | "step", number> | null,
    step?: Argument<"start" | "stop" | "step", number>,
  ): number;
  randrange(
    start: Argument<"start" | "stop" | "step", number | bigint>,
    stop?: Argument<"start" | "stop" | "step", number | bigint> | null,
    step?: Argument<"start" | "stop" | "step", number | bigint>,
  ): bigint;
  randrange(start: unknown, stop?: unknown, step?: unknown): number | bigint {
    if (step === undefined && isInt32(start)) {
      if (stop === undefined && start > 0) return pickIndex(this.twister, start);
      if (isInt32(stop) && start < stop) return start + pickIndex(this.twister, stop - start);
    }
    const [first, end, stride = 1] = bind("randrange", ["start", "stop", "step"], [start, stop, step]);
    if (end !== undefined) return pickFromRange(this.twister, "randrange", [first, end, stride]);
    if (Number(stride) !== 1 && this.twister.release >= 310)
      throw new TypeError("randrange() with a step needs a stop");
    return pickFromRange(this.twister, "randrange", [0, first, 1]);
  }

  /** From a to b, both included. If either is a bigint, so is the result. */
  randint(a: Argument<"a" | "b", number>, b?: Argument<"a" | "b", number>): number;
  randint(a: Argument<"a" | "b", number | bigint>, b?: Argument<"a" | "b", number | bigint>): bigint;
  randint(a: unknown, b?: unknown): number | bigint {
    if (isInt32(a) && isInt32(b) && a <= b) return a + pickIndex(this.twister, b - a + 1);
    const [low, high] = bind("randint", ["a", "b"], [a, b]);
    return pickFromRange(this.twister, "randint", [low, high, 1], true);
  }

  choice<T>(seq: Population<T> | { seq: Population<T> }): T {
    const items = populationOf<T>("choice", Array.isArray(seq) ? seq : bind("choice", ["seq"], [seq])[0]);
    if (items.length === 0) throw new RangeError("choice() cannot choose from an empty sequence");
    return items.at(pickIndex(this.twister, items.length)) as T;
  }

  choices<T>(
    population: Population<T> | (ChoicesKeywords & { population: Population<T> }),
    weights?: Weights | ChoicesKeywords,
    keywords?: ChoicesKeywords,
  ): T[] {
    this.needRelease(306, "choices()");
    if (keywords !== undefined && (typeof keywords !== "object" || "length" in keywords)) {
      throw new TypeError("choices() takes k and cum_weights by name, as in { k: 3 }");
    }
    const [given, ...settings] = bind(
      "choices",
      ["population", "weights", "cum_weights", "k"],
      [population, weights, keywords],
    );
    const items = populationOf<T>("choices", given);
    return weightedPlaces(this.twister, items.length, settings).map((place) => items.at(place) as T);
  }

  /** Shuffles in place. Before 3.11, `random` can be a function that gives the fractions. */
  shuffle<T>(
    x:
      | { length: number; [index: number]: T }
      | { x: { length: number; [index: number]: T }; random?: () => number },
    random?: Argument<"random", () => number> | null,
  ): void {
    const [items, source] = bind("shuffle", ["x", "random"], [x, random]);
    // Anything but a function is let be, so that `rows.forEach(shuffle)` works.
    const fractions = typeof source === "function" ? (source as () => number) : undefined;
    if (fractions && this.twister.release >= 311 && this.version !== "3") {
      throw new TypeError('shuffle() takes a function only up to version "3.10"');
    }
    shuffleInPlace(
      this.twister,
      items as { length: number; [index: number]: T },
      this.version === "3" ? undefined : fractions,
    );
  }

  sample<T>(
    population: Population<T> | (SampleKeywords & { population: Population<T> }),
    k?: number | SampleKeywords,
    keywords?: SampleKeywords,
  ): T[] {
    const [given, ...settings] = bind("sample", ["population", "k", "counts"], [population, k, keywords]);
    const items = populationOf<T>("sample", given);
    return sampledPlaces(this.twister, items.length, settings).map((place) => items.at(place) as T);
  }

  uniform(a: Argument<"a" | "b", number>, b?: Argument<"a" | "b", number>): number {
    const [low, high] = twoReals("uniform", ["a", "b"], [a, b]);
    return low + (high - low) * this.random();
  }

  triangular(
    low?: Argument<"low" | "high" | "mode">,
    high?: Argument<"low" | "high" | "mode">,
    mode?: Argument<"low" | "high" | "mode"> | null,
  ): number {
    const [from = 0, to = 1, peak] = bind("triangular", ["low", "high", "mode"], [low, high, mode]);
    const [min, max] = twoReals("triangular", ["low", "high"], [from, to]);
    return draw.triangular(
      this.twister,
      min,
      max,
      peak === undefined ? peak : real("triangular", "mode", peak),
    );
  }

  gauss(mu?: Argument<"mu" | "sigma">, sigma?: Argument<"mu" | "sigma">): number {
    if (typeof mu === "number" && typeof sigma === "number") return mu + draw.gauss(this.twister) * sigma;
    return this.gauss(...twoReals("gauss", ["mu", "sigma"], [mu, sigma], this.defaultsSince(311, 0, 1)));
  }

  normalvariate(mu?: Argument<"mu" | "sigma">, sigma?: Argument<"mu" | "sigma">): number {
    const [mean, deviation] = twoReals(
      "normalvariate",
      ["mu", "sigma"],
      [mu, sigma],
      this.defaultsSince(311, 0, 1),
    );
    return mean + draw.standardNormal(this.twister) * deviation;
  }

  lognormvariate(mu: Argument<"mu" | "sigma">, sigma?: Argument<"mu" | "sigma">): number {
    const normal = this.normalvariate(...twoReals("lognormvariate", ["mu", "sigma"], [mu, sigma]));
    return finite("lognormvariate", exp(normal));
  }

  expovariate(lambd?: Argument<"lambd">): number {
    if (typeof lambd === "number" && lambd !== 0) return draw.standardExponential(this.twister) / lambd;
    const [given = this.defaultsSince(312, 1)[0]] = bind("expovariate", ["lambd"], [lambd]);
    const rate = nonZero("expovariate", "lambd", real("expovariate", "lambd", given));
    return draw.standardExponential(this.twister) / rate;
  }

  vonmisesvariate(mu: Argument<"mu" | "kappa">, kappa?: Argument<"mu" | "kappa">): number {
    const [mean, concentration] = twoReals("vonmisesvariate", ["mu", "kappa"], [mu, kappa]);
    return finite("vonmisesvariate", draw.vonMises(this.twister, mean, concentration));
  }

  gammavariate(alpha: Argument<"alpha" | "beta">, beta?: Argument<"alpha" | "beta">): number {
    return draw.gamma(this.twister, ...twoReals("gammavariate", ["alpha", "beta"], [alpha, beta]));
  }

  betavariate(alpha: Argument<"alpha" | "beta">, beta?: Argument<"alpha" | "beta">): number {
    const [first, second] = twoReals("betavariate", ["alpha", "beta"], [alpha, beta]);
    const part = draw.gamma(this.twister, first, 1);
    return part === 0 ? 0 : part / (part + draw.gamma(this.twister, second, 1));
  }

  paretovariate(alpha: Argument<"alpha">): number {
    const shape = real("paretovariate", "alpha", bind("paretovariate", ["alpha"], [alpha])[0]);
    return finite("paretovariate", draw.pareto(this.twister, nonZero("paretovariate", "alpha", shape)));
  }

  weibullvariate(alpha: Argument<"alpha" | "beta">, beta?: Argument<"alpha" | "beta">): number {
    const [scale, shape] = twoReals("weibullvariate", ["alpha", "beta"], [alpha, beta]);
    const power = 1 / nonZero("weibullvariate", "beta", shape);
    return scale * finite("weibullvariate", pow(draw.standardExponential(this.twister), power));
  }

  binomialvariate(n?: Argument<"n" | "p">, p?: Argument<"n" | "p">): number {
    this.needRelease(312, "binomialvariate()");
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

  private needRelease(release: number, feature: string): void {
    if (this.twister.release < release)
      throw new TypeError(`${feature} does not exist in Python ${this.version}`);
  }

  private defaultsSince(release: number, ...defaults: number[]): number[] {
    return this.twister.release < release ? [] : defaults;
  }
}
