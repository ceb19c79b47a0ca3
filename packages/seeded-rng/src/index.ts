export { FastRandom } from "./fast-random.ts";
export { PythonRandom } from "./python/python-random.ts";
export type { PythonState } from "./python/python-state.ts";
export { range } from "./python/range.ts";
export { float, type PythonSeed } from "./python/seed-key.ts";
export type { PythonVersion } from "./python/version.ts";
export type { RandomSource } from "./random-source.ts";
export { SeedRandom } from "./seed-random.ts";
