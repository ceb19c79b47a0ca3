import type { Policy } from "../../rules/choosing.ts";
import type { StoryGame } from "../game.ts";
import { checkPolicy } from "../machine/policy.ts";
import { countGames } from "./count-games.ts";
import { chanceOf, type PlanOptions, type StoryChance, solve } from "./plan.ts";
import { checkNew, type StorySolved, solving } from "./solving.ts";

/** The chance of winning a new game, and nothing else. It is exact, unless the options settle for less. */
export function storyChance(
  start: StoryGame,
  policy: Policy | "best",
  options: PlanOptions = {},
): StorySolved<StoryChance> {
  checkNew(start);
  if (policy !== "best") checkPolicy(policy);
  return solving(start, { policy, goal: options.goal, ending: options.ending }, options, (chart, meter) => {
    if (policy === "best") return chanceOf(solve(chart, meter, options).answer);
    // Chances that go forwards can be forgotten behind them, which values cannot.
    const { answer } = solve(chart, meter, options, {
      count(nodes) {
        const { census, games } = countGames(chart, nodes, false);
        return census.valueIn(chart.game) / games;
      },
    });
    return chanceOf(answer);
  });
}
