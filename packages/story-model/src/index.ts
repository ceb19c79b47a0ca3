export { allIn, allParts, allSteps, itemsAsked, itemsGiven } from "./contents.ts";
export {
  constant,
  type Expression,
  hasDice,
  lackedItem,
  operation,
  partsOf,
  unchained,
} from "./expression.ts";
export { expressionText } from "./expression-text.ts";
export {
  type Binary,
  type Comparison,
  isComparison,
  LEVEL_OF,
  LEVELS,
  type Operator,
  operate,
  picked,
  type Range,
  rangeAfter,
} from "./operators.ts";
export { canAllClose, optionAt, optionsOf, pricesOf } from "./options.ts";
export { statsShownIn, withBracesFilled } from "./prose.ts";
export { calledScenes, reachedFrom } from "./scenes.ts";
export {
  type Change,
  type Effect,
  MOST_OF_HERO,
  type Option,
  type OwnRules,
  type Scene,
  type Stat,
  type Step,
  type StepOf,
  type Story,
  type StoryHero,
  type StoryRules,
  USUAL_MAX,
} from "./story.ts";
