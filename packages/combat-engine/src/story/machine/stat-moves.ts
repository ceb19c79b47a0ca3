// The transitions that change stats and items.

import type { Change, Effect, Stat } from "@pelikone/story-model";
import { rangeAfter } from "@pelikone/story-model";
import { type Context, formulaIn, toScene, using } from "./context.ts";
import type { Formula } from "./formula.ts";
import type { Slot } from "./slots.ts";
import { CASH } from "./slots.ts";
import type { Exit, Growth, Move } from "./transition.ts";

function growthOf(slot: number, operator: Change["operator"], { range: [lowest, highest] }: Formula): Growth {
  return operator === "="
    ? { slot, to: highest }
    : { slot, by: Math.max(0, operator === "+=" ? highest : -lowest) };
}

function changeMove(
  context: Context,
  slot: Slot,
  operator: Change["operator"],
  formula: Formula,
  next: Exit,
): Move {
  const { index, name, min, max, top = -1, hidden, at = [] } = slot;
  const triggers = at.map(({ value }) => value);
  const [kept, sign] = [operator === "=" ? 0 : 1, operator === "-=" ? -1 : 1];
  const reads = [...(kept || at.length > 0 ? [index] : []), ...(top < 0 ? [] : [top])];
  const fields = using(formula, hidden ? "secret" : "dice", reads, (state, amount, tell) => {
    const before = state[index] as number;
    const value =
      Math.max(min, Math.min(top < 0 ? max : (state[top] as number), kept * before + sign * amount)) + 0;
    if (value === before) return 0;
    state[index] = value;
    if (!hidden) tell?.say({ type: "changed", stat: name, by: value - before, value });
    return triggers.length === 0 ? 0 : triggers.indexOf(value) + 1;
  });
  const escapes = at.map(({ to }) => toScene(context, to));
  const rangeOfWrite: Move["rangeOfWrite"] = (rangeOf) => {
    const amount = formula.rangeIn((read) => rangeOf(read.index));
    const [lowest, highest] =
      operator === "=" ? amount : rangeAfter(operator === "+=" ? "+" : "-", [rangeOf(index), amount]);
    const [lowTop, highTop] = top < 0 ? [max, max] : rangeOf(top);
    return [Math.max(min, Math.min(lowTop, lowest)), Math.max(min, Math.min(highTop, highest))];
  };
  return context.make.move(
    { ...fields, writes: [index], grows: [growthOf(index, operator, formula)], rangeOfWrite },
    next,
    ...escapes,
  );
}

/** Gives items. The move that tells of them comes later. */
export function itemsMove({ slots, make }: Context, items: string[], next: Exit): Move {
  const given = items.map((item) => slots.item(item));
  return make.effect(
    { writes: given.map(({ index }) => index) },
    (state, _, tell) => {
      for (const { index, name, hidden } of given) {
        if (tell && state[index] === 0 && !hidden) tell.gains.items.push(name);
        state[index] = 1;
        tell?.moved(name);
      }
    },
    next,
  );
}

export function effectMove(context: Context, effect: Effect, next: Exit): Move {
  const { slots, make } = context;
  if (effect.type === "set")
    return changeMove(
      context,
      slots.stat(effect.stat),
      effect.operator,
      formulaIn(context, effect.value),
      next,
    );
  if (effect.type === "pay") {
    const slot = slots.stat(effect.stat);
    // A hero's cash stands above every list, so its change is not told.
    const paid = slot.index === CASH ? { ...slot, hidden: true } : slot;
    return { ...changeMove(context, paid, "-=", formulaIn(context, effect.amount), next), role: "price" };
  }
  if (effect.type === "gain")
    return itemsMove(
      context,
      [effect.item],
      make.telling((tell) => tell.sayGains(), next),
    );
  const { index, name, hidden } = slots.item(effect.item);
  return make.effect(
    { writes: [index] },
    (state, _, tell) => {
      if (state[index] === 1 && !hidden) tell?.say({ type: "dropped", item: name });
      state[index] = 0;
      tell?.moved(name);
    },
    next,
  );
}

export const effectMoves = (context: Context, effects: readonly Effect[], last: Exit): Exit =>
  effects.reduceRight((next, effect) => effectMove(context, effect, next), last);

/** Gives a stat its starting value, which sends nobody to an `at` scene. */
export function startingMove(context: Context, { name, start }: Stat, next: Exit): Move {
  const { index, min, max, hidden } = context.slots.stat(name);
  const initial = context.slots.initial.get(name)?.index as number;
  const formula = formulaIn(
    context,
    Object.hasOwn(context.fixed, name) ? (context.fixed[name] as number) : start,
  );
  const fields = using(formula, hidden ? "secret" : "dice", [], (state, rolled, tell) => {
    const value = Math.max(min, Math.min(max, rolled));
    state[index] = value;
    state[initial] = value;
    if (formula.hasDice && !hidden) tell?.say({ type: "determined", stat: name, value });
    return 0;
  });
  const grows = [index, initial].map((slot) => growthOf(slot, "=", formula));
  return context.make.move({ ...fields, writes: [index, initial], grows }, next);
}
