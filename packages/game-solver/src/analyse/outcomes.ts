// The ways in which one move can turn out, with the totals of its dice that come to the same put together.
import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { ChanceRule, Chances, State, Variable } from "../game.ts";
import { Packing, StateIndex } from "./state-index.ts";

/** One way in which a move can turn out: its exit, and what it leaves in the slots that it writes. */
export interface Outcome {
  chance: number;
  readonly exit: number;
  readonly values: number[];
}

const NO_DICE: Chances = new Map([[0, 1]]);
const MOST_KEPT = 16_384;

const known = new WeakMap<ChanceRule, { index: StateIndex; outcomes: Outcome[][] }>();

function listed(move: ChanceRule, state: State, meter: Meter): Outcome[] {
  const { roll, writes } = move;
  const before = writes.map((slot) => state[slot]);
  const totals = roll?.chances(state, meter) ?? NO_DICE;
  meter.spend(STEPS.trial * totals.size);
  const outcomes = new Map<string, Outcome>();
  for (const [total, chance] of totals) {
    const exit = move.take(state, total);
    const values = writes.map((slot) => state[slot]);
    const key = `${exit} ${values.join()}`;
    const twin = outcomes.get(key);
    if (twin) twin.chance += chance;
    else outcomes.set(key, { chance, exit, values });
    for (let at = 0; at < writes.length; at++) state[writes[at]] = before[at];
  }
  return [...outcomes.values()];
}

/** The distinct outcomes of a move. They depend only on what it reads, so they are kept by that. */
export function outcomesOf(
  move: ChanceRule,
  state: State,
  variables: readonly Variable[],
  meter: Meter,
): Outcome[] {
  let kept = known.get(move);
  if (!kept) {
    kept = { index: new StateIndex(new Packing(move.reads, variables), meter), outcomes: [] };
    known.set(move, kept);
  }
  const found = kept.outcomes[kept.index.find(0, state)];
  if (found) return found;
  const outcomes = listed(move, state, meter);
  if (kept.index.count * outcomes.length < MOST_KEPT) kept.outcomes[kept.index.add(0, state)] = outcomes;
  return outcomes;
}
