import type { Budget } from "@pelikone/combat-engine/odds";
import type {
  PlanOptions,
  StorySolved as Solved,
  StoryGame,
  StoryPlan,
  StorySolved,
} from "@pelikone/combat-engine/story";
import { planStory } from "@pelikone/combat-engine/story";

/** How to play: "reckless" goes straight on, "steady" is a sensible first game, and "best" is optimal. */
export const POLICIES = ["reckless", "steady", "best"] as const;
export type PolicyName = (typeof POLICIES)[number];

/** Hears of a long solve, and of a weaker answer than was asked for. */
export interface Listener {
  /** Called now and then, with the share of the work that is done. A solve cannot tell that, and gives none. */
  progress?: ((share?: number) => void) | undefined;
  /** Hears between which chances best play of a large story wins, as that narrows. */
  range?: ((lower: number, upper: number) => void) | undefined;
  notice?: ((message: string) => void) | undefined;
  /** The solver's budget, if it is not the usual one. */
  budget?: Partial<Pick<Budget, "work" | "memory">> | undefined;
}

export const budgetOf = ({ budget, progress }: Listener): Partial<Budget> => ({
  ...budget,
  progress: progress && (() => progress()),
});

/** Solves best play or, past the budget, the best play that raises attributes as steady does. */
export function strongest<Answer>(
  solve: (options: Partial<Budget> & { raisesSteadily: boolean }) => Solved<Answer>,
  listener: Listener,
  hasAttributes = true,
): Solved<Answer & { isLowerBound: boolean }> {
  const full = solve({ ...budgetOf(listener), raisesSteadily: false });
  if (full.ok) return { ...full, isLowerBound: false };
  if (!hasAttributes) return full;
  const lesser = solve({ ...budgetOf(listener), raisesSteadily: true });
  if (!lesser.ok) return lesser;
  listener.notice?.(`${full.message}; using the best play that raises attributes as steady does`);
  return { ...lesser, isLowerBound: true };
}

/** How to plan a story for this listener. The plan may be short of exact. */
export const planningFor = (listener: Listener): PlanOptions => ({
  ...budgetOf(listener),
  onRange: (lower, upper) => listener.range?.(lower, upper),
});

export function strongestPlan(
  game: StoryGame,
  goal: number | undefined,
  listener: Listener,
  tellsApart = false,
): StorySolved<{ plan: StoryPlan }> {
  const hasAttributes = game.story.heroes.length > 0;
  return strongest(
    (options) => planStory(game, { ...planningFor(listener), ...options, goal, tellsApart }),
    listener,
    hasAttributes,
  );
}
