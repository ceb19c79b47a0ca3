// Follows the chances of a new game to every end, and counts what they pass.

import type { FlowOptions, Nodes } from "@pelikone/game-solver";
import { Census, exhaustively, Flow, type Meter, OverBudget, type Values } from "@pelikone/game-solver";
import type { ChartView } from "./chart-view.ts";
import { type Solution, strategyOf } from "./plan.ts";

/** Each is summed over the heroes who were followed. */
export interface GameCount {
  readonly census: Census;
  readonly games: number;
  readonly heroChances: number[];
  /** For a scene that can be entered twice: the chance of ever entering it, or NaN if that cost too much. */
  readonly reach: Map<number, number>;
}

/** The work that the reach of such scenes may take: this, and a quarter of all the rest. */
const REACH_WORK = 2e8;

/** By scene, the positions that enter it, if a game can pass more than one of them, or one twice. */
function repeatedScenes({ positions, stages }: ChartView): Map<number, number[]> {
  const entries = new Map<number, number[]>();
  for (const [index, { transition }] of positions.entries())
    if (transition.kind === "move" && transition.role === "enter")
      entries.set(transition.scene, [...(entries.get(transition.scene) ?? []), index]);
  return new Map(
    [...entries].filter(
      ([, [first = 0, another]]) => another !== undefined || stages.isLoop(stages.rank[first]),
    ),
  );
}

/** Beside the main flow, one for each repeated scene, which that scene absorbs. */
class ReachFlows {
  private readonly nodes: Nodes;
  private readonly reach: Map<number, number>;
  private readonly starting = new Map<number, [scene: number, entries: number[]][]>();
  private running: { scene: number; last: number; flow: Flow }[] = [];
  private readonly spentBefore: number;
  private spent = 0;

  constructor(chart: ChartView, nodes: Nodes, reach: Map<number, number>) {
    this.nodes = nodes;
    this.reach = reach;
    this.spentBefore = nodes.meter.spent;
    for (const [scene, entries] of repeatedScenes(chart)) {
      const stage = nodes.layout.isFlat ? 0 : nodes.layout.firstStageBefore(entries);
      this.starting.set(stage, [...(this.starting.get(stage) ?? []), [scene, entries]]);
    }
  }

  fork(stage: number, main: Flow): void {
    for (const [scene, entries] of this.starting.get(stage) ?? []) {
      const last = entries.reduce((most, place) => Math.max(most, this.nodes.layout.stages.rank[place]), 0);
      if (!this.attempt(() => this.running.push({ scene, last, flow: main.towards(new Set(entries)) })))
        this.reach.set(scene, Number.NaN);
    }
  }

  advance(stage: number): void {
    this.running = this.running.filter(({ scene, last, flow }) => {
      const goesOn = this.attempt(() => flow.advance(stage));
      if (goesOn && stage < last && !flow.isSpent) return true;
      this.reach.set(scene, goesOn ? (this.reach.get(scene) ?? 0) + flow.absorbed : Number.NaN);
      flow.close();
      return false;
    });
  }

  private attempt(work: () => void): boolean {
    const { meter } = this.nodes;
    const before = meter.spent;
    if (this.spent > REACH_WORK + (before - this.spentBefore) / 4) return false;
    try {
      work();
      return true;
    } catch (error) {
      if (error instanceof OverBudget) return false;
      throw error;
    } finally {
      this.spent += meter.spent - before;
      meter.refund(meter.spent - before);
    }
  }
}

/** Follows one hero. `atStage` is called before each stage. */
export function follow(
  chart: ChartView,
  nodes: Nodes,
  hero: number,
  options: FlowOptions,
  atStage?: (stage: number, flow: Flow) => void,
  afterStage?: (stage: number) => void,
): void {
  const flow = new Flow(nodes, options);
  flow.start(hero, chart.state);
  for (let stage = 0; stage < chart.stages.members.length; stage++) {
    atStage?.(stage, flow);
    flow.advance(stage);
    afterStage?.(stage);
    if (!options.values) nodes.forget(stage);
  }
}

function counted(
  chart: ChartView,
  nodes: Nodes,
  heroes: number[],
  values: Values | undefined,
  withReach: boolean,
): GameCount {
  const census = new Census(chart.game);
  const reach = new Map<number, number>();
  const heroChances = heroes.map((hero) => {
    const before = census.valueIn(chart.game);
    const flows = withReach ? new ReachFlows(chart, nodes, reach) : undefined;
    follow(
      chart,
      nodes,
      hero,
      { census, values },
      (stage, flow) => flows?.fork(stage, flow),
      (stage) => flows?.advance(stage),
    );
    return census.valueIn(chart.game) - before;
  });
  return { census, games: heroes.length, heroChances, reach };
}

/** Under a simple policy. */
export const countGames = (chart: ChartView, nodes: Nodes, withReach = true): GameCount =>
  counted(chart, nodes, chart.heroPlaces, undefined, withReach);

export const countListed = (chart: ChartView, meter: Meter): GameCount =>
  exhaustively(chart, meter, (nodes) => countGames(chart, nodes));

/** Only the best hero is followed. */
export function countBest(solution: Solution): GameCount {
  const { chart } = solution;
  const { heroPlaces, state } = chart;
  const strategy = strategyOf(solution);
  const { values } = strategy;
  if (!values) throw new OverBudget("the odds of this plan can only be simulated");
  const count = counted(chart, values.nodes, [heroPlaces[strategy.guess(0, state).exit]], values, true);
  return heroPlaces.length > 1
    ? { ...count, heroChances: strategy.weigh(0, state).worth.slice(0, -1) }
    : count;
}
