import type { Policy } from "@pelikone/combat-engine";
import { startGame } from "@pelikone/combat-engine";
import { type Budget, exactOdds } from "@pelikone/combat-engine/odds";
import type { PlanOptions, StoryChance, StoryGame, StoryPlan } from "@pelikone/combat-engine/story";
import {
  planStory,
  type StoryOdds,
  type StorySolved,
  storyChance,
  storyOdds,
} from "@pelikone/combat-engine/story";
import type { PolicyName } from "../../best-play.ts";
import type { GameFile, StoryFile } from "../../game-file.ts";
import { newGameOf } from "../../story/start.ts";
import type { GameOdds } from "./game-odds.ts";
import { adventurePlaces, storyPlaces } from "./places.ts";
import { withSimulatedReach } from "./simulated-reach.ts";

/** What the odds of a story say of the question that was put. */
export const askedOf = ({ story, goal, fixed }: StoryFile): Pick<GameOdds, "goal" | "fixed" | "todos"> => ({
  ...(goal !== undefined && { goal: story.scenes[goal]?.name as string }),
  ...(fixed && { fixed }),
  ...(story.todos && { todos: story.todos.length }),
});

export const storyOddsOf = (file: StoryFile, policy: PolicyName, odds: StoryOdds): GameOdds => ({
  policy,
  ...askedOf(file),
  ...odds,
  places: storyPlaces(odds),
});

/** The odds under a simple policy or a plan. */
export function solveStory(
  file: StoryFile,
  start: StoryGame,
  player: Policy | StoryPlan,
  budget: Partial<Budget>,
): StorySolved<{ odds: GameOdds }> {
  const solved = storyOdds(start, player, { ...budget, goal: file.goal });
  const policy = typeof player === "string" ? player : "best";
  return solved.ok
    ? { ok: true, odds: storyOddsOf(file, policy, withSimulatedReach(solved.odds, start, player, file.goal)) }
    : solved;
}

/** With no fallback. */
export function solveOnce(
  file: GameFile,
  policy: PolicyName,
  options: Partial<Budget> & { raisesSteadily?: boolean },
): StorySolved<{ odds: GameOdds }> {
  if (file.kind === "story") {
    const start = newGameOf(file);
    const planned =
      policy === "best"
        ? planStory(start, { ...options, goal: file.goal })
        : ({ ok: true, plan: policy } as const);
    return planned.ok ? solveStory(file, start, planned.plan, options) : planned;
  }
  const solved = exactOdds(startGame(file.adventure, file.settings), policy, options);
  if (!solved.ok) return solved;
  return {
    ok: true,
    odds: { policy, ...solved.odds, places: adventurePlaces(file.adventure, solved.odds, solved.dangers) },
  };
}

/** The chance of winning a story, without the passes that only its tables need. */
export const solveChance = (
  file: StoryFile,
  policy: PolicyName,
  options: PlanOptions,
): StorySolved<StoryChance> => storyChance(newGameOf(file), policy, { ...options, goal: file.goal });
