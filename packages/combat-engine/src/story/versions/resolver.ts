import { ListedStrategy, type Meter, unlessOverBudget, withinBudget } from "@pelikone/game-solver";
import type { Policy } from "../../rules/choosing.ts";
import type { StoryGame } from "../game.ts";
import { checkPolicy } from "../machine/policy.ts";
import { Chart } from "../solve/chart.ts";
import type { ChartView } from "../solve/chart-view.ts";
import { countBest, countListed } from "../solve/count-games.ts";
import { type PlanOptions, SolvedStory, type StoryPlan, solve } from "../solve/plan.ts";
import { checkNew, type StorySolved, solving } from "../solve/solving.ts";
import { oddsOf, oddsOfBest, type StoryOdds } from "../solve/story-odds.ts";
import { Patcher } from "./patch.ts";
import { VariantBase } from "./variant-base.ts";

/** Under best play there is mostly a `plan`, and it is all that there is where its odds can only be simulated. */
export type Resolved = StorySolved<{ odds: StoryOdds; plan?: StoryPlan } | { odds?: never; plan: StoryPlan }>;

/** Gives the odds of a new game, as `storyOdds` does. */
export type StoryResolver = (start: StoryGame, options?: PlanOptions) => Resolved;

/** What was found, for a story that may differ from its own in prose and names. */
type Restate = (view: ChartView) => Resolved;

/**
 * For a story that is being written. After an edit of prose or names it solves nothing, and under best play after repeated
 * edits of numbers only what leads to them.
 */
export function storyResolver(policy: Policy | "best"): StoryResolver {
  if (policy !== "best") checkPolicy(policy);
  let last: { patcher: Patcher; answers(options: PlanOptions): boolean; restate: Restate } | undefined;
  /** Only a story that is listed twice running, with other numbers, is listed so as to serve its versions. That is slower. */
  let wasListed = false;
  let base: VariantBase | undefined;

  function solveBest(chart: Chart, meter: Meter, options: PlanOptions, isVersion: boolean): Restate {
    const patch = isVersion ? base?.patchFor(chart.start) : undefined;
    const count = patch && base?.countOf(patch, options);
    if (count) return (view) => ({ ok: true, odds: oddsOf(view, count) });
    const servesVersions = isVersion && wasListed;
    base = undefined;
    wasListed = false;
    const solution = solve(chart, meter, options, { servesVersions });
    wasListed = solution.answer.strategy instanceof ListedStrategy;
    if (servesVersions) base = VariantBase.of(solution);
    const counted = unlessOverBudget(() => ({ count: countBest(solution) }));
    return (view) => {
      const fresh =
        view === chart
          ? solution
          : withinBudget({}, (own) => ({ ...solution, chart: new Chart(view.start, view.aim, own) }));
      if ("code" in fresh) return fresh;
      const plan = new SolvedStory(view.start, view.aim, options, fresh);
      return counted.ok ? { ok: true, odds: oddsOfBest(fresh, counted.count), plan } : { ok: true, plan };
    };
  }

  function solveSimple(chart: Chart, meter: Meter): Restate {
    const count = countListed(chart, meter);
    return (view) => ({ ok: true, odds: oddsOf(view, count) });
  }

  return (start, options = {}) => {
    const { goal } = options;
    checkNew(start);
    const patch = last?.answers(options) ? last.patcher.patchFor(start) : undefined;
    if (last && patch?.version.size === 0) return last.restate(patch.chart());
    let charted: Chart | undefined;
    const solved = solving(start, { policy, goal }, options, (chart, meter) => {
      charted = chart;
      return {
        restate: policy === "best" ? solveBest(chart, meter, options, !!patch) : solveSimple(chart, meter),
      };
    });
    const restate: Restate = solved.ok ? solved.restate : () => solved;
    const resolved = restate(charted as Chart);
    // Only an exact answer is as good as any budget can buy.
    const isExact = resolved.ok && resolved.odds?.method === "exact";
    const answers = (next: PlanOptions): boolean =>
      next.goal === goal && (isExact || (next.work === options.work && next.memory === options.memory));
    last = charted && { patcher: new Patcher(charted), answers, restate };
    return resolved;
  };
}
