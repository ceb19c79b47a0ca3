export { type Budget, DEFAULT_BUDGET, type Solved } from "@pelikone/game-solver";
export { type BestPlayOptions, choiceOdds, type Plan, planBestPlay, plannedChoice } from "./best-play.ts";
export { type EstimatedOdds, estimateOdds } from "./estimate.ts";
export { exactOdds } from "./exact-odds.ts";
export type { Causes, Danger, EncounterOdds, Odds } from "./odds.ts";
export { GAMES_PER_BLOCK, mergeTallies, simulateBlock, type Tally } from "./simulate.ts";
export { type VariantSolver, variantSolver } from "./variants.ts";
