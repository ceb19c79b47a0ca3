export { FastRandom } from "./fast-random.ts";
export { PythonRandom, type PythonVersion } from "./python/python-random.ts";
export type { PythonState } from "./python/python-state.ts";
export type { PythonSeed } from "./python/seed-key.ts";
export type { RandomSource } from "./random-source.ts";
export { SeedRandom } from "./seed-random.ts";
