// A scene's list of choices.

import type { State } from "@pelikone/game-solver";
import type { Expression, Option } from "@pelikone/story-model";
import { canAllClose, pricesOf } from "@pelikone/story-model";
import { drinkMove, drinkOffer } from "./camp.ts";
import { type Context, formulaIn, inner, toScene } from "./context.ts";
import { CASH, onceKey, type Slot } from "./slots.ts";
import { effectMoves } from "./stat-moves.ts";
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
    price: prices.find(({ stat }) => context.slots.stat(stat).index === CASH)?.amount ?? 0,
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
    effects: pricesOf(context.story, option).flatMap(({ stat, amount, condition }) =>
      fails(condition) ? { type: "pay", stat, amount } : [],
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
  return context.make.effect(
    { role: "chose", writes: taken ? [taken.index] : [] },
    (state, _, tell) => {
      if (taken) state[taken.index] = 1;
      tell?.say({ type: "chose", option: index });
    },
    effectMoves(context, option.effects, exit),
  );
}

/** The story's `anytime` choices come after the scene's own, and a hero may drink. */
export function listDecision(context: Context, own: Option[]): Decision {
  const { story, slots, make, isCalled } = context;
  const options = [...own, ...(isCalled ? [] : story.own.anytime)];
  const onceAt = (index: number): Slot | undefined =>
    slots.once.get(index < own.length ? onceKey(make.scene, index) : onceKey("anytime", index - own.length));
  const offers = options.map((option, index) => offerOf(context, option, index, onceAt(index)));
  // A simple player drinks here only when nothing else is open.
  const lastResort = (state: State): number => (offers.some(({ isOpen }) => isOpen(state)) ? -1 : 1);
  const drink =
    story.heroes.length > 0
      ? [drinkOffer(canAllClose(options) ? { steady: lastResort, reckless: lastResort } : {})]
      : [];
  const list = make.decision("choice", [...offers, ...drink]);
  for (const [index, option] of options.entries()) {
    const exit: Exit =
      index < own.length ? toScene(context, option.to) : { kind: "call", to: option.to, back: list };
    list.exits.push(takingMoves(inner(context), option, index, onceAt(index), exit));
  }
  list.exits.push(...drink.map(() => drinkMove(context, list)), make.ending("stuck"));
  context.keep("choice", list);
  context.keep("back", list);
  return list;
}
