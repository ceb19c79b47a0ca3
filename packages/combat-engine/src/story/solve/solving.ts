// Runs work on a story within a budget, and says what made it too large if it fails.

import { type Budget, type Meter, spreadOf, withinBudget } from "@pelikone/game-solver";
import type { StoryGame } from "../game.ts";
import { Chart } from "./chart.ts";
import { type Aim, type ChartView, transitionAt } from "./chart-view.ts";

/** Something that multiplies a story's states: how many values sample games gave it, and the last step that reads it. */
export interface Multiplier {
  name: string;
  kind: "hero" | "stat" | "initial" | "item" | "visited" | "once" | "pack" | "local" | "kept" | "bought";
  values: number;
  readAt: { scene: number; step: number };
}

/** An answer, or word that it would have cost too much, with the largest multipliers first. */
export type StorySolved<Answer> =
  ({ ok: true } & Answer) | { ok: false; code: "over-budget"; message: string; multipliers?: Multiplier[] };

function multipliersOf(chart: ChartView): Multiplier[] {
  const sampled = withinBudget({}, (meter) => ({ spread: spreadOf(chart, meter) }));
  const multipliers = (sampled.ok ? sampled.spread : []).map(({ slot, values, reader }): Multiplier => {
    const { name, kind } = chart.machine.setting.slots.all[slot];
    const { scene, step } = transitionAt(chart, reader);
    return { name, kind, values, readAt: { scene, step } };
  });
  return multipliers.sort((a, b) => b.values - a.values);
}

/** Charts a game, and does work on the chart. */
export function solving<Answer>(
  start: StoryGame,
  aim: Aim,
  budget: Partial<Budget>,
  work: (chart: Chart, meter: Meter) => Answer,
): StorySolved<Answer> {
  if (aim.goal !== undefined && !start.story.scenes[aim.goal])
    throw new RangeError(`the story has no scene ${aim.goal}`);
  let chart: Chart | undefined;
  const solved = withinBudget(budget, (meter) => {
    chart = new Chart(start, aim, meter);
    return work(chart, meter);
  });
  return solved.ok || !chart ? solved : { ...solved, multipliers: multipliersOf(chart) };
}

export function checkNew({ phase }: StoryGame): void {
  if (phase !== "hero") throw new RangeError("the game has begun; ask a plan for its chances");
}
