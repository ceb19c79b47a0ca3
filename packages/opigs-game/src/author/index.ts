export type { Place } from "@pelikone/adventure-parser";
export type { Stat } from "@pelikone/adventure-parser/story";
export { type Book, type BookRequest, writeBook } from "./book/book.ts";
export type { BuildChance, Builds } from "./builds.ts";
export type { FatalChoice, IdleChoice } from "./choices.ts";
export { CLASSIC_RULES } from "./classic-rules.ts";
export { convertAdventure } from "./convert.ts";
export { embedGame } from "./embed.ts";
export { type ExplainRequest, type Explanation, explainGame, type LeverEffect } from "./explain.ts";
export { generateAdventure, MAX_GENERATED, type Wish } from "./generate/generate.ts";
export type { Edit } from "./levers/lever.ts";
export { describeGame, type Lint, lintGame } from "./lint.ts";
export { mapOf, mermaidOf, type StoryMap } from "./map.ts";
export { bestChanceOfEndings, type EndingChance } from "./odds/best-endings.ts";
export { type Counts, playBlocks, type Simulation } from "./odds/blocks.ts";
export { type OddsByStat, oddsByStat } from "./odds/by-stat.ts";
export {
  createOddsMemory,
  type FixedChance,
  type GameOdds,
  type OddsMemory,
  type OddsRequest,
} from "./odds/game-odds.ts";
export { findOdds, quickOdds } from "./odds/odds.ts";
export { causeText, deadliest, type PlaceOdds } from "./odds/places.ts";
export { rolledStats } from "./odds/rolled-stats.ts";
export {
  loadPictures,
  MAX_PICTURE_BYTES,
  type Pictures,
  pictureName,
  picturesOf,
  pictureType,
  type ReadPicture,
} from "./pictures.ts";
export { type Names, namesOf, renamed } from "./rename.ts";
export { bestPlayText, type Chance, chanceText, isOfBestFound, limitOf } from "./reports/chance-text.ts";
export { comparisonReport } from "./reports/comparison-report.ts";
export { explanationReport } from "./reports/explanation-report.ts";
export { budgetNotes, byStatReport, endingText, oddsReport } from "./reports/odds-report.ts";
export type { Report, ReportTable } from "./reports/report.ts";
export { walkthroughReport } from "./reports/walkthrough-report.ts";
export type { Curve } from "./tune/curve.ts";
export { type TuneRequest, type Tuning, tuneGame } from "./tune/tune.ts";
export { type Walkthrough, type Waypoint, walkthroughOf } from "./walkthrough.ts";
export { withHero } from "./with-hero.ts";
