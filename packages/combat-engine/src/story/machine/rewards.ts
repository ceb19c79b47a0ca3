// What a hero gains, and the levels that follow.

import type { State } from "@pelikone/game-solver";
import type { Expression, StepOf } from "@pelikone/story-model";
import { ATTRIBUTES, attributeBonus, MAX_ATTRIBUTE, nextBonusScore } from "../../rules/attributes.ts";
import { RAISING_ORDER } from "../../rules/choosing.ts";
import { isLevelDue, restedHp } from "../../rules/hero.ts";
import { isBetter, WEAPON_TYPES, type WeaponType } from "../../rules/weapons.ts";
import { type Context, formulaIn, using } from "./context.ts";
import { givingMoves } from "./item-moves.ts";
import { CASH, HP, LEVEL, MAX_HP, POTIONS, SCORE, WEAPON, XP } from "./slots.ts";
import type { Exit, Move, Offer, Transition } from "./transition.ts";

type Amounts = Partial<Record<keyof typeof GAINS, Expression | number>>;

const SCORES = Object.values(SCORE);

export const weaponIn = (state: State): WeaponType => WEAPON_TYPES[state[WEAPON]];

/** Gives the hit points that it really restored. */
export function heal(state: State, amount: number): number {
  const before = state[HP];
  state[HP] = restedHp(before, state[MAX_HP], amount);
  return state[HP] - before;
}

function raising(context: Context, next: Exit): Transition {
  const { make } = context;
  const canRise = (state: State, slot: number): boolean => state[slot] < MAX_ATTRIBUTE;
  const offers = ATTRIBUTES.map((attribute): Offer => {
    const isFirst = (state: State): number =>
      RAISING_ORDER.find((each) => canRise(state, SCORE[each])) === attribute ? 1 : -1;
    return {
      choice: { type: "raise", attribute },
      reads: SCORES,
      isOpen: (state) => canRise(state, SCORE[attribute]),
      weights: { steady: isFirst, reckless: isFirst },
    };
  });
  const decision = make.decision("attribute", offers);
  for (const attribute of ATTRIBUTES) {
    const slot = SCORE[attribute];
    const raise: Move["take"] = (state, _, tell) => {
      state[slot] = nextBonusScore(state[slot]) as number;
      tell?.say({ type: "raised", attribute, score: state[slot] });
      return 0;
    };
    decision.exits.push(make.inner.move({ reads: [slot], writes: [slot], take: raise }, next));
  }
  // With nothing to raise, the level is taken all the same.
  decision.exits.push(next);
  context.keep("attribute", decision);
  return decision;
}

/** Takes the levels that are due, each with its choice of attribute. */
function advancement(context: Context, next: Exit): Move {
  const { make, rules } = context;
  const { xpPerLevel, hpPerLevel } = rules;
  const isDue = (state: State): number =>
    Number(isLevelDue({ level: state[LEVEL], xp: state[XP] }, xpPerLevel));
  const check = make.move({ reads: [XP, LEVEL], take: isDue }, next);
  const levelUp = make.effect(
    { reads: [HP, MAX_HP, LEVEL, SCORE.coruba], writes: [HP, MAX_HP, LEVEL] },
    (state, _, tell) => {
      const gain = Math.max(1, hpPerLevel + attributeBonus(state[SCORE.coruba]));
      for (const slot of [HP, MAX_HP, LEVEL]) state[slot] = state[slot] + (slot === LEVEL ? 1 : gain);
      tell?.say({ type: "advanced", level: state[LEVEL], gain });
    },
    raising(context, check),
  );
  check.exits.push(levelUp);
  return check;
}

const GAINS = {
  hp: { slot: HP, told: "healed" },
  potions: { slot: POTIONS, told: "potions" },
  xp: { slot: XP, told: "xp" },
  cash: { slot: CASH, told: "cash" },
} as const;

function gainMove(context: Context, amounts: Amounts, field: keyof typeof GAINS, next: Exit): Move {
  const { make, slots, rules } = context;
  const { slot, told } = GAINS[field];
  const amount = amounts[field] ?? 0;
  if (amount === 0) return make.move({}, next);
  const formula = formulaIn(context, amount);
  const limit = field === "potions" ? rules.maxPotions : slots.all[slot]?.max;
  const fields = using(formula, "dice", field === "hp" ? [HP, MAX_HP] : [slot], (state, gained, tell) => {
    const before = state[slot];
    state[slot] = Math.max(before, Math.min(field === "hp" ? state[MAX_HP] : limit, before + gained));
    if (tell) tell.gains[told] = state[slot] - before;
    if (tell && state[slot] - before < gained && !tell.isInRoutine()) tell.gains.isCapped = true;
    return 0;
  });
  return make.move(
    { ...fields, role: "reward", writes: [slot], grows: [{ slot, by: Math.max(0, formula.range[1]) }] },
    next,
  );
}

function weaponMove({ make }: Context, weapon: WeaponType, next: Exit): Move {
  if (weapon === "none") return make.move({}, next);
  return make.effect(
    { reads: [WEAPON], writes: [WEAPON] },
    (state, _, tell) => {
      if (!isBetter(weapon, weaponIn(state))) return;
      state[WEAPON] = WEAPON_TYPES.indexOf(weapon);
      if (tell) tell.gains.weapon = weapon;
    },
    next,
  );
}

/** Gives what a fight, a challenge or a `gain` holds. */
export function rewardMoves(
  context: Context,
  amounts: Amounts,
  {
    weapon = "none",
    items = [],
    quantities = [],
  }: Partial<Pick<StepOf<"gain">, "weapon" | "items" | "quantities">>,
  last: Exit,
): Move {
  const given = givingMoves(context, items, quantities, amounts.xp ? advancement(context, last) : last);
  const fields = ["hp", "xp", "cash", "potions"] as const;
  return fields.reduceRight(
    (next, field) => gainMove(context, amounts, field, next),
    weaponMove(context, weapon, given),
  );
}
