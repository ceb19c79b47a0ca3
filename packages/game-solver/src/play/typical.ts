import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { Dice, Start, State } from "../game.ts";
import type { Learner } from "./learner.ts";

const TYPICAL = 48;
/** A game that comes to a stop more often than this is going in circles, and is not typical. */
const MOST_RETURNS = 8;

/** By place, a fair sample of the states in which a learner's games come to it. A fight is sampled from its first round. */
export function typicalStates(
  learner: Learner,
  start: Start,
  games: number,
  dice: Dice,
  meter: Meter,
): State[][] {
  const { fights, isStop } = learner.outline;
  const typical: State[][] = [];
  const met = new Int32Array(fights.length);
  for (let game = 0; game < games; game++) {
    const returns = new Map<number, number>();
    learner.play(start, dice, false, (stop, state) => {
      const times = (returns.get(stop) ?? 0) + 1;
      returns.set(stop, times);
      meter.spend(STEPS.sample);
      if (times > (fights[stop] >= 0 && isStop[stop] ? 1 : MOST_RETURNS)) return;
      typical[stop] ??= [];
      const at = ++met[stop] <= TYPICAL ? met[stop] - 1 : dice.roll(met[stop]) - 1;
      if (at < typical[stop].length) typical[stop][at].set(state);
      else if (at < TYPICAL) typical[stop].push(state.slice());
    });
  }
  return typical;
}
