// What steps and choices do to stats and items, with all that follows from it.

import type { Change, Effect, Pack } from "@pelikone/story-model";
import { type Context, formulaIn } from "./context.ts";
import { droppingMoves, emptyingMoves, givingMoves, slotsOfItems } from "./item-moves.ts";
import { fittingMoves } from "./overflow.ts";
import { CASH, type Slot } from "./slots.ts";
import { changeMove, loweringMoves } from "./stat-moves.ts";
import type { Exit } from "./transition.ts";

export const packNamed = ({ story }: Context, name: string): Pack =>
  story.own.packs.find((pack) => pack.name === name) as Pack;

const slotSetBy = ({ slots }: Context, { stat, isInitial }: Change): Slot =>
  isInitial ? (slots.initial.get(stat) as Slot) : slots.stat(stat);

function slotsChangedBy(context: Context, effect: Effect): number[] {
  if (effect.type === "set" && effect.isInitial)
    return [slotSetBy(context, effect).index, context.slots.stat(effect.stat).index];
  if (effect.type === "empty") return slotsOfItems(context, packNamed(context, effect.pack).items);
  if ("item" in effect) return slotsOfItems(context, [effect.item]);
  return effect.type === "pay" && effect.isItem
    ? slotsOfItems(context, [effect.stat])
    : [context.slots.stat(effect.stat).index];
}

function movesOf(context: Context, effect: Effect, next: Exit): Exit {
  switch (effect.type) {
    case "gain":
      return givingMoves(context, [effect.item], [effect.quantity ?? 1], next);
    case "drop":
      return droppingMoves(context, effect.item, effect.quantity ?? 1, next);
    case "empty":
      return emptyingMoves(context, packNamed(context, effect.pack), next);
    case "set": {
      const slot = slotSetBy(context, effect);
      const stat = context.slots.stat(effect.stat);
      const lowered = loweringMoves(context, slotsChangedBy(context, effect), next);
      return changeMove(
        context,
        { ...slot, name: stat.name, hidden: slot.hidden && !context.slots.announced.has(slot.name) },
        effect.operator,
        formulaIn(context, effect.value),
        // A stat falls with its maximum.
        stat.top === slot.index ? changeMove(context, stat, "+=", formulaIn(context, 0), lowered) : lowered,
      );
    }
    case "pay": {
      if (effect.isItem)
        return effect.amount > 0 ? droppingMoves(context, effect.stat, effect.amount, next) : next;
      const slot = context.slots.stat(effect.stat);
      // A hero's cash stands above every list, so its change is not told.
      const paid = slot.index === CASH ? { ...slot, hidden: true } : slot;
      return {
        ...changeMove(
          context,
          paid,
          "-=",
          formulaIn(context, effect.amount),
          loweringMoves(context, [slot.index], next),
        ),
        role: "price",
      };
    }
  }
}

/** Sees that the packs fit after these effects. */
export const fittingAfter = (context: Context, effects: readonly Effect[], next: Exit): Exit =>
  fittingMoves(
    context,
    effects.flatMap((effect) => slotsChangedBy(context, effect)),
    effects.flatMap((effect) => (effect.type === "gain" ? effect.item : [])),
    next,
  );

/** For effects whose exit sees to the packs. */
export const unfittedMoves = (context: Context, effects: readonly Effect[], last: Exit): Exit =>
  effects.reduceRight((next, effect) => movesOf(context, effect, next), last);

export const effectMoves = (context: Context, effects: readonly Effect[], last: Exit): Exit =>
  unfittedMoves(context, effects, fittingAfter(context, effects, last));
