import { type Budget, outcomesOf, type State, withinBudget } from "@pelikone/game-solver";
import type { StoryGame } from "../game.ts";
import { beginning } from "../machine/beginning.ts";
import { Machine } from "../machine/machine.ts";
import type { Exit, Move } from "../machine/transition.ts";
import type { StorySolved } from "./solving.ts";

/** The values that one of a story's stats can start with, from the lowest, and the chance of each. Heroes count alike. */
export function startingValues(
  start: StoryGame,
  stat: string,
  budget: Partial<Budget> = {},
): StorySolved<{ values: { value: number; chance: number }[] }> {
  const { setting } = new Machine(start);
  const { slots } = setting;
  const slot = slots.initial.get(stat)?.index;
  if (slot === undefined) throw new RangeError(`the story has no stat ${JSON.stringify(stat)}`);
  const variables = slots.all.map(({ min, max }) => ({ min, max, least: min, most: max }));
  const heroes = beginning(setting, start.scene).exits.slice(0, -1);
  return withinBudget(budget, (meter) => {
    const chances = new Map<number, number>();
    for (const first of heroes) {
      const moves: Move[] = [];
      for (let next: Exit = first; !moves.at(-1)?.writes.includes(slot); next = (next as Move).exits[0])
        moves.push(next as Move);
      let states = new Map<string, [State, number]>([["", [slots.blank(), 1 / heroes.length]]]);
      for (const [index, move] of moves.entries()) {
        const needed = [slot, ...moves.slice(index + 1).flatMap(({ reads }) => reads)];
        const after: typeof states = new Map();
        for (const [state, chance] of states.values())
          for (const outcome of outcomesOf(move, state, variables, meter)) {
            const next = state.map((value, at) => outcome.values[move.writes.indexOf(at)] ?? value);
            const key = needed.map((at) => next[at]).join();
            meter.spend(100 * next.length);
            after.set(key, [next, (after.get(key)?.[1] ?? 0) + chance * outcome.chance]);
          }
        states = after;
      }
      for (const [state, chance] of states.values())
        chances.set(state[slot], (chances.get(state[slot]) ?? 0) + chance);
    }
    return {
      values: Array.from(chances, ([value, chance]) => ({ value, chance })).sort((a, b) => a.value - b.value),
    };
  });
}
