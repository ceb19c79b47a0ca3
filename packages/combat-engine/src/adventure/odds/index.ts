export { type Budget, DEFAULT_BUDGET, type Solved } from "@pelikone/game-solver";
export type { Causes } from "../../battle-odds/causes.ts";
export { GAMES_PER_BLOCK } from "../../battle-odds/sampling.ts";
export { type BestPlayOptions, choiceOdds, type Plan, planBestPlay, plannedChoice } from "./best-play.ts";
export { type EstimatedOdds, estimateOdds } from "./estimate.ts";
export { exactOdds } from "./exact-odds.ts";
export type { Danger, EncounterOdds, Odds } from "./odds.ts";
export { mergeTallies, simulateBlock, type Tally } from "./simulate.ts";
export { type VariantSolver, variantSolver } from "./variants.ts";
