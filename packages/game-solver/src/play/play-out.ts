// Plays single games with dice, where listing their states would cost too much.

import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { ChanceRule, ChoiceRule, Dice, EndRule, Player, Rule, State } from "../game.ts";
import { fractionBy } from "./dice.ts";

const MOST_MOVES = 100_000;

/** One who goes by the shares. */
export const simplePlayer =
  (rules: readonly Rule[], dice: Dice): Player =>
  (place, state) => {
    const shares = (rules[place] as ChoiceRule).shares(state);
    let left = fractionBy(dice);
    const exit = shares.findIndex((share) => {
      left -= Math.max(0, share);
      return left < 0;
    });
    return exit < 0 ? shares.findIndex((share) => share >= 0) : exit;
  };

/** As much of a place as a game needs. `watch` may fill in `next`, and add places, when a game first comes to it. */
export interface PlayedPlace {
  readonly rule:
    | Pick<ChanceRule, "kind" | "roll" | "take">
    | Pick<ChoiceRule, "kind">
    | Pick<EndRule, "kind" | "value">;
  readonly next: readonly number[];
}

export interface Play {
  readonly player: Player;
  readonly dice: Dice;
  readonly meter?: Meter;
  /** A game that takes more is given up as endless. */
  readonly mostMoves?: number;
  /** Hears of each place before its rule is followed, and can stop the game by giving false. */
  readonly watch?: (place: number, state: State) => boolean | undefined;
}

/** Gives the value of the end that it comes to, or 0. */
export function playOut(
  { places }: { readonly places: readonly PlayedPlace[] },
  first: number,
  start: State,
  { player, dice, meter, mostMoves = MOST_MOVES, watch }: Play,
): number {
  const state = start.slice();
  let place = first;
  let moves = 0;
  for (; moves < mostMoves && watch?.(place, state) !== false; moves++) {
    const { rule, next } = places[place];
    if (rule.kind === "end") break;
    place =
      next[
        rule.kind === "choice" ? player(place, state) : rule.take(state, rule.roll?.roll(state, dice) ?? 0)
      ];
  }
  meter?.spend(STEPS.move * moves);
  const { rule } = places[place];
  return rule.kind === "end" ? rule.value : 0;
}
