// The chance of winning a draft whose numbers are turned, a few at a time.
import { startGame } from "@pelikone/combat-engine";
import { choiceOdds, type Solved, type VariantSolver, variantSolver } from "@pelikone/combat-engine/odds";
import {
  type Multiplier,
  type StoryGame,
  type StorySolved,
  type StoryVariants,
  storyVariants,
} from "@pelikone/combat-engine/story";
import type { Listener, PolicyName } from "../best-play.ts";
import type { AdventureFile, GameFile, StoryFile } from "../game-file.ts";
import { newGameOf } from "../story/start.ts";
import type { Lever } from "./levers/lever.ts";

/** Values to try together. */
export type Trial = readonly { lever: Lever; value: number }[];

export const alone = (steps: Trial): Trial[] => steps.map((step) => [step]);

export interface Tried {
  winProbability: number;
  isLowerBound?: boolean;
}

export interface WinChance {
  /** Of the draft as it now stands, which later trials will differ little from. */
  settled(): number;
  /** `progress` hears how many are done. A trial that is too large to solve has no answer. */
  tried(trials: readonly Trial[], progress?: (done: number) => void): (Tried | undefined)[];
}

export class Unsolvable extends Error {
  multipliers: Multiplier[] | undefined;
}

export function solvedOrThrow<Answer>(solved: Solved<Answer> | StorySolved<Answer>): Answer {
  if (solved.ok) return solved;
  throw Object.assign(new Unsolvable(solved.message), {
    multipliers: "multipliers" in solved ? solved.multipliers : undefined,
  });
}

/** What `read` gives with each trial's values in the draft. */
export function* during<Result>(trials: readonly Trial[], read: () => Result): Generator<Result> {
  for (const trial of trials) {
    const before = trial.map(({ lever }) => lever.value);
    for (const { lever, value } of trial) lever.value = value;
    try {
      yield read();
    } finally {
      for (const [index, { lever }] of trial.entries()) lever.value = before[index] as number;
    }
  }
}

function adventureChance(draft: AdventureFile, policy: PolicyName, { budget = {} }: Listener): WinChance {
  let solver: VariantSolver | undefined;
  function now(): number {
    const game = startGame(draft.adventure, draft.settings);
    if (solver) return solvedOrThrow(solver.solve(game)).winProbability;
    if (game.phase === "won") return 1;
    return Math.max(
      ...solvedOrThrow(choiceOdds(game, budget)).choices.map(({ winProbability }) => winProbability),
    );
  }
  return {
    settled() {
      if (policy === "best") return now();
      solver = solvedOrThrow(
        variantSolver(startGame(draft.adventure, draft.settings), policy, budget),
      ).solver;
      return solver.winProbability;
    },
    tried: (trials, progress) =>
      Array.from(during(trials, now), (winProbability, index) => {
        progress?.(index + 1);
        return { winProbability };
      }),
  };
}

function storyChance(
  draft: StoryFile,
  policy: PolicyName,
  { budget }: Listener,
  isExplaining: boolean,
): WinChance {
  let variants: StoryVariants | undefined;
  const game = (): StoryGame => newGameOf(draft);
  const first = (): StoryVariants =>
    solvedOrThrow(storyVariants(game(), policy, { ...budget, goal: draft.goal, movesAmounts: isExplaining }))
      .variants;
  return {
    settled() {
      variants = first();
      return variants.winProbability;
    },
    tried(trials, progress) {
      variants ??= first();
      const mayBound = draft.story.heroes.length === 0;
      // What is left is simulated, and best play cannot be.
      const mayLeave = mayBound && isExplaining && policy !== "best";
      return solvedOrThrow(variants.solveEach(during(trials, game), { progress, mayBound, mayLeave }))
        .chances;
    },
  };
}

/** Its methods throw `Unsolvable` past the solver's budget. */
export const exactChance = (
  draft: GameFile,
  policy: PolicyName,
  listener: Listener,
  isExplaining = false,
): WinChance =>
  draft.kind === "story"
    ? storyChance(draft, policy, listener, isExplaining)
    : adventureChance(draft, policy, listener);
