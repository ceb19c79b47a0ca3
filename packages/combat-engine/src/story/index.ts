export { advanceStory, ENDLESS_AFTER, stopAsEndless, storyChoices, storyPolicyChoice } from "./advance.ts";
export { checkStoryGame } from "./check-story-game.ts";
export type { Happening, OwnHappening, RollSide, StoryEvent } from "./events.ts";
export {
  type Battle,
  type Hero,
  type OwnState,
  type StoryChoice,
  type StoryGame,
  startStory,
} from "./game.ts";
export { checkStoryRules, type StoryAttackResult, type StoryRules, storyAttackEffect } from "./rules.ts";
export {
  type EstimatedStoryOdds,
  estimateStoryOdds,
  mergeStoryTallies,
  type StoryTally,
} from "./solve/estimate.ts";
export { planStory, type StoryChoiceOdds, type StoryPlan } from "./solve/plan.ts";
export {
  type Reach,
  reachOf,
  type StorySurvey,
  type SureCondition,
  surveyStory,
  type Witness,
} from "./solve/reach.ts";
export { type StoryTrial, simulateStory } from "./solve/simulate.ts";
export type { Multiplier, StorySolved } from "./solve/solving.ts";
export { type SceneOdds, type StoryOdds, storyOdds } from "./solve/story-odds.ts";
export { judgeChoices, type Verdict } from "./solve/verdicts.ts";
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
} from "./story.ts";
