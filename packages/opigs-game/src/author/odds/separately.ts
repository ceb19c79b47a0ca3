import { DEFAULT_BUDGET } from "@pelikone/combat-engine/odds";
import { type PlanOptions, type StoryChance, storyChance } from "@pelikone/combat-engine/story";
import { type Listener, type PolicyName, planningFor } from "../../best-play.ts";
import type { StoryFile } from "../../game-file.ts";
import { newGameOf } from "../../story/start.ts";

export type Question = { file: StoryFile } & Pick<PlanOptions, "ending">;

/** However many share a budget, each gets this much of it. */
const LEAST_SHARE = 1 / 20;

/**
 * The chance of each of some questions that need a player of their own. Each has a whole budget, until one is not exact. The
 * rest then share one. A story whose places do not fit in the solver's memory gets no answer.
 */
export function solvedSeparately(
  questions: readonly Question[],
  policy: PolicyName,
  { budget, progress }: Listener,
  isLarge = false,
): (StoryChance | undefined)[] {
  const whole = budget?.work ?? DEFAULT_BUDGET.work;
  const shareOf = (count: number): number => whole * Math.max(LEAST_SHARE, 1 / count);
  let work = isLarge ? shareOf(questions.length) : whole;
  return questions.map(({ file, ending }, done) => {
    progress?.(done / questions.length);
    const solved = storyChance(newGameOf(file), policy, {
      ...planningFor({ budget }),
      work,
      goal: ending ? undefined : file.goal,
      ending,
    });
    if (work === whole && !(solved.ok && solved.method === "exact"))
      work = shareOf(questions.length - done - 1);
    if (!solved.ok) return undefined;
    const { ok: _, ...chance } = solved;
    return chance;
  });
}
