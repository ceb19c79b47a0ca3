// One solved story, from which versions with other numbers are solved. A version shares all that lies past its changes, and
// under a simple policy also the chances of all that lies before them.

import { Account, ExhaustivePlay, Flow, type Meter, Nodes, Values } from "@pelikone/game-solver";
import type { StoryGame } from "../game.ts";
import type { Chart } from "./chart.ts";
import { holdsFor, type Patch, Patcher } from "./patch.ts";
import { asChance, type Solution } from "./plan.ts";

const WIDE_SHARE = 0.25;

export class VariantBase {
  /** The work of the first solve. */
  readonly work: number;
  readonly winProbability: number;
  readonly meter: Meter;
  private readonly chart: Chart;
  private readonly play: ExhaustivePlay;
  private readonly patcher: Patcher;
  private ahead: { flow: Flow; stage: number } | undefined;

  constructor(chart: Chart, play: ExhaustivePlay, meter: Meter) {
    this.chart = chart;
    this.play = play;
    this.meter = meter;
    this.patcher = new Patcher(chart);
    this.winProbability = asChance(play.lower);
    this.work = meter.spent;
  }

  patchFor(variant: StoryGame): Patch | undefined {
    const { chart } = this;
    const { values } = this.play;
    const patch = this.patcher.patchFor(variant);
    return patch && holdsFor(chart, patch, values.nodes.layout.axes) ? patch : undefined;
  }

  /** The stage from which a version must be solved again. Versions are quickest in this order. */
  stageOf({ changed }: Patch): number {
    const { layout } = this.play.values.nodes;
    return layout.isFlat || changed.length === 0 ? 0 : layout.firstStageBefore(changed);
  }

  /** Whether a version's changes lie so far apart, as those of a called scene do, that it shares little. */
  isWide(patch: Patch): boolean {
    const { rank, members } = this.chart.stages;
    const first = this.stageOf(patch);
    return patch.changed.some((place) => (rank[place] as number) - first > WIDE_SHARE * members.length);
  }

  /** Lends the whole solution of a version. */
  withSolution<Answer>(patch: Patch, work: (solution: Solution) => Answer): Answer {
    return this.withNodes(patch, (nodes) =>
      work({
        chart: patch.chart,
        play: new ExhaustivePlay(nodes, 0, patch.chart.state, this.play.values),
        meter: this.meter,
      }),
    );
  }

  /** The chance if play is as before up to the stage of the changes. For a simple policy that is the exact chance. */
  chanceFromChanges(patch: Patch): number {
    const { winProbability, chart } = this;
    const { values } = this.play;
    const stage = this.stageOf(patch);
    if (patch.changed.length === 0) return winProbability;
    if (this.isAtStart(stage)) return this.withSolution(patch, ({ play }) => asChance(play.lower));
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
    const { heroPlaces, stages } = this.chart;
    return heroPlaces.some((place) => stage <= (stages.rank[place] as number));
  }

  private withNodes<Answer>({ chart, changed }: Patch, work: (nodes: Nodes) => Answer): Answer {
    const { nodes } = this.play.values;
    const account = new Account(this.meter);
    try {
      return work(new Nodes(chart.game, nodes.layout, account, { nodes, changed }));
    } finally {
      account.close();
    }
  }

  private flowTo(stage: number): Flow {
    const { chart } = this;
    const { values } = this.play;
    if (!this.ahead || this.ahead.stage > stage) {
      this.ahead?.flow.close();
      const { isBest } = chart.game;
      const flow = new Flow(values.nodes, { values: isBest ? values : undefined });
      for (const [index, hero] of chart.heroPlaces.entries())
        if (!isBest || index === this.play.choose(0, chart.state)) flow.start(hero, chart.state);
      this.ahead = { flow, stage: 0 };
    }
    for (; this.ahead.stage < stage; this.ahead.stage++) this.ahead.flow.advance(this.ahead.stage);
    return this.ahead.flow;
  }
}
