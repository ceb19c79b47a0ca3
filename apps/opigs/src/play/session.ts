import { type Adventure, type Game, type GameEvent, type Rules, startGame } from "@pelikone/combat-engine";
import { SeedRandom } from "@pelikone/seeded-rng";

/** One game in progress: everything that a save holds. */
export interface Session {
  /** Tells this game's saves from every other file. */
  readonly id: string;
  readonly seed: bigint;
  readonly game: Game;
  readonly dice: SeedRandom;
  readonly log: GameEvent[];
  /** How many events the player has seen; fewer than all if a battle was interrupted. */
  shown: number;
}

export function newSession(adventure: Adventure, rules: Rules, seed: bigint): Session {
  const game = startGame(adventure, rules);
  return { id: crypto.randomUUID(), seed, game, dice: new SeedRandom(seed), log: [], shown: 0 };
}
