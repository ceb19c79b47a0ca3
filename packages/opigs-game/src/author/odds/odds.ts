// The odds of a game: solved, or else counted from the games of a player, here or on the caller's threads.
import type { PolicyName } from "../../best-play.ts";
import type { GameFile } from "../../game-file.ts";
import type { Found, Subject } from "../subjects/subject.ts";
import { subjectOf } from "../subjects/subject-of.ts";
import { affordableGames, type Counts, merged, playBlocks, type Simulation, simulationOf } from "./blocks.ts";
import type { GameOdds, OddsRequest } from "./game-odds.ts";

/** A first figure takes this share of a usual simulation. */
const QUICK_SHARE = 1 / 25;

function playedHere(simulation: Simulation, { progress }: OddsRequest): Counts {
  let block = 0;
  return playBlocks(simulation, () => {
    progress?.(Math.min(1, block / simulation.blocks));
    return block++;
  }) as Counts;
}

function found(subject: Subject, request: OddsRequest): Found {
  const { policy = "steady", games } = request;
  if (games !== undefined && !(Number.isInteger(games) && games > 0))
    throw new RangeError("games is a whole number from 1");
  return games && policy !== "best"
    ? { player: subject.simplePlayer(policy), games, known: {} }
    : subject.find(policy, request);
}

function estimated(
  subject: Subject,
  { known }: Exclude<Found, { odds: unknown }>,
  counts: Counts,
  request: OddsRequest,
): GameOdds {
  const { policy = "steady", seed = 0n } = request;
  return { ...subject.estimateFrom(counts, { policy, seed: String(seed) }), ...known };
}

/** On this thread. */
export function oddsHere(
  subject: Subject,
  request: OddsRequest,
  answer: Found = found(subject, request),
): GameOdds {
  if ("odds" in answer) return answer.odds;
  const simulation = simulationOf(answer.player, request.seed ?? 0n, request.games ?? answer.games);
  return estimated(subject, answer, playedHere(simulation, request), request);
}

/** The odds of a game, exact within 1e-9. Past the solver's budget they are those of the best play that was found, or an estimate. */
export async function findOdds(file: GameFile, request: OddsRequest = {}): Promise<GameOdds> {
  const subject = subjectOf(file);
  const answer = found(subject, request);
  const { runOnThreads, seed = 0n } = request;
  // A story's plan holds functions, so it cannot be posted to another thread.
  if ("odds" in answer || !runOnThreads || "chance" in Object(answer.player.policy))
    return oddsHere(subject, request, answer);
  const parts = await runOnThreads(simulationOf(answer.player, seed, request.games ?? answer.games));
  return estimated(subject, answer, parts.filter((part) => part !== undefined).reduce(merged), request);
}

/** A simulated figure in a fraction of a second, to show while the exact one is solved. For "best" it plays steady. */
export function quickOdds(file: GameFile, asked: PolicyName = "steady"): GameOdds {
  const subject = subjectOf(file);
  const policy = asked === "best" ? "steady" : asked;
  return oddsHere(subject, { policy, games: affordableGames(subject.simplePlayer(policy), QUICK_SHARE) });
}
