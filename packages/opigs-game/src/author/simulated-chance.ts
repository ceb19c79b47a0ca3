// Past the solver's budget: the chance of winning a draft by simulation. Game number n has the same dice in every version, so a
// game that never meets the change ends the same way, and the versions differ by much less than chance alone would make them.

import { type Policy, startGame } from "@pelikone/combat-engine";
import { GAMES_PER_BLOCK, simulateBlock } from "@pelikone/combat-engine/odds";
import { simulateStory } from "@pelikone/combat-engine/story";
import { FastRandom } from "@pelikone/seeded-rng";
import type { GameFile } from "../game-file.ts";
import { newGameOf } from "../story/start.ts";
import { affordableGames } from "./odds/blocks.ts";
import { simplePlayer } from "./odds/simulate.ts";

const FEWEST_GAMES = 200;
const MOST_GAMES = 100_000;

/** How many games each of so many versions can have, if together they may take `share` of a usual simulation. */
export const gamesForEach = (draft: GameFile, policy: Policy, versions: number, share: number): number =>
  Math.max(
    FEWEST_GAMES,
    Math.min(MOST_GAMES, Math.floor(affordableGames(simplePlayer(draft, policy), share) / versions)),
  );

/** Half of a 95% interval of the difference between two such figures, at its widest. */
export const marginOf = (chance: number, games: number): number =>
  1.96 * Math.sqrt((2 * Math.max(chance * (1 - chance), 1 / games)) / games);

/** Each `round` has other dice. */
export function simulatedChance(draft: GameFile, policy: Policy, games: number, round: number): number {
  const diceOf = (game: number): FastRandom => new FastRandom(round, { stream: game });
  let wins = 0;
  if (draft.kind === "adventure") {
    const start = startGame(draft.adventure, draft.settings);
    for (let game = 0; game < games; game++) wins += simulateBlock(start, policy, diceOf(game), 1).wins;
    return wins / games;
  }
  const start = newGameOf(draft);
  for (let first = 0; first < games; first += GAMES_PER_BLOCK) {
    const trial = { goal: draft.goal, diceOf: (game: number) => diceOf(first + game) };
    const { heroes } = simulateStory(
      start,
      policy,
      diceOf(0),
      Math.min(GAMES_PER_BLOCK, games - first),
      trial,
    );
    wins += heroes.reduce((sum, hero) => sum + hero.wins, 0);
  }
  return wins / games;
}
