export { isEndless } from "./analyse/endless.ts";
export { livenessOf, sorted } from "./analyse/liveness.ts";
export { type Outcome, outcomesOf } from "./analyse/outcomes.ts";
export { spreadOf } from "./analyse/sample.ts";
export { Stages } from "./analyse/stages.ts";
export { type StateRange, Survey } from "./analyse/survey.ts";
export {
  Account,
  attempt,
  type Budget,
  DEFAULT_BUDGET,
  Meter,
  OverBudget,
  Overdraft,
  type Solved,
  TIE,
  unlessOverBudget,
  withinBudget,
} from "./budget.ts";
export {
  asIndex,
  type ChanceRule,
  type Chances,
  type ChoiceRule,
  CLOSED,
  type DecisionProcess,
  type Dice,
  type EndRule,
  type Kernel,
  type KernelCase,
  type Place,
  type Player,
  type Problem,
  type Range,
  type Rule,
  type State,
  type Variable,
} from "./game.ts";
export { type Climbed, climb, exhaustively, isExact, solvedAnswer } from "./ladder/climb.ts";
export type { Answer, Need, Request } from "./ladder/request.ts";
export { Census } from "./list/census.ts";
export type { Weighing } from "./list/decisions.ts";
export { nodesOf } from "./list/exhaustive.ts";
export { Flow, LEAST } from "./list/flow.ts";
export type { FlowOptions, Listener } from "./list/flow-options.ts";
export type { Axis } from "./list/layout.ts";
export { sumOf } from "./list/masses.ts";
export { Nodes } from "./list/nodes.ts";
export { Values } from "./list/values.ts";
export { seededDice, wildDice } from "./play/dice.ts";
export { estimate } from "./play/estimate.ts";
export { type PlayedPlace, playOut, simplePlayer } from "./play/play-out.ts";
export { type Comparison, type NewPlayer, Replays, type Version } from "./play/replays.ts";
export { ListedStrategy, type Strategy } from "./play/strategy.ts";
