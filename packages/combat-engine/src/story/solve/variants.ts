import type { BestPlay } from "@pelikone/game-solver";
import {
  BoundedPlay,
  type Budget,
  DEFAULT_BUDGET,
  ExhaustivePlay,
  exhaustively,
  type Meter,
  OverBudget,
  unlessOverBudget,
} from "@pelikone/game-solver";
import type { Policy } from "../../policy.ts";
import type { StoryGame } from "../game.ts";
import { checkPolicy } from "../machine/policy.ts";
import type { Chart } from "./chart.ts";
import type { Aim } from "./chart-view.ts";
import { countBest, countGames } from "./count-games.ts";
import type { Patch } from "./patch.ts";
import { holdsFor, Patcher } from "./patch.ts";
import type { PlanOptions, StoryChance } from "./plan.ts";
import { asChance, planStory, solve } from "./plan.ts";
import { checkNew, type StorySolved, solving } from "./solving.ts";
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

/** The chance of winning a new game, and nothing else. It is exact, unless best play is asked for with `onRange`. */
export function storyChance(
  start: StoryGame,
  policy: Policy | "best",
  options: PlanOptions = {},
): StorySolved<StoryChance> {
  checkNew(start);
  if (policy === "best") {
    const planned = planStory(start, options);
    return planned.ok ? { ok: true, ...planned.plan.chance } : planned;
  }
  checkPolicy(policy);
  return solving(start, { policy, goal: options.goal, ending: options.ending }, options, (chart, meter) => {
    const { census, games } = exhaustively(chart, meter, (nodes) => countGames(chart, nodes, false));
    const winProbability = asChance(census.valueIn(chart.game) / games);
    return { winProbability, upperBound: winProbability, method: "exact" };
  });
}

/** Where best play was found by search. A version whose changes that play never meets is won at least as often, with no solve. */
function searchedVariants(chart: Chart, play: BoundedPlay, meter: Meter): StoryVariants {
  const patcher = new Patcher(chart);
  const { visits } = countBest({ chart, play, meter }, false).census;
  const winProbability = asChance(play.lower);
  function chanceOfVersion(game: StoryGame): VariantChance | undefined {
    const patch = patcher.patchFor(game);
    if (!patch || !holdsFor(chart, patch, [])) return undefined;
    const { changed } = patch;
    if (changed.every((place) => visits[place] === 0 && place > (chart.heroPlaces.at(-1) as number)))
      return { winProbability, isLowerBound: changed.length > 0 };
    meter.renew();
    const solved = unlessOverBudget(() => ({ value: play.valueOfVersion(patch.chart.game, changed) }));
    return solved.ok && solved.value !== undefined
      ? { winProbability: asChance(solved.value), isLowerBound: true }
      : undefined;
  }
  return {
    winProbability,
    solveEach: (games, { progress } = {}) => ({
      ok: true,
      chances: Array.from(games, (game, done) => {
        progress?.(done);
        return chanceOfVersion(game);
      }),
    }),
  };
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
  checkNew(start);
  const solveBase = (allowed: Partial<Budget>): StorySolved<{ chart: Chart; play: BestPlay; meter: Meter }> =>
    solving(original, { ...aim, hasSlack: movesAmounts }, allowed, (chart, meter) => ({
      chart,
      meter,
      play:
        policy === "best"
          ? solve(chart, meter, { isShared: true }).play
          : exhaustively(chart, meter, (nodes) => new ExhaustivePlay(nodes, 0, chart.state), true),
    }));
  const first = solveBase({ ...budget, work, progress });
  if (!first.ok) return first;
  if (first.play instanceof BoundedPlay)
    return { ok: true, variants: searchedVariants(first.chart, first.play, first.meter) };
  let base = new VariantBase(first.chart, first.play as ExhaustivePlay, first.meter);

  function orThrow<Answer>(solved: StorySolved<Answer>): Answer {
    if (solved.ok) return solved;
    throw new OverBudget(solved.message);
  }

  function chanceOf(patch: Patch, mayBound: boolean): VariantChance {
    const isLowerBound =
      policy === "best" && mayBound && patch.changed.length > 0 && !base.isAtStart(base.stageOf(patch));
    const attempt = (): number => {
      base.meter.renew(budget.work);
      return policy === "best" && !isLowerBound
        ? base.withSolution(patch, ({ play }) => asChance(play.lower))
        : base.chanceFromChanges(patch);
    };
    try {
      return { winProbability: attempt(), isLowerBound };
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
      // The base keeps what earlier versions led it to, and that can fill it.
      const { chart, play, meter } = orThrow(solveBase(budget));
      base = new VariantBase(chart, play as ExhaustivePlay, meter);
      return { winProbability: attempt(), isLowerBound };
    }
  }

  const chanceAlone = (game: StoryGame): VariantChance => ({
    winProbability: orThrow(storyChance(game, policy, { ...budget, goal })).winProbability,
    isLowerBound: false,
  });

  const solveEach: StoryVariants["solveEach"] = (games, asked = {}) =>
    unlessOverBudget(() => {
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
  return { ok: true, variants: { winProbability: base.winProbability, solveEach } };
}
