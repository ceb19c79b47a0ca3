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
export { Locals, letBy, localNames } from "./locals.ts";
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
export { idleItems, mostHeld } from "./packs.ts";
export { bracedIn, isShowable, namesShownIn, sceneReferredTo, withBracesFilled } from "./prose.ts";
export {
  aftermathScenes,
  calledScenes,
  isExit,
  isPlainEnding,
  reachedFrom,
  rulesBefore,
  stepsPrintedBy,
} from "./scenes.ts";
export {
  type Argument,
  type Change,
  type Effect,
  type Head,
  MOST_OF_HERO,
  MOST_OF_LOCAL,
  type Option,
  type OwnRules,
  type Pack,
  type Parameter,
  type Price,
  type Scene,
  type Stat,
  type Step,
  type StepOf,
  type Story,
  type StoryHero,
  type StoryRules,
  type Table,
  USUAL_MAX,
  type Ware,
} from "./story.ts";
export { cellIn, rangeInTable } from "./table.ts";
