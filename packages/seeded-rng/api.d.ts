// index.d.ts
interface Rolls {
    readonly length: number;
    [index: number]: number;
}
interface RandomSource {
    nextUint32(): number;
    random(): number;
    below(bound: number): number;
    roll(sides: number): number;
    fillRolls<T extends Rolls>(target: T, sides: number): T;
    clone(): RandomSource;
    toJSON(): object;
}

declare class FastRandom implements RandomSource {
    constructor(seed: string | number | bigint, { stream }?: {
        stream?: number;
    });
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

type Argument<Name extends string, Value = number> = Value | {
    [Key in Name]?: Value;
};

type PythonState = [version: 3, words: number[], nextGauss: number | null];

type PythonSeed = number | bigint | string | Uint8Array;

interface Population<T> {
    readonly length: number;
    at(index: number): T | undefined;
}

type PythonVersion = "2.7" | "3";
type Range<Value> = Argument<"start" | "stop" | "step", Value>;
type Ends<Value> = Argument<"a" | "b", Value>;
type Peak = Argument<"low" | "high" | "mode">;
type MuSigma = Argument<"mu" | "sigma">;
type AlphaBeta = Argument<"alpha" | "beta">;
type Amounts = ArrayLike<number> | null;
type ChoicesKeywords = {
    weights?: Amounts;
    cum_weights?: Amounts;
    k?: number;
};
type SampleKeywords = {
    k?: number;
    counts?: Amounts;
};
declare class PythonRandom implements RandomSource {
    readonly version: PythonVersion;
    constructor(seed: PythonSeed, { version }?: {
        version?: PythonVersion;
    });
    static fromJSON(state: unknown): PythonRandom;
    seed(a: PythonSeed, version?: Argument<"version", 1 | 2>): void;
    getstate(): PythonState;
    setstate(state: unknown): void;
    random(): number;
    getrandbits(k: bigint): bigint;
    getrandbits(k: number): number | bigint;
    randbytes(n: Argument<"n">): Uint8Array;
    randrange(start: Range<number>, stop?: Range<number> | null, step?: Range<number>): number;
    randrange(start: Range<number | bigint>, stop?: Range<number | bigint> | null, step?: Range<number | bigint>): bigint;
    randint(a: Ends<number>, b?: Ends<number>): number;
    randint(a: Ends<number | bigint>, b?: Ends<number | bigint>): bigint;
    choice<T>(seq: Population<T>): T;
    choices<T>(population: Population<T>, weights?: Amounts | ChoicesKeywords, keywords?: ChoicesKeywords): T[];
    shuffle<T>(x: {
        length: number;
        [index: number]: T;
    }): void;
    sample<T>(population: Population<T>, k: number | SampleKeywords, keywords?: SampleKeywords): T[];
    uniform(a: Ends<number>, b?: Ends<number>): number;
    triangular(low?: Peak, high?: Peak, mode?: Peak | null): number;
    gauss(mu?: MuSigma, sigma?: MuSigma): number;
    normalvariate(mu?: MuSigma, sigma?: MuSigma): number;
    lognormvariate(mu: MuSigma, sigma?: MuSigma): number;
    expovariate(lambd?: Argument<"lambd">): number;
    vonmisesvariate(mu: Argument<"mu" | "kappa">, kappa?: Argument<"mu" | "kappa">): number;
    gammavariate(alpha: AlphaBeta, beta?: AlphaBeta): number;
    betavariate(alpha: AlphaBeta, beta?: AlphaBeta): number;
    paretovariate(alpha: Argument<"alpha">): number;
    weibullvariate(alpha: AlphaBeta, beta?: AlphaBeta): number;
    binomialvariate(n?: Argument<"n" | "p">, p?: Argument<"n" | "p">): number;
    nextUint32(): number;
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

declare class SeedRandom implements RandomSource {
    constructor(seed: string | number | bigint);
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

export { FastRandom, PythonRandom, type PythonSeed, type PythonState, type PythonVersion, type RandomSource, SeedRandom };
