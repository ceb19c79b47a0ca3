// Runs simulations: here, or on the caller's threads.

import { type Policy, startGame } from "@pelikone/combat-engine";
import { estimateOdds } from "@pelikone/combat-engine/odds";
import { estimateStoryOdds } from "@pelikone/combat-engine/story";
import type { PolicyName } from "../../best-play.ts";
import type { GameFile } from "../../game-file.ts";
import { newGameOf } from "../../story/start.ts";
import type { Counts, Player } from "./blocks.ts";
import { affordableGames, merged, playBlocks, simulationOf } from "./blocks.ts";
import type { GameOdds, OddsRequest } from "./game-odds.ts";
import { adventurePlaces, storyPlaces } from "./places.ts";
import { askedOf } from "./solve.ts";

/** A first figure takes this share of a usual simulation. */
const QUICK_SHARE = 1 / 25;

export function simplePlayer(file: GameFile, policy: Policy): Player {
  if (file.kind === "story") return { kind: "story", start: newGameOf(file), policy, goal: file.goal };
  return { kind: "adventure", start: startGame(file.adventure, file.settings), policy };
}

function oddsFrom(file: GameFile, player: Player, seed: bigint, counts: Counts): GameOdds {
  const head = {
    policy: typeof player.policy === "string" ? player.policy : "best",
    seed: String(seed),
  } as const;
  if (file.kind === "story") {
    const odds = estimateStoryOdds(file.story, counts as Extract<Counts, { scenes: unknown }>, file.goal);
    return { ...head, ...askedOf(file), ...odds, places: storyPlaces(odds) };
  }
  const odds = estimateOdds(counts as Extract<Counts, { encounters: unknown }>);
  return { ...head, ...odds, places: adventurePlaces(file.adventure, odds) };
}

/** On this thread. */
export function simulateHere(
  file: GameFile,
  player: Player,
  games: number,
  { seed = 0n, progress }: OddsRequest = {},
): GameOdds {
  const simulation = simulationOf(player, seed, games);
  let block = 0;
  const nextBlock = (): number => {
    progress?.(Math.min(1, block / simulation.blocks));
    return block++;
  };
  return oddsFrom(file, player, seed, playBlocks(simulation, nextBlock) as Counts);
}

export async function simulate(file: GameFile, player: Player, request: OddsRequest): Promise<GameOdds> {
  const { games = affordableGames(player), seed = 0n, runOnThreads } = request;
  // A story's plan cannot be posted to another thread.
  if (!runOnThreads || (player.kind === "story" && typeof player.policy !== "string"))
    return simulateHere(file, player, games, request);
  const parts = await runOnThreads(simulationOf(player, seed, games));
  return oddsFrom(file, player, seed, parts.filter((part) => part !== undefined).reduce(merged));
}

/** A simulated figure in a fraction of a second, to show while the exact one is solved. For "best" it plays steady. */
export function quickOdds(file: GameFile, policy: PolicyName = "steady"): GameOdds {
  const player = simplePlayer(file, policy === "best" ? "steady" : policy);
  return simulateHere(file, player, affordableGames(player, QUICK_SHARE));
}
