import { ExhaustivePlay, exhaustively, type Meter, unlessOverBudget } from "@pelikone/game-solver";
import type { Policy } from "../../policy.ts";
import type { StoryGame } from "../game.ts";
import { checkPolicy } from "../machine/policy.ts";
import type { Chart } from "./chart.ts";
import type { ChartView } from "./chart-view.ts";
import { countBest, countGames } from "./count-games.ts";
import { Patcher } from "./patch.ts";
import type { PlanOptions, StoryPlan } from "./plan.ts";
import { Plan, solve } from "./plan.ts";
import type { StorySolved } from "./solving.ts";
import { checkNew, solving } from "./solving.ts";
import type { StoryOdds } from "./story-odds.ts";
import { oddsOf, oddsOfBest } from "./story-odds.ts";
import { VariantBase } from "./variant-base.ts";

/** Gives the odds of a new game, as `storyOdds` does. Under best play, a plan that cannot be solved comes in their place. */
export type StoryResolver = (
  start: StoryGame,
  options?: PlanOptions,
) => StorySolved<{ odds: StoryOdds; plan?: never } | { odds?: never; plan: StoryPlan }>;

/**
 * For a story that is being written. After an edit of prose or names it solves nothing, and under best play after an edit of
 * numbers only what leads to them.
 */
export function storyResolver(policy: Policy | "best"): StoryResolver {
  if (policy !== "best") checkPolicy(policy);
  let last: { patcher: Patcher; goal: number | undefined; oddsOn(chart: ChartView): StoryOdds } | undefined;
  let base: VariantBase | undefined;

  function solveAnew(
    chart: Chart,
    meter: Meter,
    options: PlanOptions,
  ): ((view: ChartView) => StoryOdds) | StoryPlan {
    const patch = base?.patchFor(chart.start);
    base?.meter.renew();
    const again =
      patch && unlessOverBudget(() => ({ count: (base as VariantBase).withSolution(patch, countBest) }));
    if (again?.ok) return (view) => oddsOf(view, again.count);
    base = undefined;
    if (policy !== "best") {
      const count = exhaustively(chart, meter, (nodes) => countGames(chart, nodes));
      return (view) => oddsOf(view, count);
    }
    const solution = solve(chart, meter, { isShared: true, onRange: options.onRange });
    const { play } = solution;
    if (!play.values) return new Plan(chart.start, chart.aim, options, solution);
    if (play instanceof ExhaustivePlay) base = new VariantBase(chart, play, meter);
    meter.renew();
    const count = countBest(solution);
    return (view) => oddsOfBest({ ...solution, chart: view }, count);
  }

  return (start, options = {}) => {
    const { goal } = options;
    checkNew(start);
    if (last?.goal !== goal) base = undefined;
    const patch = last?.goal === goal ? last?.patcher.patchFor(start) : undefined;
    if (last && patch?.changed.length === 0) return { ok: true, odds: last.oddsOn(patch.chart) };
    return solving(start, { policy, goal }, options, (chart, meter) => {
      const oddsOn = solveAnew(chart, meter, options);
      if (typeof oddsOn !== "function") return { plan: oddsOn };
      last = { patcher: new Patcher(chart), goal, oddsOn };
      return { odds: oddsOn(chart) };
    });
  };
}
