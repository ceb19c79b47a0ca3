// @pelikone/seeded-rng
// Exports Argument, ChoicesKeywords, FastRandom, NumbersBelow, Population, PythonRandom, PythonSeed,
// PythonState, PythonVersion, RandomSource, Range, Rolls, SampleKeywords, SeedRandom, Weights, float, range.

/** A number by position, or, as the last argument, an object of Python's keyword arguments. */
type Argument<Name extends string, Value = number> = Value | {
    [Key in Name]?: Value;
};

type ChoicesKeywords = {
    weights?: Weights;
    cum_weights?: Weights;
    k?: number;
};

/** xoshiro128**, for simulation. Each `stream` of a seed is an unrelated sequence, for parallel work. */
declare class FastRandom implements RandomSource {
    constructor(seed: string | number | bigint, { stream }?: {
        stream?: number;
    });
    /** Resumes from what `toJSON` gave. Bad state throws a TypeError. */
    static fromJSON(state: unknown): FastRandom;
    nextUint32(): number;
    random(): number;
    below(bound: number): number;
    roll(sides: number): number;
    fillRolls<T extends Rolls>(target: T, sides: number): T;
    clone(): FastRandom;
    toJSON(): {
        generator: "xoshiro128**";
        words: number[];
    };
}

type NumbersBelow<End, Found extends number[] = [
]> = Found["length"] extends End ? Found[number] : NumbersBelow<End, [
    ...Found,
    Found["length"]
]>;

/** An array, a typed array, a string (by code point), a `range`, or anything else with a length and `at`. */
interface Population<T> {
    readonly length: number;
    at(index: number): T | undefined;
}

/** Python's `random.Random`: the same seed and calls give the same numbers. */
declare class PythonRandom implements RandomSource {
    readonly version: PythonVersion;
    /** With no seed, it starts from the system's entropy. */
    constructor(seed?: PythonSeed | null, { version }?: {
        version?: PythonVersion;
    });
    /** Resumes from what `toJSON` gave. Bad state throws a TypeError. */
    static fromJSON(state: unknown): PythonRandom;
    /** Starts again. On Python 3, `version` 1 seeds text as 2.7 did. */
    seed(a?: PythonSeed | null | {
        a?: PythonSeed | null;
        version?: 1 | 2;
    }, version?: Argument<"version", 1 | 2>): void;
    /** Python 2.7 only: moves to a far-off state that depends on the whole number `n`. */
    jumpahead(n: Argument<"n", number | bigint>): void;
    getstate(): PythonState;
    /** Takes `getstate()` from here, or parsed from Python's JSON. Bad state throws and changes nothing. */
    setstate(state: unknown): void;
    random(): number;
    /** A number for up to 53 bits; a bigint for more, or when `k` is a bigint. */
    getrandbits(k: NumbersBelow<54>): number;
    getrandbits(k: bigint): bigint;
    getrandbits(k: number): number | bigint;
    randbytes(n: Argument<"n">): Uint8Array;
    /** If any argument is a bigint, so is the result. */
    randrange(start: Argument<"start" | "stop" | "step", number>, stop?: Argument<"start" | "stop" | "step", number> | null, step?: Argument<"start" | "stop" | "step", number>): number;
    randrange(start: Argument<"start" | "stop" | "step", number | bigint>, stop?: Argument<"start" | "stop" | "step", number | bigint> | null, step?: Argument<"start" | "stop" | "step", number | bigint>): bigint;
    /** From a to b, both included. If either is a bigint, so is the result. */
    randint(a: Argument<"a" | "b", number>, b?: Argument<"a" | "b", number>): number;
    randint(a: Argument<"a" | "b", number | bigint>, b?: Argument<"a" | "b", number | bigint>): bigint;
    choice<T>(seq: Population<T> | {
        seq: Population<T>;
    }): T;
    choices<T>(population: Population<T> | (ChoicesKeywords & {
        population: Population<T>;
    }), weights?: Weights | ChoicesKeywords, keywords?: ChoicesKeywords): T[];
    /** Shuffles in place. Before 3.11, `random` can be a function that gives the fractions. */
    shuffle<T>(x: {
        length: number;
        [index: number]: T;
    } | {
        x: {
            length: number;
            [index: number]: T;
        };
        random?: () => number;
    }, random?: Argument<"random", () => number> | null): void;
    sample<T>(population: Population<T> | (SampleKeywords & {
        population: Population<T>;
    }), k?: number | SampleKeywords, keywords?: SampleKeywords): T[];
    uniform(a: Argument<"a" | "b", number>, b?: Argument<"a" | "b", number>): number;
    triangular(low?: Argument<"low" | "high" | "mode">, high?: Argument<"low" | "high" | "mode">, mode?: Argument<"low" | "high" | "mode"> | null): number;
    gauss(mu?: Argument<"mu" | "sigma">, sigma?: Argument<"mu" | "sigma">): number;
    normalvariate(mu?: Argument<"mu" | "sigma">, sigma?: Argument<"mu" | "sigma">): number;
    lognormvariate(mu: Argument<"mu" | "sigma">, sigma?: Argument<"mu" | "sigma">): number;
    expovariate(lambd?: Argument<"lambd">): number;
    vonmisesvariate(mu: Argument<"mu" | "kappa">, kappa?: Argument<"mu" | "kappa">): number;
    gammavariate(alpha: Argument<"alpha" | "beta">, beta?: Argument<"alpha" | "beta">): number;
    betavariate(alpha: Argument<"alpha" | "beta">, beta?: Argument<"alpha" | "beta">): number;
    paretovariate(alpha: Argument<"alpha">): number;
    weibullvariate(alpha: Argument<"alpha" | "beta">, beta?: Argument<"alpha" | "beta">): number;
    binomialvariate(n?: Argument<"n" | "p">, p?: Argument<"n" | "p">): number;
    nextUint32(): number;
    /** Python 3's `randrange(bound)` on both versions, since 2.7's is slightly biased. */
    below(bound: number): number;
    roll(sides: number): number;
    fillRolls<T extends Rolls>(target: T, sides: number): T;
    clone(): PythonRandom;
    toJSON(): {
        generator: "python";
        version: PythonVersion;
        state: PythonState;
    };
}

/** A whole number of any size, a fraction, text, bytes, or what `float` gives. */
type PythonSeed = number | bigint | string | Uint8Array | {
    readonly float: number;
};

/** What `json.dumps(random.getstate())` holds: 3, then 624 words and a position, then a waiting gauss value. */
type PythonState = [
    version: 3,
    words: number[],
    nextGauss: number | null
];

/** "3" is the same as "3.13". */
type PythonVersion = "2.7" | "3" | "3.6" | "3.7" | "3.8" | "3.9" | "3.10" | "3.11" | "3.12" | "3.13";

/** What every generator here can do. */
interface RandomSource {
    /** 32 random bits, as a whole number from 0. */
    nextUint32(): number;
    /** A fraction from 0 up to, but not including, 1. */
    random(): number;
    /** An unbiased whole number from 0 to bound - 1, for a bound up to 2^53 - 1. */
    below(bound: number): number;
    /** An unbiased die, from 1 to sides. */
    roll(sides: number): number;
    /** Fills an array with what `roll(sides)` would give, call by call. */
    fillRolls<T extends Rolls>(target: T, sides: number): T;
    /** A copy that goes on with the same numbers. */
    clone(): RandomSource;
    /** Plain data from which the class's `fromJSON` resumes. */
    toJSON(): object;
}

interface Range extends Iterable<number> {
    readonly length: number;
    at(index: number): number | undefined;
}

/** An array or typed array that can receive dice. */
interface Rolls {
    readonly length: number;
    [index: number]: number;
}

type SampleKeywords = {
    k?: number;
    counts?: Weights;
};

/**
 * seedrandom's own stream for a seed. It repeats a string to fill its key, so "11" and "111" are one stream;
 * the numbers 11 and 111 are two.
 */
declare class SeedRandom implements RandomSource {
    constructor(seed: string | number | bigint);
    /** Resumes from what `toJSON` gave. Bad state throws a TypeError. */
    static fromJSON(state: unknown): SeedRandom;
    nextUint32(): number;
    random(): number;
    below(bound: number): number;
    roll(sides: number): number;
    fillRolls<T extends Rolls>(target: T, sides: number): T;
    clone(): SeedRandom;
    toJSON(): {
        generator: "seedrandom";
        i: number;
        j: number;
        S: number[];
    };
}

type Weights = ArrayLike<number | boolean> | null;

/** Marks a seed as Python's float, which JavaScript cannot tell from an integer: `float(-1)` is `-1.0`. */
declare function float(value: number): {
    readonly float: number;
};

/** Python's `range`, as a population that is never built. */
declare function range(start: number, stop?: number, step?: number): Range;


// @pelikone/seeded-rng/random
// Exports Random, betavariate, binomialvariate, choice, choices, expovariate, float, gammavariate, gauss,
// getrandbits, getstate, lognormvariate, normalvariate, paretovariate, randbytes, randint, random, randrange,
// range, sample, seed, setstate, shuffle, triangular, uniform, vonmisesvariate, weibullvariate.

declare const betavariate: PythonRandom["betavariate"];

declare const binomialvariate: PythonRandom["binomialvariate"];

declare const choice: PythonRandom["choice"];

declare const choices: PythonRandom["choices"];

declare const expovariate: PythonRandom["expovariate"];

declare const gammavariate: PythonRandom["gammavariate"];

declare const gauss: PythonRandom["gauss"];

declare const getrandbits: PythonRandom["getrandbits"];

declare const getstate: PythonRandom["getstate"];

declare const lognormvariate: PythonRandom["lognormvariate"];

declare const normalvariate: PythonRandom["normalvariate"];

declare const paretovariate: PythonRandom["paretovariate"];

declare const randbytes: PythonRandom["randbytes"];

declare const randint: PythonRandom["randint"];

declare const random: PythonRandom["random"];

declare const randrange: PythonRandom["randrange"];

declare const sample: PythonRandom["sample"];

declare const seed: PythonRandom["seed"];

declare const setstate: PythonRandom["setstate"];

declare const shuffle: PythonRandom["shuffle"];

declare const triangular: PythonRandom["triangular"];

declare const uniform: PythonRandom["uniform"];

declare const vonmisesvariate: PythonRandom["vonmisesvariate"];

declare const weibullvariate: PythonRandom["weibullvariate"];
