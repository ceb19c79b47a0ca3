// The transitions that give and take items. A pack's load is kept beside its counts, so that a limit reads one number.

import type { Pack } from "@pelikone/story-model";
import type { Context } from "./context.ts";
import { constantFormula, Formula } from "./formula.ts";
import type { Slot } from "./slots.ts";
import { countingMove, loweringMoves } from "./stat-moves.ts";
import type { Exit, Move } from "./transition.ts";

const loadOf = ({ slots }: Context, item: string): Slot | undefined =>
  slots.loads.get(slots.packOf.get(item)?.name ?? "");

/** The slots that change with these items. */
export const slotsOfItems = (context: Context, items: readonly string[]): number[] =>
  items.flatMap((item) =>
    [context.slots.item(item), loadOf(context, item) ?? []].flat().map(({ index }) => index),
  );

/** Gives items, and tells of them with whatever else the step has given. */
export function givingMoves(context: Context, items: string[], quantities: number[], last: Exit): Move {
  const { slots, make } = context;
  const told = make.telling(
    (tell) => tell.sayGains(),
    loweringMoves(context, slotsOfItems(context, items), last),
  );
  const counted = items.reduceRight((next: Exit, item, at) => {
    const load = loadOf(context, item);
    const quantity = quantities[at] ?? 1;
    return load
      ? countingMove(
          context,
          load,
          "+=",
          quantity,
          countingMove(context, slots.item(item), "+=", quantity, next),
        )
      : next;
  }, told);
  const given = items.map((name, at) => ({
    ...slots.item(name),
    name,
    isLoose: !slots.packOf.has(name),
    quantity: quantities[at] ?? 1,
  }));
  return make.effect(
    { writes: given.flatMap(({ index, isLoose }) => (isLoose ? index : [])) },
    (state, _, tell) => {
      for (const { index, name, hidden, isLoose, quantity } of given) {
        if (tell && !hidden && (!isLoose || state[index] === 0))
          tell.gains.items.push(quantity > 1 ? `${quantity} ${name}` : name);
        if (isLoose) state[index] = 1;
        tell?.moved(name);
      }
    },
    counted,
  );
}

function tellingOfLoss(
  { slots, make }: Context,
  item: string,
  most: number,
  isTold: boolean,
  next: Exit,
): Move {
  const { index, hidden } = slots.item(item);
  return make.telling((tell, state) => {
    const quantity = Math.min(most, state[index]);
    if (quantity > 0 && isTold && !hidden)
      tell.say({ type: "dropped", item, ...(quantity > 1 && { quantity }) });
    tell.moved(item);
  }, next);
}

/** Takes so many, or as many as there are. */
export function droppingMoves(
  context: Context,
  item: string,
  quantity: number | "all",
  last: Exit,
  isTold = true,
): Move {
  const slot = context.slots.item(item);
  const load = loadOf(context, item);
  const most = quantity === "all" ? slot.max : quantity;
  const next = loweringMoves(context, slotsOfItems(context, [item]), last);
  const lost = new Formula({ operator: "min", parts: [new Formula({ slot }), constantFormula(most)] });
  const dropped = load
    ? countingMove(context, load, "-=", lost, countingMove(context, slot, "-=", most, next))
    : countingMove(context, slot, "=", 0, next);
  return tellingOfLoss(context, item, most, isTold, dropped);
}

export function emptyingMoves(context: Context, { name, items }: Pack, last: Exit): Exit {
  const { slots } = context;
  const load = countingMove(
    context,
    slots.loads.get(name) as Slot,
    "=",
    0,
    loweringMoves(context, slotsOfItems(context, items), last),
  );
  return items.reduceRight(
    (next: Exit, item) =>
      tellingOfLoss(
        context,
        item,
        Number.POSITIVE_INFINITY,
        true,
        countingMove(context, slots.item(item), "=", 0, next),
      ),
    load,
  );
}
