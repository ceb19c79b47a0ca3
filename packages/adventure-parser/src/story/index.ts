export type {
  Argument,
  Change,
  Comparison,
  Effect,
  Expression,
  Head,
  Operator,
  Option,
  OwnRules,
  Pack,
  Parameter,
  Price,
  Scene,
  Stat,
  Step,
  Story,
  StoryHero,
  StoryRules,
  Table,
  Ware,
} from "@pelikone/story-model";
export type { StoryDiagnostic, StoryDoubt } from "./diagnostics.ts";
export { nameKey } from "./names.ts";
export { isStory, type ParsedStory, parseStory } from "./parse-story.ts";
export { STORY_WORDS } from "./vocabulary.ts";
