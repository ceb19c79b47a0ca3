export type Python = "2" | "3";

export interface LukupeliCase {
  name: string;
  about: string;
  seed: string;
  /** From real CPython 2.7 and 3.13: random.seed(seed); random.randint(1, 1000). */
  secret: Record<Python, number>;
  /** The wrong guesses; the secret follows them. */
  misses: number[];
}

export const CASES: readonly LukupeliCase[] = [
  {
    name: "example-1",
    about: "the assignment's first example",
    seed: "14",
    secret: { 2: 107, 3: 110 },
    misses: [300, 150, 100, 125, 112],
  },
  {
    name: "example-2",
    about: "the assignment's second example",
    seed: "352",
    secret: { 2: 889, 3: 910 },
    misses: [500, 750, 875, 935, 905, 890, 893],
  },
  {
    name: "first-guess",
    about: "a right first guess counts as one",
    seed: "2007",
    secret: { 2: 203, 3: 208 },
    misses: [],
  },
  {
    name: "near-misses",
    about: "one too few or too many is wrong",
    seed: "99",
    secret: { 2: 404, 3: 414 },
    misses: [403, 405, 413, 415],
  },
  {
    name: "short-guesses",
    about: "guesses are compared as numbers",
    seed: "7",
    secret: { 2: 324, 3: 332 },
    misses: [9, 85, 1000],
  },
  { name: "lowest", about: "the number can be 1", seed: "1514", secret: { 2: 1, 3: 1 }, misses: [2] },
  {
    name: "highest",
    about: "the number can be 1000 on Python 2",
    seed: "2172",
    secret: { 2: 1000, 3: 999 },
    misses: [998],
  },
  {
    name: "zero-seed",
    about: "0 is a seed like any other",
    seed: "0",
    secret: { 2: 845, 3: 865 },
    misses: [500],
  },
  {
    name: "negative-seed",
    about: "a seed can be negative",
    seed: "-14",
    secret: { 2: 107, 3: 110 },
    misses: [500],
  },
  {
    name: "huge-seed",
    about: "a seed can have more than 64 bits",
    seed: "18446744073709551617",
    secret: { 2: 102, 3: 105 },
    misses: [500],
  },
  {
    name: "long-game",
    about: "there is no limit on guesses",
    seed: "31337",
    secret: { 2: 680, 3: 697 },
    misses: Array.from({ length: 300 }, (_, index) => index + 1),
  },
];
