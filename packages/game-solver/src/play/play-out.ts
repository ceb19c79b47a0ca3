// Plays single games with dice, where listing their states would cost too much.

import type { Slots } from "../analyse/liveness.ts";
import { outcomesOf } from "../analyse/outcomes.ts";
import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { ChoiceRule, DecisionProcess, Dice, Player, Rule, State } from "../game.ts";
import { fractionBy } from "./dice.ts";

/** A game that takes more moves than this is given up as endless. */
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

export interface Play {
  readonly player: Player;
  readonly dice: Dice;
  readonly meter: Meter;
  /** Hears of each place before its rule is followed, and can stop the game by giving false. */
  readonly watch?: (place: number, state: State) => boolean | undefined;
}

/** Gives the value of the end that it comes to, or 0. */
export function playOut(
  game: DecisionProcess,
  first: number,
  start: State,
  { player, dice, meter, watch }: Play,
): number {
  const { places } = game;
  const state = start.slice();
  let place = first;
  let moves = 0;
  for (; moves < MOST_MOVES && watch?.(place, state) !== false; moves++) {
    const { rule, next } = places[place];
    if (rule.kind === "end") break;
    place =
      next[
        rule.kind === "choice" ? player(place, state) : rule.take(state, rule.roll?.roll(state, dice) ?? 0)
      ];
  }
  meter.spend(STEPS.move * moves);
  const { rule } = places[place];
  return rule.kind === "end" ? rule.value : 0;
}

/** A key that is equal for states whose values agree in these slots. */
export function keyOf(place: number, slots: readonly number[], state: State): string {
  let key = `${place}`;
  for (const slot of slots) key += ` ${state[slot]}`;
  return key;
}

/** Whether it is proved that no play from this state comes to an end. It looks at no more than `most` states. */
export function isEndless(
  { places, variables, isBest }: DecisionProcess,
  live: readonly Slots[],
  first: number,
  start: State,
  most: number,
  meter: Meter,
): boolean {
  const pending = new Map<string, [number, State]>([[keyOf(first, live[first], start), [first, start]]]);
  for (const [place, state] of pending.values()) {
    const { rule, next } = places[place];
    if (rule.kind === "end" || pending.size > most) return false;
    const go = (exit: number, after: State): void => {
      const key = keyOf(next[exit], live[next[exit]], after);
      if (!pending.has(key)) pending.set(key, [next[exit], after]);
    };
    if (rule.kind === "choice") {
      for (const [exit, share] of rule.shares(state).entries())
        if (isBest ? share >= 0 : share > 0) go(exit, state);
    } else
      for (const { exit, values } of outcomesOf(rule, state, variables, meter))
        go(
          exit,
          state.map((value, slot) => values[rule.writes.indexOf(slot)] ?? value),
        );
  }
  return true;
}
