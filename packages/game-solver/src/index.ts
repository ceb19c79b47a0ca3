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
  type Dice,
  type EndRule,
  type Game,
  type Kernel,
  type KernelCase,
  type Place,
  type Problem,
  type Range,
  type State,
  type Variable,
} from "./game.ts";
export { type BestPlay, ExhaustivePlay } from "./list/best-play.ts";
export { Census } from "./list/census.ts";
export { Decisions, firstOfTheBest, type Weighing } from "./list/decisions.ts";
export { nodesOf } from "./list/exhaustive.ts";
export { Flow, LEAST } from "./list/flow.ts";
export type { FlowOptions, Listener } from "./list/flow-options.ts";
export type { Axis } from "./list/layout.ts";
export { sumOf } from "./list/masses.ts";
export { Nodes } from "./list/nodes.ts";
export { Values } from "./list/values.ts";
export { isEndless, keyOf, type Player, playOut, seededDice } from "./play/play-out.ts";
export { BoundedPlay } from "./prove/bounded-play.ts";
export { exhaustively, type Request, searchBest, solveBest } from "./solve.ts";
