export { type Budget, DEFAULT_BUDGET } from "@pelikone/combat-engine/odds";
export type { BestSoFar } from "@pelikone/combat-engine/story";
export { type Advisor, createAdvisor } from "./advisor.ts";
export { type Listener, POLICIES, type PolicyName } from "./best-play.ts";
export { BUILT_IN } from "./built-in.ts";
export {
  type AdventureFile,
  type GameFile,
  type Problem,
  readGame,
  type StoryFile,
  withRules,
} from "./game-file.ts";
export type { DataProblem, Failure } from "./json.ts";
export { type ManuscriptKind, manuscriptKind } from "./manuscript.ts";
export {
  type AnyChoice,
  type Entry,
  entryChances,
  entryHints,
  type Hint,
  hintText,
  type Menu,
  menuLines,
} from "./menu.ts";
export type { AnyGame, HeroSheet, Sheet, StatSheet } from "./rulebook.ts";
export { MAX_SAVE_BYTES } from "./save.ts";
export type { Reply, Session, Start } from "./session-types.ts";
export { resumeSession, startSession } from "./start-session.ts";
export { carryOver } from "./story/carry-over.ts";
export { directionOf } from "./story/direction.ts";
export { type Span, spansOf } from "./story/prose.ts";
export { findScene, withGoal, withStats } from "./story/start.ts";
export type { Language } from "./story/wording/wording.ts";
export { type Line, type Passage, percent, provisionalText } from "./words.ts";
