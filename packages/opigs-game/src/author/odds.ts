import { type Policy, startGame } from "@pelikone/combat-engine";
import {
  type Budget,
  type EstimatedOdds,
  estimateOdds,
  exactOdds,
  type Odds,
  planBestPlay,
  type Solved,
} from "@pelikone/combat-engine/odds";
import {
  type EstimatedStoryOdds,
  estimateStoryOdds,
  planStory,
  type StoryOdds,
  startStory,
  storyOdds,
} from "@pelikone/combat-engine/story";
import { budgetOf, type Listener, type PolicyName, strongest } from "../best-play.ts";
import type { GameFile } from "../game-file.ts";
import { adventurePlaces, type PlaceOdds, storyPlaces } from "./places.ts";
import { type Counts, merged, type Player, playBlocks, type Simulation, simulationOf } from "./simulation.ts";

/**
 * How a game ends. An adventure's odds have `encounters`, and a story's `heroes`, `endings` and `scenes`. With the method
 * "lower-bound", the figures are exact for the strongest policy that could be solved, and best play wins at least so often.
 */
export type GameOdds = {
  /** The policy that was used. */
  policy: PolicyName;
  method: "exact" | "lower-bound" | "simulation";
  /** The seed of a simulation. */
  seed?: string;
  places: PlaceOdds[];
} & (
  | Omit<Odds, "method">
  | Omit<EstimatedOdds, "method">
  | Omit<StoryOdds, "method">
  | Omit<EstimatedStoryOdds, "method">
);

/** What to find out. */
export interface OddsRequest extends Listener {
  /** Steady by default. */
  policy?: PolicyName | undefined;
  /** Simulates this many games instead of solving. */
  games?: number | undefined;
  /** For a simulation; 0 by default. */
  seed?: bigint | undefined;
  /** Runs `playBlocks` on threads of the caller's. By default it runs here. */
  runOnThreads?: ((simulation: Simulation) => Promise<(Counts | undefined)[]>) | undefined;
}

export function solveOnce(
  file: GameFile,
  policy: PolicyName,
  options: Partial<Budget> & { raisesSteadily?: boolean },
): Solved<{ odds: GameOdds }> {
  if (file.kind === "adventure") {
    const solved = exactOdds(startGame(file.adventure, file.settings), policy, options);
    return solved.ok
      ? {
          ok: true,
          odds: {
            policy,
            ...solved.odds,
            places: adventurePlaces(file.adventure, solved.odds, solved.dangers),
          },
        }
      : solved;
  }
  const start = startStory(file.story, file.settings);
  const planned = policy === "best" ? planStory(start, options) : ({ ok: true, plan: policy } as const);
  const solved = planned.ok ? storyOdds(start, planned.plan, options) : planned;
  return solved.ok
    ? { ok: true, odds: { policy, ...solved.odds, places: storyPlaces(solved.odds) } }
    : solved;
}

function solve(file: GameFile, policy: PolicyName, listener: Listener): Solved<{ odds: GameOdds }> {
  if (policy !== "best") return solveOnce(file, policy, budgetOf(listener));
  const best = strongest((options) => solveOnce(file, policy, options), listener);
  if (best.ok) return best.isLowerBound ? { ok: true, odds: { ...best.odds, method: "lower-bound" } } : best;
  const steady = solveOnce(file, "steady", budgetOf(listener));
  if (!steady.ok) return steady;
  listener.notice?.(`${best.message}; using the steady policy`);
  return { ok: true, odds: { ...steady.odds, policy, method: "lower-bound" } };
}

function simplePlayer(file: GameFile, policy: Policy): Player {
  if (file.kind === "story") return { kind: "story", start: startStory(file.story, file.settings), policy };
  return { kind: "adventure", start: startGame(file.adventure, file.settings), policy };
}

function bestPlayer(file: GameFile, listener: Listener): Solved<{ player: Player }> {
  const player = simplePlayer(file, "steady");
  if (player.kind === "adventure") {
    const solved = strongest((options) => planBestPlay(player.start, options), listener);
    return solved.ok ? { ok: true, player: { ...player, policy: solved.plan } } : solved;
  }
  const solved = strongest((options) => planStory(player.start, options), listener);
  return solved.ok
    ? { ok: true, player: { ...player, policy: { raisesSteadily: solved.isLowerBound } } }
    : solved;
}

async function simulate(
  file: GameFile,
  player: Player,
  { games, seed = 0n, runOnThreads, progress }: OddsRequest,
): Promise<GameOdds> {
  const simulation = simulationOf(player, seed, games);
  let block = 0;
  const nextBlock = (): number => {
    progress?.(Math.min(1, block / simulation.blocks));
    return block++;
  };
  const parts = runOnThreads ? await runOnThreads(simulation) : [playBlocks(simulation, nextBlock)];
  const counts = parts.filter((part) => part !== undefined).reduce(merged);
  const head = {
    policy: typeof player.policy === "string" ? player.policy : "best",
    seed: String(seed),
  } as const;
  if (file.kind === "story") {
    const odds = estimateStoryOdds(file.story, counts as Extract<Counts, { scenes: unknown }>);
    return { ...head, ...odds, places: storyPlaces(odds) };
  }
  const odds = estimateOdds(counts as Extract<Counts, { encounters: unknown }>);
  return { ...head, ...odds, places: adventurePlaces(file.adventure, odds) };
}

/** The exact odds of a game, within 1e-9. Past the solver's budget it gives a lower bound or simulates, with a notice. */
export async function findOdds(file: GameFile, request: OddsRequest = {}): Promise<GameOdds> {
  const { policy = "steady", games } = request;
  if (games !== undefined && !(Number.isInteger(games) && games > 0))
    throw new RangeError("games is a whole number from 1");
  if (games !== undefined && policy !== "best") return simulate(file, simplePlayer(file, policy), request);
  const solved = games === undefined ? solve(file, policy, request) : bestPlayer(file, request);
  if (solved.ok) return "odds" in solved ? solved.odds : simulate(file, solved.player, request);
  request.notice?.(`${solved.message}; simulating ${policy === "best" ? "the steady policy " : ""}instead`);
  return simulate(file, simplePlayer(file, policy === "best" ? "steady" : policy), request);
}
