export {
  Account,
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
export { onBestLayout } from "./choose-layout.ts";
export { Decisions, firstOfTheBest, type Weighing } from "./decisions.ts";
export { Flow, LEAST } from "./flow.ts";
export type { FlowOptions, Listener } from "./flow-options.ts";
export {
  asIndex,
  type ChanceRule,
  type Chances,
  type ChoiceRule,
  CLOSED,
  type EndRule,
  type Game,
  type Kernel,
  type KernelCase,
  type Place,
  type State,
  type Variable,
} from "./game.ts";
export type { Axis } from "./layout.ts";
export { sorted } from "./liveness.ts";
export { sumOf } from "./masses.ts";
export { Nodes } from "./nodes.ts";
export { type Outcome, outcomesOf } from "./outcomes.ts";
export { Stages } from "./stages.ts";
export { type StateRange, Survey } from "./survey.ts";
export { Values } from "./values.ts";
