import type { Work } from "../list/exhaustive.ts";
import type { Estimate } from "../play/estimate.ts";
import type { Strategy } from "../play/strategy.ts";

/** What every rung gives: a way of playing, what it wins, and a proved limit of what any can win. */
export interface Answer {
  /** Simple play needs none, since the game has its shares. */
  readonly strategy: Strategy | undefined;
  /** Whether what it wins is solved. If not, that is estimated when it is first asked for, which takes thousands of games. */
  readonly isSolved: boolean;
  readonly figure: () => Estimate;
  readonly limit: number;
}

/** What will do: the value of every state, an exact figure, the best that the budget allows, or a good player soon. */
export type Need = "listed" | "exact" | "best" | "soon";

export interface Request {
  readonly need: Need;
  /** Where play stands, if not at the first place. */
  readonly place?: number;
  /** Hears of each answer on the way, but for the last. */
  readonly onAnswer?: ((answer: Answer) => void) | undefined;
  /** Whether what is listed must also serve versions of the game with other numbers. */
  readonly servesVersions?: boolean | undefined;
  /** Finds the value from the listed states, where the caller wants more of them than that. */
  readonly count?: Work<number> | undefined;
}
