import type { Budget, Meter } from "@pelikone/game-solver";
import type { Policy } from "../../policy.ts";
import type { StoryGame } from "../game.ts";
import { checkPolicy } from "../machine/policy.ts";
import type { Chart } from "./chart.ts";
import { countGames, type GameCount } from "./count-games.ts";
import { Patcher } from "./patch.ts";
import type { Solution } from "./plan.ts";
import { chartOfNewGame, onChart, type StorySolved, solving } from "./solving.ts";
import { oddsOf, type StoryOdds } from "./story-odds.ts";
import { VariantBase } from "./variant-base.ts";

/** Gives the odds of a new game, as `storyOdds` does. */
export type StoryResolver = (
  start: StoryGame,
  options?: Partial<Budget> & { goal?: number | undefined },
) => StorySolved<{ odds: StoryOdds }>;

const countOf = (best: Solution): GameCount => countGames(best.chart, best.values.nodes, best);

/**
 * For a story that is being written. After an edit of prose or names it solves nothing, and under best play after an edit of
 * numbers only what leads to them.
 */
export function storyResolver(policy: Policy | "best"): StoryResolver {
  if (policy !== "best") checkPolicy(policy);
  let last: { patcher: Patcher; count: GameCount; goal: number | undefined } | undefined;
  let kept: { base: VariantBase; meter: Meter } | undefined;

  function countAgain(start: StoryGame): GameCount | undefined {
    const patch = kept?.base.patchFor(start);
    if (!kept || !patch) return undefined;
    const { base, meter } = kept;
    meter.renew();
    const solved = solving({}, () => ({ count: base.withSolution(patch, countOf) }));
    return solved.ok ? solved.count : undefined;
  }

  function countAnew(chart: Chart, meter: Meter): GameCount {
    kept = undefined;
    if (policy !== "best") return onChart(chart, meter, (nodes) => countGames(chart, nodes));
    kept = { base: new VariantBase(chart.start, chart.aim, meter), meter };
    meter.renew();
    return countOf(kept.base.solution);
  }

  return (start, { goal, ...budget } = {}) => {
    if (last?.goal !== goal) [last, kept] = [undefined, undefined];
    const patch = start.phase === "hero" ? last?.patcher.patchFor(start) : undefined;
    if (last && patch?.changed.length === 0) return { ok: true, odds: oddsOf(patch.chart, last.count) };
    return solving(budget, (meter) => {
      const chart = chartOfNewGame(start, { policy, goal }, meter);
      const count = countAgain(start) ?? countAnew(chart, meter);
      last = { patcher: new Patcher(chart), count, goal };
      return { odds: oddsOf(chart, count) };
    });
  };
}
