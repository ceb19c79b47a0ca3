export { advanceStory } from "./advance.ts";
export { checkStoryGame } from "./check-story-game.ts";
export { storyChoices } from "./choices.ts";
export {
  type Battle,
  type Happening,
  type Hero,
  type StoryChoice,
  type StoryEvent,
  type StoryGame,
  startStory,
} from "./game.ts";
export { storyPolicyChoice } from "./policy.ts";
export { checkStoryRules, type StoryAttackResult, type StoryRules, storyAttackEffect } from "./rules.ts";
export type { Verdict } from "./solve/deciders.ts";
export { planStory, type StoryChoiceOdds, type StoryPlan } from "./solve/plan.ts";
export { type Reach, reachOf } from "./solve/reach.ts";
export {
  type EstimatedStoryOdds,
  estimateStoryOdds,
  mergeStoryTallies,
  type StoryTally,
  simulateStory,
} from "./solve/simulate.ts";
export { judgeChoices, type SceneOdds, type StoryOdds, storyOdds } from "./solve/story-odds.ts";
export type { Option, Scene, Step, Story, StoryHero } from "./story.ts";
