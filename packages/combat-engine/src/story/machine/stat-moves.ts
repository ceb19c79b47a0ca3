// The transitions that change a number.

import type { State } from "@pelikone/game-solver";
import { type Change, rangeAfter, type Stat } from "@pelikone/story-model";
import { type Context, formulaIn, toScene, using } from "./context.ts";
import { Formula } from "./formula.ts";
import type { Slot } from "./slots.ts";
import type { Exit, Growth, Move } from "./transition.ts";

function growthOf(slot: number, operator: Change["operator"], { range: [lowest, highest] }: Formula): Growth {
  return operator === "="
    ? { slot, to: highest }
    : { slot, by: Math.max(0, operator === "+=" ? highest : -lowest) };
}

/** The most that a slot can be in a state, if that is not just its `max`. */
function ceilingOf(context: Context, { top, limit }: Slot): Formula | undefined {
  if (limit) return formulaIn(context, limit);
  return top === undefined ? undefined : new Formula({ slot: context.slots.all[top] });
}

export function changeMove(
  context: Context,
  slot: Slot,
  operator: Change["operator"],
  formula: Formula,
  next: Exit,
): Move {
  const { index, name, kind, min, max, hidden, at = [] } = slot;
  const triggers = at.map(({ value }) => value);
  const kept = operator === "=" ? 0 : 1;
  const sign = operator === "-=" ? -1 : 1;
  const shownCeiling = ceilingOf(context, slot);
  // A fall cannot pass the initial value. Not reading that lets the solver forget it once nothing can raise the stat.
  const ceiling =
    slot.top !== undefined && operator === "-=" && formula.range[0] >= 0 ? undefined : shownCeiling;
  const reads = [...(kept || at.length > 0 ? [index] : []), ...(ceiling?.reads ?? [])];
  const fields = using(
    formula,
    hidden && kind !== "local" ? "secret" : "dice",
    reads,
    (state, amount, tell) => {
      const before = state[index];
      const wanted = kept * before + sign * amount;
      const value = Math.max(min, Math.min(max, ceiling ? ceiling.value(state) : max, wanted)) + 0;
      state[index] = value;
      if (tell && !hidden) {
        const isCapped = wanted > value && wanted > before;
        // A rule for every scene would say in each that nothing more fits.
        if (value !== before || (isCapped && !tell.isInRoutine()))
          tell.say({
            type: "changed",
            stat: name,
            by: value - before,
            value,
            ...(isCapped && { isCapped }),
            ...(shownCeiling && { max: shownCeiling.value(state) }),
            ...((kind === "initial" || kind === "local") && { of: kind }),
          });
      }
      return value === before || triggers.length === 0 ? 0 : triggers.indexOf(value) + 1;
    },
  );
  const escapes = at.map(({ to }) => toScene(context, to));
  const rangeOfWrite: Move["rangeOfWrite"] = (rangeOf) => {
    const amount = formula.rangeIn((read) => rangeOf(read.index));
    const [lowest, highest] =
      operator === "=" ? amount : rangeAfter(operator === "+=" ? "+" : "-", [rangeOf(index), amount]);
    const [lowTop, highTop] = ceiling?.rangeIn((read) => rangeOf(read.index)) ?? [max, max];
    return [Math.max(min, Math.min(max, lowTop, lowest)), Math.max(min, Math.min(max, highTop, highest))];
  };
  return context.make.move(
    { ...fields, writes: [index], grows: [growthOf(index, operator, formula)], rangeOfWrite },
    next,
    ...escapes,
  );
}

/** Changes a number by a constant, and tells nothing. */
export const countingMove = (
  context: Context,
  slot: Slot,
  operator: Change["operator"],
  amount: number | Formula,
  next: Exit,
): Move =>
  changeMove(
    context,
    { ...slot, hidden: true },
    operator,
    typeof amount === "number" ? formulaIn(context, amount) : amount,
    next,
  );

/** After these slots have changed, each stat whose maximum has fallen below it falls too. Without `changed`, any may have. */
export function loweringMoves(context: Context, changed: readonly number[] | undefined, last: Exit): Exit {
  const touched = new Set(changed);
  const lowered = context.story.own.stats.flatMap(({ name, top }) => {
    if (!top || (changed && !formulaIn(context, top).reads.some((slot) => touched.has(slot)))) return [];
    touched.add(context.slots.stat(name).index);
    return context.slots.stat(name);
  });
  return lowered.reduceRight(
    (next: Exit, slot) => changeMove(context, slot, "+=", formulaIn(context, 0), next),
    last,
  );
}

/** Gives a stat its starting value, which sends nobody to an `at` scene. */
export function startingMove(context: Context, { name, start, top }: Stat, next: Exit): Move {
  const { index, min, max, hidden } = context.slots.stat(name);
  const initial = context.slots.initial.get(name)?.index as number;
  const formula = formulaIn(context, Object.hasOwn(context.fixed, name) ? context.fixed[name] : start);
  const ceiling = formulaIn(context, top ?? max);
  const fields = using(formula, hidden ? "secret" : "total", ceiling.reads, (state: State, rolled, tell) => {
    const value = Math.max(min, Math.min(max, ceiling.value(state), rolled));
    state[index] = value;
    state[initial] = value;
    if (formula.hasDice && !hidden) tell?.say({ type: "determined", stat: name, value });
    return 0;
  });
  const grows = [index, initial].map((slot) => growthOf(slot, "=", formula));
  return context.make.move({ ...fields, writes: [index, initial], grows }, next);
}
