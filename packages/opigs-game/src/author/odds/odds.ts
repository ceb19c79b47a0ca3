import { DEFAULT_BUDGET } from "@pelikone/combat-engine/odds";
import type { Multiplier, StorySolved } from "@pelikone/combat-engine/story";
import { budgetOf, type PolicyName, strongest } from "../../best-play.ts";
import type { GameFile, StoryFile } from "../../game-file.ts";
import type { FixedChance, GameOdds, OddsRequest } from "./game-odds.ts";
import { middleOf, rolledStats, withRollsFixed } from "./rolled-stats.ts";
import { bestPlayer, simplePlayer, simulate } from "./simulate.ts";
import { affordableGames } from "./simulation.ts";
import { solveChance, solveOnce } from "./solve.ts";

type Attempt = StorySolved<{ odds: GameOdds }>;

/** The share of the budget in which a story with rolled stats is tried before its middle roll is. */
const FIRST_TRY = 1 / 8;
/** Starting rolls share much, so each is taken to cost only this part of one. */
const COST_OF_A_ROLL = 1 / 8;
/** The share of a usual simulation for a story that has used up the budget already. */
const FALLBACK_SHARE = 1 / 3;

function solve(file: GameFile, policy: PolicyName, request: OddsRequest): Attempt {
  if (policy !== "best") return solveOnce(file, policy, budgetOf(request), request.memory);
  const hasAttributes = file.kind === "adventure" || file.story.heroes.length > 0;
  const best = strongest(
    (options) => solveOnce(file, policy, options, request.memory),
    request,
    hasAttributes,
  );
  if (best.ok) return best.isLowerBound ? { ok: true, odds: { ...best.odds, method: "lower-bound" } } : best;
  // Without a hero's builds, steady play has about as many states.
  if (!hasAttributes) return best;
  const steady = solveOnce(file, "steady", budgetOf(request));
  if (!steady.ok) return steady;
  request.notice?.(`${best.message}; using the steady policy`);
  return { ok: true, odds: { ...steady.odds, policy, method: "lower-bound" } };
}

/** A story that is large and has many starting rolls is solved for the middle one first, whose cost tells whether the whole is worth trying. */
function solveRolled(
  file: StoryFile,
  policy: PolicyName,
  request: OddsRequest,
): Attempt & { middleRoll?: FixedChance } {
  const { work = DEFAULT_BUDGET.work } = request.budget ?? {};
  const within = (share: number): OddsRequest => ({
    ...request,
    budget: { ...request.budget, work: share * work },
  });
  const { file: middle, stats, rolls } = withRollsFixed(file, middleOf);
  const share = rolls * COST_OF_A_ROLL > 1 ? FIRST_TRY : 1;
  const first =
    share === 1
      ? solve(file, policy, request)
      : solveOnce(
          file,
          policy,
          { ...budgetOf(within(share)), progress: (done) => request.progress?.(done * share) },
          request.memory,
        );
  if (first.ok) return first;
  let used = 0;
  const progress = (done: number): void => {
    used = done;
    request.progress?.(done);
  };
  const solved = solveChance(middle, policy, { ...budgetOf(request), progress });
  if (!solved.ok) return solved;
  const whole =
    share < 1 && used * rolls * COST_OF_A_ROLL < 1 ? solve(file, policy, within(1 - used)) : first;
  if (whole.ok) return whole;
  return { ...whole, middleRoll: { stats, policy, method: "exact", winProbability: solved.winProbability } };
}

/** The exact odds of a game, within 1e-9. Past the solver's budget it gives a lower bound or simulates, with a notice. */
export async function findOdds(file: GameFile, request: OddsRequest = {}): Promise<GameOdds> {
  const { policy = "steady", games } = request;
  if (games !== undefined && !(Number.isInteger(games) && games > 0))
    throw new RangeError("games is a whole number from 1");
  if (games !== undefined && policy !== "best") return simulate(file, simplePlayer(file, policy), request);
  const isRolled = file.kind === "story" && rolledStats(file).length > 0;
  const solved =
    games === undefined
      ? isRolled
        ? solveRolled(file, policy, request)
        : solve(file, policy, request)
      : bestPlayer(file, request);
  if (solved.ok) return "odds" in solved ? solved.odds : simulate(file, solved.player, request);
  request.notice?.(`${solved.message}; simulating ${policy === "best" ? "the steady policy " : ""}instead`);
  const { multipliers, middleRoll } = solved as { multipliers?: Multiplier[]; middleRoll?: FixedChance };
  const player = simplePlayer(file, policy === "best" ? "steady" : policy);
  const odds = await simulate(file, player, {
    ...request,
    games: games ?? affordableGames(player, file.kind === "story" ? FALLBACK_SHARE : 1),
  });
  return { ...odds, ...(multipliers && { multipliers }), ...(middleRoll && { middleRoll }) };
}
