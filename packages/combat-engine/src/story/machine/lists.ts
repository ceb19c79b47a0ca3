// A scene's list of choices.
import type { State } from "../../solver/game.ts";
import type { Effect, Expression, Option } from "../story.ts";
import { drinkMove, drinkOffer } from "./camp.ts";
import { type Context, formulaIn, inner, toScene } from "./context.ts";
import { CASH, onceKey, type Slot } from "./slots.ts";
import { effectMoves } from "./stat-moves.ts";
import { always, BY_EITHER_POLICY, type Decision, type Exit, type Offer } from "./transition.ts";

const MOST_WEIGHT = 1e6;

/** The least that each slot must hold for a choice to be paid in full. */
function duesOf({ slots }: Context, { costs, effects = [] }: Option): [slot: number, least: number][] {
  const dues = new Map<number, number>(costs > 0 ? [[CASH, costs]] : []);
  for (const effect of effects) {
    if (effect.type !== "pay") continue;
    const { index, min } = slots.stat(effect.stat);
    dues.set(index, (dues.get(index) ?? min) + effect.amount);
  }
  return [...dues];
}

function offerOf(context: Context, option: Option, index: number, taken: Slot | undefined): Offer {
  const { slots } = context;
  const dues = duesOf(context, option);
  const floors = [...dues, ...option.needs.map((item): [number, number] => [slots.item(item).index, 1])];
  const barred = [...option.without.map((item) => slots.item(item).index), ...(taken ? [taken.index] : [])];
  const conditions = (option.conditions ?? []).map((condition) => formulaIn(context, condition));
  const weight = option.weight && formulaIn(context, option.weight);
  const weigh = weight && ((state: State): number => Math.max(0, Math.min(MOST_WEIGHT, weight.value(state))));
  function isOpen(state: State): boolean {
    for (const floor of floors) if ((state[floor[0]] as number) < floor[1]) return false;
    for (const slot of barred) if (state[slot] !== 0) return false;
    for (const condition of conditions) if (condition.value(state) === 0) return false;
    return true;
  }
  return {
    choice: { type: "choose", index },
    reads: [
      ...floors.map(([slot]) => slot),
      ...barred,
      ...conditions.flatMap(({ reads }) => reads),
      ...(weight?.reads ?? []),
    ],
    isOpen: floors.length + barred.length + conditions.length > 0 ? isOpen : always,
    weights: weigh ? { steady: weigh, reckless: weigh } : BY_EITHER_POLICY,
    price: dues.find(([slot]) => slot === CASH)?.[1] ?? 0,
    conditions,
  };
}

const conjunctsOf = (condition: Expression): Expression[] =>
  condition.type === "operation" && condition.operator === "and"
    ? condition.of.flatMap(conjunctsOf)
    : [condition];

/** The option with only those of its terms that close it. Each is tried as an offer of its own. */
export function closingTerms(context: Context, option: Option, state: State): Option {
  const { label, to, needs, without, costs, conditions = [], effects = [] } = option;
  const bare: Option = { label, to, needs: [], without: [], costs: 0 };
  const closes = (terms: Partial<Option>): boolean =>
    !offerOf(context, { ...bare, ...terms }, 0, undefined).isOpen(state);
  const prices = effects.filter((effect) => effect.type === "pay");
  return {
    ...bare,
    needs: needs.filter((item) => closes({ needs: [item] })),
    without: without.filter((item) => closes({ without: [item] })),
    costs: closes({ costs }) ? costs : 0,
    conditions: conditions.flatMap(conjunctsOf).filter((each) => closes({ conditions: [each] })),
    effects: prices.filter(({ stat }) => closes({ effects: prices.filter((price) => price.stat === stat) })),
  };
}

function takingMoves(
  context: Context,
  option: Option,
  index: number,
  taken: Slot | undefined,
  exit: Exit,
): Exit {
  const { costs, effects = [] as Effect[] } = option;
  const touched = costs > 0 ? [CASH] : [];
  return context.make.effect(
    { role: "chose", reads: touched, writes: [...touched, ...(taken ? [taken.index] : [])] },
    (state, _, tell) => {
      if (costs > 0) state[CASH] = (state[CASH] as number) - costs;
      if (taken) state[taken.index] = 1;
      tell?.say({ type: "chose", option: index });
    },
    effectMoves(context, effects, exit),
  );
}

/** The story's `anytime` choices come after the scene's own, and a hero may drink. */
export function listDecision(context: Context, own: Option[]): Decision {
  const { story, slots, make, isCalled } = context;
  const options = [...own, ...(isCalled ? [] : (story.own?.anytime ?? []))];
  const onceAt = (index: number): Slot | undefined =>
    slots.once.get(index < own.length ? onceKey(make.scene, index) : onceKey("anytime", index - own.length));
  const offers = options.map((option, index) => offerOf(context, option, index, onceAt(index)));
  const canAllClose = options.every(
    ({ needs, without, costs, conditions, effects, once }) =>
      needs.length + without.length + costs > 0 || conditions || effects || once,
  );
  // A simple player drinks here only when nothing else is open.
  const lastResort = (state: State): number => (offers.some(({ isOpen }) => isOpen(state)) ? -1 : 1);
  const drink =
    story.heroes.length > 0
      ? [drinkOffer(canAllClose ? { steady: lastResort, reckless: lastResort } : {})]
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
