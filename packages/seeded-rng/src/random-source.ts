/** An array or typed array that can receive dice. */
export interface Rolls {
  readonly length: number;
  [index: number]: number;
}

/** What every generator here can do. */
export interface RandomSource {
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
