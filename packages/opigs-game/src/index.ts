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
export { type AnyChoice, type Entry, entryChances, type Hint, type Menu, menuLines } from "./menu.ts";
export type { AnyGame, HeroSheet } from "./rulebook.ts";
export { MAX_SAVE_BYTES } from "./save.ts";
export type { Reply, Session } from "./session-types.ts";
export { findScene, resumeSession, type Start, startSession } from "./start-session.ts";
export { type Line, type Passage, percent } from "./words.ts";
