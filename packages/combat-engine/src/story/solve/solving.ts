// Runs work on a story within a budget, and says what made it too large if it fails.

import type { Nodes } from "@pelikone/game-solver";
import { type Budget, type Meter, OverBudget, onBestLayout, withinBudget } from "@pelikone/game-solver";
import type { StoryGame } from "../game.ts";
import type { Slot } from "../machine/slots.ts";
import { type Aim, Chart } from "./chart.ts";

/** Something that multiplies a story's states, and how many values it had where they were most. */
export interface Multiplier {
  name: string;
  kind: "hero" | "stat" | "initial" | "item" | "visited" | "once";
  values: number;
}

/** An exact answer, or word that it would have cost too much, with the largest multipliers first. */
export type StorySolved<Answer> =
  ({ ok: true } & Answer) | { ok: false; code: "over-budget"; message: string; multipliers?: Multiplier[] };

/** Carries the multipliers out of the work that failed. */
class TooLarge extends OverBudget {
  multipliers: Multiplier[] = [];
}

export function onChart<Result>(
  chart: Chart,
  meter: Meter,
  work: (nodes: Nodes) => Result,
  isFlat?: boolean,
): Result {
  try {
    return onBestLayout(chart.game, chart.stages, meter, work, isFlat);
  } catch (error) {
    if (!(error instanceof OverBudget) || error instanceof TooLarge) throw error;
    const multipliers = [...(error.spread ?? [])].flatMap(([slot, values]): Multiplier[] => {
      const { name, kind } = chart.machine.setting.slots.all[slot] as Slot;
      return values > 1 ? [{ name, kind, values }] : [];
    });
    throw Object.assign(new TooLarge(error.message), {
      multipliers: multipliers.sort((a, b) => b.values - a.values),
    });
  }
}

export function solving<Answer>(
  budget: Partial<Budget>,
  work: (meter: Meter) => Answer,
): StorySolved<Answer> {
  let multipliers: Multiplier[] | undefined;
  const solved = withinBudget(budget, (meter) => {
    try {
      return work(meter);
    } catch (error) {
      if (error instanceof TooLarge) multipliers = error.multipliers;
      throw error;
    }
  });
  return solved.ok ? solved : { ...solved, ...(multipliers && { multipliers }) };
}

export function chartOfNewGame(start: StoryGame, aim: Aim, meter: Meter): Chart {
  if (start.phase !== "hero") throw new RangeError("the game has begun; ask a plan for its chances");
  if (aim.goal !== undefined && !start.story.scenes[aim.goal])
    throw new RangeError(`the story has no scene ${aim.goal}`);
  return new Chart(start, aim, meter);
}
