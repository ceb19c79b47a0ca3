// One listed story, from which versions with other numbers are solved. A version shares all that lies past its changes, and
// under a simple policy also the chances of all that lies before them.

import {
  Account,
  type Budget,
  DEFAULT_BUDGET,
  Flow,
  ListedStrategy,
  Nodes,
  solvedAnswer,
  unlessOverBudget,
  Values,
} from "@pelikone/game-solver";
import type { StoryGame } from "../game.ts";
import type { Chart } from "../solve/chart.ts";
import type { ChartView } from "../solve/chart-view.ts";
import { countBest, type GameCount } from "../solve/count-games.ts";
import { asChance, type Solution } from "../solve/plan.ts";
import { holdsFor, type Patch, Patcher } from "./patch.ts";

/** The chance of winning one version of a story. A lower bound is exact for a player who learns of the change on meeting it. */
export interface VariantChance {
  winProbability: number;
  isLowerBound: boolean;
}

const WIDE_SHARE = 0.25;

export class VariantBase {
  /** The work of the first solve. */
  readonly work: number;
  private readonly solution: Solution;
  private readonly strategy: ListedStrategy;
  private readonly patcher: Patcher;
  private ahead: { flow: Flow; stage: number } | undefined;

  /** Nothing unless every state of it was listed. */
  static of(solution: Solution<Chart>): VariantBase | undefined {
    const { strategy } = solution.answer;
    return strategy instanceof ListedStrategy ? new VariantBase(solution, strategy) : undefined;
  }

  private constructor(solution: Solution<Chart>, strategy: ListedStrategy) {
    this.solution = solution;
    this.strategy = strategy;
    this.patcher = new Patcher(solution.chart);
    this.work = solution.meter.spent;
  }

  /** Nothing for a version that must be solved on its own. */
  patchFor(version: StoryGame): Patch | undefined {
    const patch = this.patcher.patchFor(version);
    const { axes } = this.strategy.values.nodes.layout;
    return patch && holdsFor(this.solution.chart, patch, axes) ? patch : undefined;
  }

  /** How best play's games of a version end, unless that is past the budget. */
  countOf(patch: Patch, budget: Partial<Budget>): GameCount | undefined {
    return this.within(budget, () => this.withSolution(patch, countBest));
  }

  /** The chance of winning a version, unless that is past the budget. With `mayBound`, best play may keep to its old ways before the changes. */
  chanceOf(patch: Patch, mayBound: boolean, budget: Partial<Budget>): VariantChance | undefined {
    const { isBest } = this.solution.chart.game;
    const isLowerBound = isBest && mayBound && patch.version.size > 0 && !this.isAtStart(this.stageOf(patch));
    return this.within(budget, () => ({
      winProbability: isBest && !isLowerBound ? this.solvedChance(patch) : this.chanceFromChanges(patch),
      isLowerBound,
    }));
  }

  /** The stage from which a version must be solved again. Versions are quickest in this order. */
  stageOf({ version }: Patch): number {
    const { layout } = this.strategy.values.nodes;
    return layout.isFlat || version.size === 0 ? 0 : layout.firstStageBefore([...version.keys()]);
  }

  /** Whether a version's changes lie so far apart, as those of a called scene do, that it shares little. */
  isWide(patch: Patch): boolean {
    const { rank, members } = this.solution.chart.stages;
    const first = this.stageOf(patch);
    return [...patch.version.keys()].some((place) => rank[place] - first > WIDE_SHARE * members.length);
  }

  /** The first solve is kept while a version is made, and that may be somewhat larger than it. */
  private within<Result>(budget: Partial<Budget>, solve: () => Result): Result | undefined {
    const { work = DEFAULT_BUDGET.work, memory = DEFAULT_BUDGET.memory } = budget;
    this.solution.meter.allow(work, 2 * memory);
    const solved = unlessOverBudget(() => ({ result: solve() }));
    return solved.ok ? solved.result : undefined;
  }

  private solvedChance(patch: Patch): number {
    return this.withSolution(patch, ({ answer }) => asChance(answer.figure().wins));
  }

  /** Lends the whole solution of a version. */
  private withSolution<Result>(patch: Patch, work: (solution: Solution) => Result): Result {
    const { answer, meter } = this.solution;
    return this.withNodes(patch, (nodes, chart) => {
      const strategy = new ListedStrategy(new Values(nodes, this.strategy.values));
      const wins = strategy.valueAt(0, chart.state);
      return work({ chart, answer: { ...answer, ...solvedAnswer(strategy, wins, wins) }, meter });
    });
  }

  /** The chance if play is as before up to the stage of the changes. For a simple policy that is the exact chance. */
  private chanceFromChanges(patch: Patch): number {
    const { chart, answer } = this.solution;
    const { values } = this.strategy;
    const stage = this.stageOf(patch);
    if (patch.version.size === 0) return asChance(answer.figure().wins);
    if (this.isAtStart(stage)) return this.solvedChance(patch);
    const frontier = [...this.flowTo(stage).frontier()];
    return this.withNodes(patch, (nodes) => {
      const fresh = new Values(nodes, values);
      let change = 0;
      for (const [node, chances] of frontier) {
        if (!nodes.owns(node.place)) continue;
        const after = fresh.tableOf(nodes.nodeAt(node.place, values.nodes.load(node))).cells;
        const before = values.tableOf(node).cells;
        for (let cell = 0; after !== before && cell < chances.length; cell++)
          change += chances[cell] * (after[cell] - before[cell]);
      }
      return asChance(answer.figure().wins + change / (chart.game.isBest ? 1 : chart.heroPlaces.length));
    });
  }

  /** Whether no chance flows before this stage. */
  private isAtStart(stage: number): boolean {
    const { heroPlaces, stages } = this.solution.chart;
    return heroPlaces.some((place) => stage <= stages.rank[place]);
  }

  private withNodes<Result>(patch: Patch, work: (nodes: Nodes, chart: ChartView) => Result): Result {
    const { nodes } = this.strategy.values;
    const account = new Account(this.solution.meter);
    const chart = patch.chart();
    try {
      return work(
        new Nodes(chart.game, nodes.layout, account, { nodes, changed: [...patch.version.keys()] }),
        chart,
      );
    } finally {
      account.close();
    }
  }

  private flowTo(stage: number): Flow {
    const { chart } = this.solution;
    const { values } = this.strategy;
    if (!this.ahead || this.ahead.stage > stage) {
      this.ahead?.flow.close();
      const { isBest } = chart.game;
      const flow = new Flow(values.nodes, { values: isBest ? values : undefined });
      for (const [index, hero] of chart.heroPlaces.entries())
        if (!isBest || index === this.strategy.choose(0, chart.state)) flow.start(hero, chart.state);
      this.ahead = { flow, stage: 0 };
    }
    for (; this.ahead.stage < stage; this.ahead.stage++) this.ahead.flow.advance(this.ahead.stage);
    return this.ahead.flow;
  }
}
