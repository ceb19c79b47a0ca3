import type { Budget } from "@pelikone/combat-engine/odds";
import type { BestSoFar, PlanOptions } from "@pelikone/combat-engine/story";

/** How to play: "reckless" goes straight on, "steady" is a sensible first game, and "best" is optimal. */
export const POLICIES = ["reckless", "steady", "best"] as const;
export type PolicyName = (typeof POLICIES)[number];

/** Hears of a long solve, and of a weaker answer than was asked for. */
export interface Listener {
  /** Called now and then, with the share of the work that is done. A solve cannot tell that, and gives none. */
  progress?: ((share?: number) => void) | undefined;
  /** Hears what the best play that has been found of a large story wins, and the limit that has been proved, as they improve. */
  soFar?: ((found: BestSoFar) => void) | undefined;
  notice?: ((message: string) => void) | undefined;
  /** The solver's budget, if it is not the usual one. */
  budget?: Partial<Pick<Budget, "work" | "memory">> | undefined;
}

export const budgetOf = ({ budget, progress }: Listener): Partial<Budget> => ({
  ...budget,
  progress: progress && (() => progress()),
});

/** How to plan a story for this listener. The plan may be short of exact. */
export const planningFor = (listener: Listener): PlanOptions => ({
  ...budgetOf(listener),
  onRange: (_lower, _upper, found) => listener.soFar?.(found),
});
