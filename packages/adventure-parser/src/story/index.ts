export type {
  Change,
  Comparison,
  Effect,
  Expression,
  Operator,
  Option,
  OwnRules,
  Scene,
  Stat,
  Step,
  Story,
  StoryHero,
  StoryRules,
} from "@pelikone/story-model";
export type { StoryDiagnostic, StoryDoubt } from "./diagnostics.ts";
export { nameKey } from "./names.ts";
export { isStory, type ParsedStory, parseStory } from "./parse-story.ts";
export { STORY_WORDS } from "./vocabulary.ts";
