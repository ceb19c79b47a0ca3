// What is tried for the odds of a game, in order: an exact solve; for best play, a weaker policy with a proved bound; a simulation.

import type { Policy } from "@pelikone/combat-engine";
import { startGame } from "@pelikone/combat-engine";
import { DEFAULT_BUDGET, planBestPlay } from "@pelikone/combat-engine/odds";
import type { StoryGame, StoryPlan, StoryResolver, StorySolved } from "@pelikone/combat-engine/story";
import { storyResolver } from "@pelikone/combat-engine/story";
import type { PolicyName } from "../../best-play.ts";
import { budgetOf, planningFor, strongest, strongestPlan } from "../../best-play.ts";
import type { AdventureFile, GameFile, StoryFile } from "../../game-file.ts";
import { newGameOf } from "../../story/start.ts";
import type { Player } from "./blocks.ts";
import { affordableGames } from "./blocks.ts";
import type { FixedChance, GameOdds, OddsMemory, OddsRequest } from "./game-odds.ts";
import { middleOf, withRollsFixed } from "./rolled-stats.ts";
import { simplePlayer, simulate } from "./simulate.ts";
import { withSimulatedReach } from "./simulated-reach.ts";
import { solveChance, solveOnce, solveStory, storyOddsOf } from "./solve.ts";

/** The odds, or a player whose games give them. */
type Attempt = StorySolved<{ odds: GameOdds } | { player: Player; upperBound?: number }> & {
  middleRoll?: FixedChance;
};

/** The share of the budget in which a story with rolled stats is tried before its middle roll is. */
const FIRST_TRY = 1 / 8;
/** Starting rolls share much, so each is taken to cost only this part of one. */
const COST_OF_A_ROLL = 1 / 8;
/** The share of a usual simulation for a story that has used up the budget already. */
const FALLBACK_SHARE = 1 / 5;
/** A plan that could not be solved weighs each decision as it comes, which is slow. */
const GAMES_OF_A_PLAN = 1000;

function byPlan(file: StoryFile, start: StoryGame, plan: StoryPlan, request: OddsRequest): Attempt {
  const { method, upperBound } = plan.chance;
  const solved =
    request.games || method === "simulation" ? undefined : solveStory(file, start, plan, budgetOf(request));
  const player: Player = { kind: "story", start, policy: plan, goal: file.goal };
  return solved?.ok
    ? solved
    : { ok: true, player, ...(!(request.games && method === "exact") && { upperBound }) };
}

function remembered(
  file: StoryFile,
  policy: PolicyName,
  request: OddsRequest,
  { solvers }: OddsMemory,
): Attempt {
  const known = solvers as Map<PolicyName, StoryResolver>;
  const resolve = known.get(policy) ?? storyResolver(policy);
  const start = newGameOf(file);
  known.set(policy, resolve);
  const solved = resolve(start, { ...planningFor(request), goal: file.goal });
  if (!solved.ok) return solved;
  if (solved.plan) return byPlan(file, start, solved.plan, request);
  // A memory has no plan to play by, so under best play a bound of a scene's reach stays a bound.
  const odds = policy === "best" ? solved.odds : withSimulatedReach(solved.odds, start, policy, file.goal);
  return { ok: true, odds: storyOddsOf(file, policy, odds) };
}

function bestOfStory(file: StoryFile, request: OddsRequest): Attempt {
  const known =
    request.memory && !request.games ? remembered(file, "best", request, request.memory) : undefined;
  if (known && (known.ok || file.story.heroes.length === 0)) return known;
  const start = newGameOf(file);
  const planned = strongestPlan(start, file.goal, request);
  return planned.ok
    ? byPlan(file, start, planned.plan, request)
    : { ...planned, ...middleRollOf(file, "best", request) };
}

function bestOfAdventure(file: AdventureFile, request: OddsRequest): Attempt {
  const start = startGame(file.adventure, file.settings);
  if (request.games) {
    const planned = strongest((options) => planBestPlay(start, options), request);
    if (!planned.ok) return planned;
    return {
      ok: true,
      player: { kind: "adventure", start, policy: planned.plan },
      ...(planned.isLowerBound && { upperBound: 1 }),
    };
  }
  const best = strongest((options) => solveOnce(file, "best", options), request);
  if (!best.ok) return best;
  const { odds, isLowerBound } = best;
  return {
    ok: true,
    odds: isLowerBound
      ? { ...odds, method: "lower-bound", upperBound: 1 }
      : { ...odds, upperBound: odds.winProbability },
  };
}

/** `cost` is the share of the budget that it took. */
function middleRollOf(
  file: StoryFile,
  policy: PolicyName,
  request: OddsRequest,
): { middleRoll?: FixedChance; cost?: number } {
  const { file: middle, stats, rolls } = withRollsFixed(file, middleOf);
  let cost = 0;
  const progress = (used: number): void => {
    cost = used;
    request.progress?.();
  };
  const solved = rolls > 1 ? solveChance(middle, policy, { ...request.budget, progress }) : undefined;
  return solved?.ok
    ? { middleRoll: { stats, policy, method: "exact", winProbability: solved.winProbability }, cost }
    : {};
}

/** A story that is large and has many starting rolls is solved for the middle one first, whose cost tells whether the whole is worth trying. */
function bySimplePolicy(file: GameFile, policy: Policy, request: OddsRequest): Attempt {
  const { work = DEFAULT_BUDGET.work } = request.budget ?? {};
  function within(share: number): Attempt {
    const own = { ...request, budget: { ...request.budget, work: share * work } };
    return file.kind === "story" && request.memory
      ? remembered(file, policy, own, request.memory)
      : solveOnce(file, policy, budgetOf(own));
  }
  const costOfRolls = file.kind === "story" ? withRollsFixed(file, middleOf).rolls * COST_OF_A_ROLL : 0;
  const first = within(costOfRolls > 1 ? FIRST_TRY : 1);
  if (first.ok || file.kind !== "story") return first;
  const { middleRoll, cost = 1 } = middleRollOf(file, policy, request);
  const whole = costOfRolls > 1 && cost * costOfRolls < 1 ? within(1 - cost) : first;
  return whole.ok || !middleRoll ? whole : { ...whole, middleRoll };
}

/** The odds of a game, exact within 1e-9. Past the solver's budget it simulates, and for best play gives a range. */
export async function findOdds(file: GameFile, request: OddsRequest = {}): Promise<GameOdds> {
  const { policy = "steady", games } = request;
  if (games !== undefined && !(Number.isInteger(games) && games > 0))
    throw new RangeError("games is a whole number from 1");
  if (games !== undefined && policy !== "best") return simulate(file, simplePlayer(file, policy), request);
  const found =
    policy !== "best"
      ? bySimplePolicy(file, policy, request)
      : file.kind === "story"
        ? bestOfStory(file, request)
        : bestOfAdventure(file, request);
  if (found.ok && "odds" in found) return found.odds;
  if (found.ok) {
    const { player, upperBound } = found;
    return {
      ...(await simulate(file, player, { ...request, games: games ?? GAMES_OF_A_PLAN })),
      ...(upperBound !== undefined && { upperBound }),
    };
  }
  // A hero's builds multiply the states of best play, but not those of steady play.
  const hasHero = file.kind === "adventure" || file.story.heroes.length > 0;
  const steady =
    policy === "best" && hasHero && !games ? solveOnce(file, "steady", budgetOf(request)) : undefined;
  const { message, multipliers, middleRoll } = found;
  const asBound = policy === "best" && { policy, upperBound: 1, isSteady: true };
  request.notice?.(
    `${message}; ${asBound ? "the lower bound is that of the steady policy" : "simulating instead"}`,
  );
  const player = simplePlayer(file, policy === "best" ? "steady" : policy);
  const odds: GameOdds = steady?.ok
    ? { ...steady.odds, method: "lower-bound" }
    : await simulate(file, player, {
        ...request,
        games: games ?? affordableGames(player, file.kind === "story" ? FALLBACK_SHARE : 1),
      });
  return { ...odds, ...asBound, ...(multipliers && { multipliers }), ...(middleRoll && { middleRoll }) };
}
