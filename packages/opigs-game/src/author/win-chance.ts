import { startGame } from "@pelikone/combat-engine";
import { choiceOdds, type Solved, type VariantSolver, variantSolver } from "@pelikone/combat-engine/odds";
import { planStory, startStory, storyOdds } from "@pelikone/combat-engine/story";
import type { Listener, PolicyName } from "../best-play.ts";
import type { GameFile } from "../game-file.ts";
import { type Failure, failure } from "../json.ts";

class Unsolvable extends Error {}

export function solvedOrThrow<Answer>(solved: Solved<Answer>): Answer {
  if (solved.ok) return solved;
  throw new Unsolvable(solved.message);
}

/** Runs work that needs exact answers; one that is past the solver's budget ends it. */
export function ifSolvable<Answer>(work: () => Answer): ({ ok: true } & Answer) | Failure {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (error instanceof Unsolvable) return failure("too-large", error.message);
    throw error;
  }
}

const highest = (choices: { winProbability: number }[]): number =>
  Math.max(...choices.map(({ winProbability }) => winProbability));

/** The exact chance of winning a draft that changes a little at a time. */
export class WinChance {
  private readonly draft: GameFile;
  private readonly policy: PolicyName;
  private readonly budget: NonNullable<Listener["budget"]>;
  private solver: VariantSolver | undefined;

  constructor(draft: GameFile, policy: PolicyName, { budget = {} }: Listener) {
    this.draft = draft;
    this.policy = policy;
    this.budget = budget;
  }

  /** Of the draft as it now stands, which later ones will differ little from. */
  settled(): number {
    const { draft, policy } = this;
    if (draft.kind === "story" || policy === "best") return this.tried();
    this.solver = solvedOrThrow(
      variantSolver(startGame(draft.adventure, draft.settings), policy, this.budget),
    ).solver;
    return this.solver.winProbability;
  }

  tried(): number {
    const { draft, policy, budget } = this;
    if (draft.kind === "adventure") {
      const game = startGame(draft.adventure, draft.settings);
      if (this.solver) return solvedOrThrow(this.solver.solve(game)).winProbability;
      return game.phase === "won" ? 1 : highest(solvedOrThrow(choiceOdds(game, budget)).choices);
    }
    const start = startStory(draft.story, draft.settings);
    if (policy !== "best") return solvedOrThrow(storyOdds(start, policy, budget)).odds.winProbability;
    return highest(solvedOrThrow(solvedOrThrow(planStory(start, budget)).plan.choiceOdds(start)).choices);
  }
}
