export { nameKey } from "./names.ts";
export { isStory, type ParsedStory, parseStory } from "./parse-story.ts";
export type { StoryDiagnostic, StoryDoubt } from "./reading.ts";
export type {
  Change,
  Effect,
  Expression,
  Operator,
  Option,
  OwnRules,
  OwnStep,
  Scene,
  Stat,
  Step,
  Story,
  StoryHero,
  StoryRules,
} from "./story.ts";
export { STORY_WORDS } from "./vocabulary.ts";
