import type { Budget, Solved } from "@pelikone/combat-engine/odds";
import { budgetOf, type Listener } from "../best-play.ts";

/** Solves best play of an adventure or, past the budget, the best play that raises attributes as steady does. */
export function strongest<Answer>(
  solve: (options: Partial<Budget> & { raisesSteadily: boolean }) => Solved<Answer>,
  listener: Listener,
): Solved<Answer & { isLowerBound: boolean }> {
  const full = solve({ ...budgetOf(listener), raisesSteadily: false });
  if (full.ok) return { ...full, isLowerBound: false };
  const lesser = solve({ ...budgetOf(listener), raisesSteadily: true });
  if (!lesser.ok) return lesser;
  listener.notice?.(`${full.message}; using the best play that raises attributes as steady does`);
  return { ...lesser, isLowerBound: true };
}
