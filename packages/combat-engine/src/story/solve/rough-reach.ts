import { type Meter, Overdraft, playOut, type Strategy, seededDice } from "@pelikone/game-solver";
import { type ChartView, transitionAt } from "./chart-view.ts";

const GAMES = 50;
const MOST_SCENES = 2000;

/** By scene, the share of a few games that enter it. That is enough to draw a route. */
export function roughReach(chart: ChartView, first: number, strategy: Strategy, meter: Meter): number[] {
  const reach = chart.start.story.scenes.map(() => 0);
  const dice = seededDice(0);
  for (let game = 0; game < GAMES; game++) {
    const entered: number[] = [];
    const watch = (place: number): boolean => {
      const transition = transitionAt(chart, place);
      return (
        transition.kind !== "move" ||
        transition.role !== "enter" ||
        entered.push(transition.scene) < MOST_SCENES
      );
    };
    playOut(chart.game, first, chart.state, {
      player: strategy.newPlayer(),
      dice,
      meter: new Overdraft(meter),
      watch,
    });
    for (const scene of new Set(entered)) reach[scene] = reach[scene] + 1 / GAMES;
  }
  return reach;
}
