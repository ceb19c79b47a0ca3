// One solved story, from which versions with other numbers are solved. A version shares all that lies past its changes, and
// under a simple policy also the chances of all that lies before them.
import { Account, Flow, firstOfTheBest, type Meter, Nodes, Values } from "@pelikone/game-solver";
import type { StoryGame } from "../game.ts";
import type { Aim } from "./chart.ts";
import { holdsFor } from "./outlook.ts";
import { type Patch, Patcher } from "./patch.ts";
import { asChance, Solution } from "./plan.ts";
import { chartOfNewGame, onChart } from "./solving.ts";

const WIDE_SHARE = 0.25;

export class VariantBase {
  readonly solution: Solution;
  /** The work of the first solve. */
  readonly work: number;
  private readonly patcher: Patcher;
  private readonly meter: Meter;
  private ahead: { flow: Flow; stage: number } | undefined;

  constructor(start: StoryGame, aim: Aim, meter: Meter) {
    const chart = chartOfNewGame(start, aim, meter);
    this.meter = meter;
    this.patcher = new Patcher(chart);
    this.solution = onChart(chart, meter, (nodes) => new Solution(chart, nodes));
    this.work = meter.spent;
  }

  patchFor(variant: StoryGame): Patch | undefined {
    const { chart, values } = this.solution;
    const patch = this.patcher.patchFor(variant);
    return patch && holdsFor(chart, patch, values.nodes.layout.axes) ? patch : undefined;
  }

  /** The stage from which a version must be solved again. Versions are quickest in this order. */
  stageOf({ changed }: Patch): number {
    const { layout } = this.solution.values.nodes;
    return layout.isFlat || changed.length === 0 ? 0 : layout.firstStageBefore(changed);
  }

  /** Whether a version's changes lie so far apart, as those of a called scene do, that it shares little. */
  isWide(patch: Patch): boolean {
    const { rank, members } = this.solution.chart.stages;
    const first = this.stageOf(patch);
    return patch.changed.some((place) => (rank[place] as number) - first > WIDE_SHARE * members.length);
  }

  /** Lends the whole solution of a version. */
  withSolution<Answer>(patch: Patch, work: (solution: Solution) => Answer): Answer {
    return this.withNodes(patch, (nodes) => work(new Solution(patch.chart, nodes, this.solution)));
  }

  /** The chance if play is as before up to the stage of the changes. For a simple policy that is the exact chance. */
  chanceFromChanges(patch: Patch): number {
    const { values, winProbability, chart } = this.solution;
    const stage = this.stageOf(patch);
    if (patch.changed.length === 0) return winProbability;
    if (this.isAtStart(stage)) return this.withSolution(patch, (solution) => solution.winProbability);
    const frontier = [...this.flowTo(stage).frontier()];
    return this.withNodes(patch, (nodes) => {
      const fresh = new Values(nodes, values);
      let change = 0;
      for (const [node, chances] of frontier) {
        if (!nodes.owns(node.place)) continue;
        const after = fresh.tableOf(nodes.nodeAt(node.place, values.nodes.load(node))).cells;
        const before = values.tableOf(node).cells;
        for (let cell = 0; after !== before && cell < chances.length; cell++)
          change += (chances[cell] as number) * ((after[cell] as number) - (before[cell] as number));
      }
      return asChance(winProbability + change / (chart.game.isBest ? 1 : chart.heroPlaces.length));
    });
  }

  /** Whether no chance flows before this stage. */
  isAtStart(stage: number): boolean {
    const { heroPlaces, stages } = this.solution.chart;
    return heroPlaces.some((place) => stage <= (stages.rank[place] as number));
  }

  private withNodes<Answer>({ chart, changed }: Patch, work: (nodes: Nodes) => Answer): Answer {
    const { nodes } = this.solution.values;
    const account = new Account(this.meter);
    try {
      return work(new Nodes(chart.game, nodes.layout, account, { nodes, changed }));
    } finally {
      account.close();
    }
  }

  private flowTo(stage: number): Flow {
    const { chart, values, chances } = this.solution;
    if (!this.ahead || this.ahead.stage > stage) {
      this.ahead?.flow.close();
      const { isBest } = chart.game;
      const flow = new Flow(values.nodes, { values: isBest ? values : undefined });
      for (const [index, hero] of chart.heroPlaces.entries())
        if (!isBest || index === firstOfTheBest(chances)) flow.start(hero, chart.state);
      this.ahead = { flow, stage: 0 };
    }
    for (; this.ahead.stage < stage; this.ahead.stage++) this.ahead.flow.advance(this.ahead.stage);
    return this.ahead.flow;
  }
}
