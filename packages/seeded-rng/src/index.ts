export { FastRandom } from "./fast-random.ts";
export type { Argument } from "./python/keywords.ts";
export {
  type ChoicesKeywords,
  type NumbersBelow,
  PythonRandom,
  type SampleKeywords,
  type Weights,
} from "./python/python-random.ts";
export type { PythonState } from "./python/python-state.ts";
export { type Range, range } from "./python/range.ts";
export { float, type PythonSeed } from "./python/seed-key.ts";
export type { Population } from "./python/sequences.ts";
export type { PythonVersion } from "./python/version.ts";
export type { RandomSource, Rolls } from "./random-source.ts";
export { SeedRandom } from "./seed-random.ts";
