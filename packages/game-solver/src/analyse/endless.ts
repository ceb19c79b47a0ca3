import type { Meter } from "../budget.ts";
import type { DecisionProcess, State } from "../game.ts";
import { keyOf, type Slots } from "./liveness.ts";
import { outcomesOf } from "./outcomes.ts";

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
