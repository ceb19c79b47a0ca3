// The share of games that a player wins, on dice that had no part in choosing or teaching that player.
import type { Dice } from "../game.ts";
import { seededDice } from "./dice.ts";

export interface Estimate {
  readonly wins: number;
  readonly games: number;
}

/** Half of the 95% interval that a figure must come within. */
export const MARGIN = 0.01;
const FIRST_SEED = 2e6;

/** Game n has the same dice in every estimate, so two estimates differ by less than chance alone would make them. */
export function estimate(play: (dice: Dice) => number, margin = MARGIN): Estimate {
  let won = 0;
  let games = 0;
  for (let needed = 1; games < needed; ) {
    won += play(seededDice(FIRST_SEED + games++));
    // Near 0 and 1 a few games can show no spread at all.
    const share = Math.max(0.05, Math.min(0.95, (won + 2) / (games + 4)));
    needed = (3.84 * share * (1 - share)) / (margin * margin);
  }
  return { wins: won / games, games };
}
