// A scene's list of choices.

import type { State } from "@pelikone/game-solver";
import { bracedIn, canAllClose, type Expression, type Option, pricesOf } from "@pelikone/story-model";
import { callMoves, isBareCall } from "./calls.ts";
import { drinkMove, drinkOffer } from "./camp.ts";
import { type Context, formulaIn, inner, toScene } from "./context.ts";
import { effectMoves } from "./effects.ts";
import { CASH, onceKey, type Slot } from "./slots.ts";
import { always, BY_EITHER_POLICY, type Decision, type Exit, type Offer } from "./transition.ts";

const MOST_WEIGHT = 1e6;

function offerOf(context: Context, option: Option, index: number, taken: Slot | undefined): Offer {
  const prices = pricesOf(context.story, option);
  const conditions = option.conditions.map((condition) => formulaIn(context, condition));
  const terms = [...conditions, ...prices.map(({ condition }) => formulaIn(context, condition))];
  const weight = option.weight && formulaIn(context, option.weight);
  const weigh = weight && ((state: State): number => Math.max(0, Math.min(MOST_WEIGHT, weight.value(state))));
  function isOpen(state: State): boolean {
    if (taken && state[taken.index] !== 0) return false;
    for (const term of terms) if (term.value(state) === 0) return false;
    return true;
  }
  return {
    choice: { type: "choose", index },
    reads: [...(taken ? [taken.index] : []), ...terms.flatMap(({ reads }) => reads)],
    weightReads: weight?.reads ?? [],
    isOpen: taken || terms.length > 0 ? isOpen : always,
    weights: weigh ? { steady: weigh, reckless: weigh } : BY_EITHER_POLICY,
    price: prices.find(({ stat, isItem }) => !isItem && context.slots.stat(stat).index === CASH)?.amount ?? 0,
    conditions,
  };
}

const conjunctsOf = (condition: Expression): Expression[] =>
  condition.type === "operation" && condition.operator === "and"
    ? condition.of.flatMap(conjunctsOf)
    : [condition];

/** The option with only those of its conditions and prices that close it. */
export function closingTerms(context: Context, option: Option, state: State): Option {
  const fails = (condition: Expression): boolean => formulaIn(context, condition).value(state) === 0;
  return {
    label: option.label,
    to: option.to,
    conditions: option.conditions.flatMap(conjunctsOf).filter(fails),
    effects: pricesOf(context.story, option).flatMap(({ condition, ...price }) =>
      fails(condition) ? price : [],
    ),
  };
}

function takingMoves(
  context: Context,
  option: Option,
  index: number,
  taken: Slot | undefined,
  exit: Exit,
): Exit {
  const names = bracedIn(option.label).filter((name) => context.slots.shown(name));
  return context.make.effect(
    { role: "chose", writes: taken ? [taken.index] : [] },
    (state, _, tell) => {
      if (taken) state[taken.index] = 1;
      tell?.say({ type: "chose", option: index, ...(names.length > 0 && { values: tell.show(names) }) });
    },
    effectMoves(context, option.effects, exit),
  );
}

const anytimeIn = ({ story, isCalled }: Context): Option[] => (isCalled ? [] : story.own.anytime);

/** Their indexes count on from `first`. */
export const anytimeOffers = (context: Context, first: number): Offer[] =>
  anytimeIn(context).map((option, index) =>
    offerOf(context, option, first + index, context.slots.once.get(onceKey("anytime", index))),
  );

export const anytimeExits = (context: Context, first: number, list: Decision): Exit[] =>
  anytimeIn(context).map((option, index) => {
    const inside = inner(context);
    const call: Exit = isBareCall(context, option.to)
      ? { kind: "call", to: option.to, back: list }
      : callMoves(inside, option.to, [], list);
    return takingMoves(
      inside,
      option,
      first + index,
      context.slots.once.get(onceKey("anytime", index)),
      call,
    );
  });

/** The story's `anytime` choices come after the scene's own, and a hero may drink. */
export function listDecision(context: Context, own: Option[]): Decision {
  const { story, slots, make } = context;
  const onceAt = (index: number): Slot | undefined => slots.once.get(onceKey(make.scene, index));
  const offers = [
    ...own.map((option, index) => offerOf(context, option, index, onceAt(index))),
    ...anytimeOffers(context, own.length),
  ];
  // A simple player drinks here only when nothing else is open.
  const lastResort = (state: State): number => (offers.some(({ isOpen }) => isOpen(state)) ? -1 : 1);
  const mayAllClose = canAllClose([...own, ...anytimeIn(context)]);
  const drink =
    story.heroes.length > 0
      ? [drinkOffer(mayAllClose ? { steady: lastResort, reckless: lastResort } : {})]
      : [];
  const list = make.decision("choice", [...offers, ...drink]);
  context.keep("choice", list);
  context.keep("back", list);
  list.exits.push(
    ...own.map((option, index) =>
      takingMoves(inner(context), option, index, onceAt(index), toScene(context, option.to)),
    ),
    ...anytimeExits(context, own.length, list),
    ...drink.map(() => drinkMove(context, list)),
    make.ending("stuck"),
  );
  return list;
}
