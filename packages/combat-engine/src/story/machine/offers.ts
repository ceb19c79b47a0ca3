// The lists from which a player takes things: an offer, and the choice of a build.

import type { State } from "@pelikone/game-solver";
import { allIn, type Effect, optionsOf, pricesOf, type StepOf, type Ware } from "@pelikone/story-model";
import { type Context, formulaIn, inner } from "./context.ts";
import { fittingAfter, unfittedMoves } from "./effects.ts";
import { anytimeExits, anytimeOffers } from "./lists.ts";
import { boughtKey, CASH, type Slot } from "./slots.ts";
import { countingMove } from "./stat-moves.ts";
import { always, BY_EITHER_POLICY, type Exit, type Offer } from "./transition.ts";

function takingMoves(context: Context, item: string, prices: Effect[], next: Exit): Exit {
  const inside = inner(context);
  return inside.make.telling(
    (tell) => tell.say({ type: "took", item }),
    unfittedMoves(inside, [...prices, { type: "gain", item }], next),
    { role: "chose" },
  );
}

/** Only a pack's item can be had twice. */
function wareOffer(context: Context, { item, price }: Ware, bought: Slot): Offer {
  const { slots, story } = context;
  const held = slots.packOf.has(item) ? [] : [slots.item(item).index];
  const terms = pricesOf(story, { effects: price ? [price] : [] }).map(({ condition }) =>
    formulaIn(context, condition),
  );
  return {
    choice: { type: "take", item },
    reads: [bought.index, ...held, ...terms.flatMap(({ reads }) => reads)],
    isOpen: (state) =>
      state[bought.index] < bought.max &&
      held.every((slot) => state[slot] === 0) &&
      terms.every(({ value }) => value(state) !== 0),
    weights: BY_EITHER_POLICY,
    price: price && !price.isItem && slots.stat(price.stat).index === CASH ? price.amount : 0,
  };
}

export function offerMoves(context: Context, step: StepOf<"offer">, next: Exit): Exit {
  const { wares } = step;
  const { story, slots, make } = context;
  const nth = story.scenes[make.scene].steps
    .slice(0, make.step)
    .filter(({ type }) => type === "offer").length;
  const counters = wares.map(({ item }) => slots.stat(boughtKey(make.scene, nth, item)));
  const offers = wares.map((ware, index) => wareOffer(context, ware, counters[index]));
  // By the time that a player goes on, everything may have been bought.
  const price = offers.reduce((sum, offer, index) => sum + (offer.price ?? 0) * wares[index].quantity, 0);
  const first = optionsOf(story, make.scene).length;
  const list = make.decision("offer", [
    { choice: { type: "go" }, reads: [], isOpen: always, weights: BY_EITHER_POLICY, price },
    ...offers,
    ...anytimeOffers(context, first),
  ]);
  context.keep("offer", list);
  context.keep("back", list);
  const go = make.telling((tell) => tell.say({ type: "wentOn" }), next, { role: "chose" });
  const fitted = fittingAfter(context, allIn([step], "effects"), list);
  const takings = wares.map(({ item, price: each }, index) =>
    countingMove(
      inner(context),
      counters[index],
      "+=",
      1,
      takingMoves(context, item, each ? [each] : [], fitted),
    ),
  );
  list.exits.push(go, ...takings, ...anytimeExits(context, first, list), go);
  return [...new Set(counters)].reduce(
    (exit: Exit, counter) => countingMove(context, counter, "=", 0, exit),
    list,
  );
}

/** A state holds only which items are had, so the orders in which they can be chosen come to one. */
export function buildMoves(context: Context, step: StepOf<"choose">, last: Exit): Exit {
  const { quantity, items } = step;
  const { slots, make, fixed } = context;
  const fixedTo = (value: number): string[] =>
    items.filter((item) => Object.hasOwn(fixed, item) && fixed[item] === value);
  const required = fixedTo(1).map((item) => slots.item(item).index);
  const offers = items.map((item): Offer => {
    const { index } = slots.item(item);
    const isBarred = fixedTo(0).includes(item);
    const before = required.includes(index) ? [] : required;
    const isOpen = (state: State): boolean =>
      !isBarred && state[index] === 0 && before.every((slot) => state[slot] !== 0);
    return { choice: { type: "take", item }, reads: [index, ...before], isOpen, weights: BY_EITHER_POLICY };
  });
  let next = last;
  for (let left = 0; left < quantity; left++) {
    const decision = make.decision("build", offers);
    context.keep("build", decision);
    const fitted = fittingAfter(context, allIn([step], "effects"), next);
    decision.exits.push(...items.map((item) => takingMoves(context, item, [], fitted)), last);
    next = decision;
  }
  return next;
}
