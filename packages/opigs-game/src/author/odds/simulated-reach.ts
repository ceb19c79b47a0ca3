import type { Policy } from "@pelikone/combat-engine";
import { GAMES_PER_BLOCK } from "@pelikone/combat-engine/odds";
import { type StoryGame, type StoryOdds, type StoryPlan, simulateStory } from "@pelikone/combat-engine/story";
import { FastRandom } from "@pelikone/seeded-rng";

/** The scenes that the games may enter together. A plan's decisions cost more. */
const VISITS = { policy: 4e5, plan: 5e4 };
const FEWEST_GAMES = 100;

/** Puts simulated figures in the place of the upper bounds that the solver gives for the reach of scenes on long loops. */
export function withSimulatedReach(
  odds: StoryOdds,
  start: StoryGame,
  player: Policy | StoryPlan,
  goal: number | undefined,
): StoryOdds {
  if (!odds.scenes.some(({ reachMethod }) => reachMethod) || odds.endless) return odds;
  const length = odds.scenes.reduce((sum, { visits }) => sum + (visits ?? 0), 0);
  const affordable = Math.floor(VISITS[typeof player === "string" ? "policy" : "plan"] / length);
  const games = Math.max(FEWEST_GAMES, Math.min(GAMES_PER_BLOCK, affordable));
  const tally = simulateStory(start, player, new FastRandom(0), games, { goal });
  const scenes = odds.scenes.map((scene, index) => {
    const reach = Math.min(scene.reach, (tally.scenes[index]?.reached ?? 0) / games);
    return scene.reachMethod ? { ...scene, reach, reachMethod: "simulation" as const } : scene;
  });
  return { ...odds, scenes };
}
