import { DEFAULT_BUDGET } from "@pelikone/game-solver";
import type { Policy } from "../../rules/choosing.ts";
import type { StoryGame } from "../game.ts";
import { checkPolicy } from "../machine/policy.ts";
import type { Chart } from "../solve/chart.ts";
import {
  chanceOf,
  type PlanOptions,
  type Solution,
  SolvedStory,
  type StoryChance,
  type StoryPlan,
  solve,
} from "../solve/plan.ts";
import { checkNew, type StorySolved, solving } from "../solve/solving.ts";
import { storyChance } from "../solve/story-chance.ts";
import type { Patch } from "./patch.ts";
import { copyOf, type StorySampler, samplerOf } from "./sampler.ts";
import { VariantBase, type VariantChance } from "./variant-base.ts";

/** Versions of one story that differ from it in a few numbers. Each game is read as it comes, so one story may be edited between them. */
export interface StoryVariants extends StoryChance {
  /** Whether every state was solved. If not, `solveEach` has no chance to give. */
  readonly isListed: boolean;
  /** Of a story that is not listed, under best play: the best play that was found. */
  readonly plan: StoryPlan | undefined;
  /**
   * Solves each far more quickly than the first. With `mayBound`, best play of a large story gets lower bounds where exact
   * chances would take many solves. With `mayLeave`, the versions of a large story that need a whole solve each get no chance.
   * Nor do those that are past the budget. `progress` hears how many are done.
   */
  solveEach(
    games: Iterable<StoryGame>,
    options?: { mayBound?: boolean; mayLeave?: boolean; progress?: ((done: number) => void) | undefined },
  ): StorySolved<{ chances: (VariantChance | undefined)[] }>;
  /** Plays them instead, against a `first` one. Under best play it is the same strong player who plays them all. */
  sampler(first: StoryGame, games: Iterable<StoryGame>): StorySampler;
}

/** The versions may together take so many budgets, where bounds or estimates would do. */
const BUDGETS = { exact: 0.6, wholeSolves: 1 };
const MOST_FAILURES = 8;

/**
 * Solves a new game so that versions of it are quick. It may hold twice the budget's memory. With `changesAmounts` that first
 * solve is slower, and versions are quick also where they change a price or a reward by up to a quarter.
 */
export function storyVariants(
  start: StoryGame,
  policy: Policy | "best",
  options: PlanOptions & { changesAmounts?: boolean } = {},
): StorySolved<{ variants: StoryVariants }> {
  if (policy !== "best") checkPolicy(policy);
  checkNew(start);
  const { goal, changesAmounts, work = DEFAULT_BUDGET.work, memory = DEFAULT_BUDGET.memory } = options;
  const original = copyOf(start);
  const solveFirst = (asked: PlanOptions): StorySolved<Solution<Chart>> =>
    solving(original, { policy, goal, changesAmounts }, asked, (chart, meter) =>
      solve(chart, meter, asked, { servesVersions: true }),
    );
  const solved = solveFirst({ need: options.onRange ? "best" : "listed", ...options });
  if (!solved.ok) return solved;
  let solution = solved;
  let base = VariantBase.of(solution);

  function patched(patch: Patch, mayBound: boolean): VariantChance | undefined {
    const found = base?.chanceOf(patch, mayBound, options);
    if (found) return found;
    // The base keeps what earlier versions led it to, and that can fill it.
    const again = solveFirst({ work, memory, need: "listed" });
    if (!again.ok) return undefined;
    solution = again;
    base = VariantBase.of(again);
    return base?.chanceOf(patch, mayBound, options);
  }

  function whole(game: StoryGame): VariantChance | undefined {
    const found = storyChance(game, policy, { work, memory, goal });
    return found.ok ? { winProbability: found.winProbability, isLowerBound: false } : undefined;
  }

  const solveEach: StoryVariants["solveEach"] = (games, { mayBound = false, mayLeave, progress } = {}) => {
    const first = base;
    if (!first) return { ok: true, chances: Array.from(games, () => undefined) };
    const versions = Array.from(games, (game, index) => {
      const patch = first.patchFor(game);
      const isNarrow = patch && !first.isWide(patch);
      return {
        index,
        patch,
        stage: isNarrow ? first.stageOf(patch) : 0,
        text: isNarrow ? undefined : JSON.stringify(game),
      };
    });
    const narrow = versions.filter(({ text }) => !text).sort((a, b) => a.stage - b.stage);
    const wide = versions.filter(({ text }) => text);
    const isCostly = first.work * wide.length > BUDGETS.wholeSolves * work;
    const isBounded = mayBound && (first.work * narrow.length) / 2 > BUDGETS.exact * work;
    const chances: (VariantChance | undefined)[] = versions.map(() => undefined);
    let failures = 0;
    for (const [done, { index, patch, text }] of [
      ...narrow,
      ...(mayLeave && isCostly ? [] : wide),
    ].entries()) {
      // A large base has no room beside it for a version that shares little.
      chances[index] =
        text && (isCostly || !patch) ? whole(JSON.parse(text)) : patched(patch as Patch, isBounded && !text);
      progress?.(done + 1);
      if (!chances[index] && ++failures > MOST_FAILURES) break;
    }
    return { ok: true, chances };
  };
  const sampler: StoryVariants["sampler"] = (first, games) => samplerOf(solution, first, games);
  return {
    ok: true,
    variants: {
      ...chanceOf(solution.answer),
      isListed: base !== undefined,
      plan:
        policy === "best" && !base
          ? new SolvedStory(original, solution.chart.aim, options, solution)
          : undefined,
      solveEach,
      sampler,
    },
  };
}
