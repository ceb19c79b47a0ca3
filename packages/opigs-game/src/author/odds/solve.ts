import { startGame } from "@pelikone/combat-engine";
import { type Budget, exactOdds } from "@pelikone/combat-engine/odds";
import {
  planStory,
  type StoryOdds,
  type StoryResolver,
  type StorySolved,
  storyChance,
  storyOdds,
  storyResolver,
} from "@pelikone/combat-engine/story";
import type { PolicyName } from "../../best-play.ts";
import type { GameFile, StoryFile } from "../../game-file.ts";
import { newGameOf } from "../../story/start.ts";
import type { GameOdds, OddsMemory } from "./game-odds.ts";
import { adventurePlaces, storyPlaces } from "./places.ts";
import { withSimulatedReach } from "./simulated-reach.ts";

type Options = Partial<Budget> & { raisesSteadily?: boolean };

/** What the odds of a story say of the question that was put. */
export const askedOf = ({ story, goal, fixed }: StoryFile): Pick<GameOdds, "goal" | "fixed"> => ({
  ...(goal !== undefined && { goal: story.scenes[goal]?.name as string }),
  ...(fixed && { fixed }),
});

function solveStory(
  file: StoryFile,
  policy: PolicyName,
  given: Options,
  memory?: OddsMemory,
): StorySolved<{ odds: StoryOdds }> {
  const start = newGameOf(file);
  const options = { ...given, goal: file.goal };
  if (memory && !given.raisesSteadily) {
    const solvers = memory.solvers as Map<PolicyName, StoryResolver>;
    const resolve = solvers.get(policy) ?? storyResolver(policy);
    solvers.set(policy, resolve);
    const solved = resolve(start, options);
    // A memory has no plan to play by, so under best play a bound stays a bound.
    return solved.ok && policy !== "best"
      ? { ok: true, odds: withSimulatedReach(solved.odds, start, policy, file.goal) }
      : solved;
  }
  const planned = policy === "best" ? planStory(start, options) : ({ ok: true, plan: policy } as const);
  if (!planned.ok) return planned;
  const solved = storyOdds(start, planned.plan, options);
  return solved.ok
    ? { ok: true, odds: withSimulatedReach(solved.odds, start, planned.plan, file.goal) }
    : solved;
}

export function solveOnce(
  file: GameFile,
  policy: PolicyName,
  options: Options,
  memory?: OddsMemory,
): StorySolved<{ odds: GameOdds }> {
  if (file.kind === "story") {
    const solved = solveStory(file, policy, options, memory);
    return solved.ok
      ? { ok: true, odds: { policy, ...askedOf(file), ...solved.odds, places: storyPlaces(solved.odds) } }
      : solved;
  }
  const solved = exactOdds(startGame(file.adventure, file.settings), policy, options);
  if (!solved.ok) return solved;
  const places = adventurePlaces(file.adventure, solved.odds, solved.dangers);
  return { ok: true, odds: { policy, ...solved.odds, places } };
}

/** The chance of winning a story, without the passes that only its tables need. */
export function solveChance(
  file: StoryFile,
  policy: PolicyName,
  budget: Partial<Budget>,
): StorySolved<{ winProbability: number }> {
  return storyChance(newGameOf(file), policy, { ...budget, goal: file.goal });
}
