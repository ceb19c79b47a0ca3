export { type BestPlay, ExhaustivePlay } from "./best-play.ts";
export { BoundedPlay } from "./bounded-play.ts";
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
export { Census } from "./census.ts";
export { Decisions, firstOfTheBest, type Weighing } from "./decisions.ts";
export { nodesOf } from "./exhaustive.ts";
export { Flow, LEAST } from "./flow.ts";
export type { FlowOptions, Listener } from "./flow-options.ts";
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
export type { Axis } from "./layout.ts";
export { livenessOf, sorted } from "./liveness.ts";
export { sumOf } from "./masses.ts";
export { Nodes } from "./nodes.ts";
export { type Outcome, outcomesOf } from "./outcomes.ts";
export { isEndless, keyOf, type Player, playOut, seededDice } from "./play-out.ts";
export { spreadOf } from "./sample.ts";
export { exhaustively, type Request, searchBest, solveBest } from "./solve.ts";
export { Stages } from "./stages.ts";
export { type StateRange, Survey } from "./survey.ts";
export { Values } from "./values.ts";
