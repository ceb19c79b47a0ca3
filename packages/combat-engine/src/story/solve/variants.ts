import { type Budget, DEFAULT_BUDGET, type Meter, OverBudget } from "@pelikone/game-solver";
import type { Policy } from "../../policy.ts";
import type { StoryGame } from "../game.ts";
import { checkPolicy } from "../machine/policy.ts";
import type { Aim } from "./chart.ts";
import { countGames, winIn } from "./count-games.ts";
import type { Patch } from "./patch.ts";
import { asChance, solve } from "./plan.ts";
import { chartOfNewGame, onChart, type StorySolved, solving } from "./solving.ts";
import { VariantBase } from "./variant-base.ts";

/** The chance of winning one version of a story. A lower bound is exact for a player who learns of the change on meeting it. */
export interface VariantChance {
  winProbability: number;
  isLowerBound: boolean;
}

/** Solves versions of one story that differ from it in a few numbers, each far more quickly than the first. */
export interface StoryVariants {
  readonly winProbability: number;
  /**
   * Each game is read as it comes, so one story may be edited between them. With `mayBound`, best play of a large story
   * gets lower bounds where exact chances would take many solves. With `mayLeave`, the versions of a large story that
   * need a whole solve each get no chance. Nor do a few that are past the budget; if many are, it fails. `progress`
   * hears how many are done.
   */
  solveEach(
    games: Iterable<StoryGame>,
    options?: { mayBound?: boolean; mayLeave?: boolean; progress?: ((done: number) => void) | undefined },
  ): StorySolved<{ chances: (VariantChance | undefined)[] }>;
}

/** The work that exact chances under best play may take, where bounds would do. */
const EXACT_WORK = 4e9;
/** The versions that need a whole solve may together take so many budgets, where estimates would do. */
const BUDGETS_OF_WHOLE_SOLVES = 5;
const MOST_FAILURES = 8;

const copyOf = (game: StoryGame): StoryGame => JSON.parse(JSON.stringify(game));

function chanceAnew(start: StoryGame, aim: Aim, meter: Meter): number {
  if (aim.policy === "best") return solve(start, aim, meter).winProbability;
  const chart = chartOfNewGame(start, aim, meter);
  const { census, games } = onChart(chart, meter, (nodes) => countGames(chart, nodes, undefined, false));
  return asChance(winIn(chart, census) / games);
}

/** The exact chance of winning a new game, and nothing else. */
export function storyChance(
  start: StoryGame,
  policy: Policy | "best",
  options: Partial<Budget> & { goal?: number | undefined } = {},
): StorySolved<{ winProbability: number }> {
  if (policy !== "best") checkPolicy(policy);
  return solving(options, (meter) => ({
    winProbability: chanceAnew(start, { policy, goal: options.goal }, meter),
  }));
}

/**
 * Solves a new game so that versions of it are quick. It may hold twice the budget's memory. With `movesAmounts` that first
 * solve is slower, and versions are quick also where they change a price or a reward by up to a quarter.
 */
export function storyVariants(
  start: StoryGame,
  policy: Policy | "best",
  options: Partial<Budget> & { goal?: number | undefined; movesAmounts?: boolean } = {},
): StorySolved<{ variants: StoryVariants }> {
  if (policy !== "best") checkPolicy(policy);
  const {
    goal,
    movesAmounts,
    progress,
    work = DEFAULT_BUDGET.work,
    memory = DEFAULT_BUDGET.memory,
  } = options;
  // The first solve is kept while the others are made, and a version may be somewhat larger than it.
  const budget = { work: 2 * work, memory: 2 * memory };
  const aim: Aim = { policy, goal };
  const original = copyOf(start);
  const baseOf = (meter: Meter): { base: VariantBase; meter: Meter } => ({
    base: new VariantBase(original, { ...aim, hasSlack: movesAmounts }, meter),
    meter,
  });
  const first = solving({ ...budget, work, progress }, baseOf);
  if (!first.ok) return first;
  let { base, meter } = first;

  function orThrow<Answer>(solved: StorySolved<Answer>): Answer {
    if (solved.ok) return solved;
    throw new OverBudget(solved.message);
  }

  function chanceOf(patch: Patch, mayBound: boolean): VariantChance {
    const isLowerBound =
      policy === "best" && mayBound && patch.changed.length > 0 && !base.isAtStart(base.stageOf(patch));
    const attempt = (): number => {
      meter.renew(budget.work);
      return policy === "best" && !isLowerBound
        ? base.withSolution(patch, ({ winProbability }) => winProbability)
        : base.chanceFromChanges(patch);
    };
    try {
      return { winProbability: attempt(), isLowerBound };
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
      // The base keeps what earlier versions led it to, and that can fill it.
      ({ base, meter } = orThrow(solving(budget, baseOf)));
      return { winProbability: attempt(), isLowerBound };
    }
  }

  const chanceAlone = (game: StoryGame): VariantChance => ({
    winProbability: orThrow(storyChance(game, policy, { ...budget, goal })).winProbability,
    isLowerBound: false,
  });

  const solveEach: StoryVariants["solveEach"] = (games, asked = {}) =>
    solving({}, () => {
      const chances: (VariantChance | undefined)[] = [];
      let failures = 0;
      function unlessTooLarge(work: () => VariantChance): VariantChance | undefined {
        try {
          return work();
        } catch (error) {
          if (!(error instanceof OverBudget) || ++failures > MOST_FAILURES) throw error;
          return undefined;
        }
      }
      const patches: { index: number; stage: number; patch: Patch }[] = [];
      const wholes: { index: number; game: StoryGame; patch: Patch | undefined }[] = [];
      for (const game of games) {
        const patch = base.patchFor(game);
        const index = chances.push(undefined) - 1;
        if (patch && !base.isWide(patch)) patches.push({ index, stage: base.stageOf(patch), patch });
        else wholes.push({ index, game: copyOf(game), patch });
      }
      const isCostly = base.work * wholes.length > BUDGETS_OF_WHOLE_SOLVES * work;
      const mayBound = (asked.mayBound ?? false) && (base.work * patches.length) / 2 > EXACT_WORK;
      let done = 0;
      for (const { index, patch } of patches.sort((a, b) => a.stage - b.stage)) {
        chances[index] = unlessTooLarge(() => chanceOf(patch, mayBound));
        asked.progress?.(++done);
      }
      for (const { index, game, patch } of asked.mayLeave && isCostly ? [] : wholes) {
        // A large base has no room beside it for a version that shares little.
        chances[index] = unlessTooLarge(() =>
          patch && !isCostly ? chanceOf(patch, false) : chanceAlone(game),
        );
        asked.progress?.(++done);
      }
      return { chances };
    });
  return { ok: true, variants: { winProbability: base.solution.winProbability, solveEach } };
}
