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
export {
  advanceStory,
  ENDLESS_AFTER,
  stopAsEndless,
  storyChoices,
  storyPolicyChoice,
  unmetTerms,
  valueIn,
  valuesShown,
  waresLeft,
} from "./advance.ts";
export { checkStoryGame } from "./check-story-game.ts";
export type { Happening, OwnHappening, RollSide, Shown, StoryEvent } from "./events.ts";
export {
  type Battle,
  type Hero,
  type OwnState,
  objectionTo,
  type StoryChoice,
  type StoryGame,
  startStory,
} from "./game.ts";
export { bestRoute, type Crossroads, type Route } from "./guide/best-route.ts";
export type { Term } from "./guide/columns.ts";
export type { Fact, Source } from "./guide/facts.ts";
export type { Tip } from "./guide/rules.ts";
export {
  checkStoryRules,
  type StoryAttackResult,
  storyAttackEffect,
  storyAttackResults,
} from "./settings.ts";
export {
  type EstimatedStoryOdds,
  estimateStoryOdds,
  mergeStoryTallies,
  type StoryTally,
} from "./solve/estimate.ts";
export {
  type BestSoFar,
  type PlanOptions,
  planStory,
  type StoryChance,
  type StoryChoiceOdds,
  type StoryPlan,
} from "./solve/plan.ts";
export { type StoryTrial, simulateStory } from "./solve/simulate.ts";
export type { Multiplier, StorySolved } from "./solve/solving.ts";
export { startingValues } from "./solve/starting-values.ts";
export { storyChance } from "./solve/story-chance.ts";
export { type SceneOdds, type StoryOdds, storyOdds } from "./solve/story-odds.ts";
export { judgeChoices, type Verdict } from "./solve/verdicts.ts";
export {
  type Reach,
  reachOf,
  type StorySurvey,
  type SureCondition,
  surveyStory,
  type Witness,
} from "./survey/reach.ts";
export { type Resolved, type StoryResolver, storyResolver } from "./versions/resolver.ts";
export type { StorySampler } from "./versions/sampler.ts";
export type { VariantChance } from "./versions/variant-base.ts";
export { type StoryVariants, storyVariants } from "./versions/variants.ts";
