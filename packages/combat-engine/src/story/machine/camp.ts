// Resting, buying and drinking.

import type { State } from "@pelikone/game-solver";
import { bestPurchase, isBetter, WEAPON_TYPES, weaponPrice } from "../../rules/weapons.ts";
import type { Context } from "./context.ts";
import { heal, weaponIn } from "./rewards.ts";
import { CASH, HP, MAX_HP, POTIONS, SCORE, WEAPON } from "./slots.ts";
import { always, type Exit, type Move, type Offer, once } from "./transition.ts";

export function drinkOffer(weights: Offer["weights"]): Offer {
  return {
    choice: { type: "drink" },
    reads: [HP, MAX_HP, POTIONS],
    isOpen: (state) => state[POTIONS] > 0 && state[HP] < state[MAX_HP],
    weights,
  };
}

export function drinkMove({ make, rules: { potionHeal } }: Context, next: Exit): Move {
  return make.inner.effect(
    { reads: [HP, MAX_HP, POTIONS], writes: [HP, POTIONS] },
    (state, _, tell) => {
      const healed = heal(state, potionHeal);
      state[POTIONS] = state[POTIONS] - 1;
      tell?.say({ type: "drank", healed });
    },
    next,
  );
}

export function campMoves(context: Context, next: Exit): Move {
  const { make, rules } = context;
  const { potionPrice, maxPotions } = rules;
  const weapons = WEAPON_TYPES.slice(1);
  const wanted = (state: State): string | undefined => bestPurchase(weaponIn(state), state[CASH]);
  const camp = make.decision("camp", [
    {
      choice: { type: "go" },
      reads: [],
      isOpen: always,
      weights: { steady: (state) => (wanted(state) ? -1 : 1), reckless: once },
    },
    ...weapons.map(
      (weapon): Offer => ({
        choice: { type: "buy", weapon },
        reads: [WEAPON, CASH],
        isOpen: (state) => isBetter(weapon, weaponIn(state)) && weaponPrice(weapon) <= state[CASH],
        weights: { steady: (state) => (wanted(state) === weapon ? 1 : -1) },
      }),
    ),
    {
      choice: { type: "buyPotion" },
      reads: [CASH, POTIONS],
      isOpen: (state) => potionPrice <= state[CASH] && state[POTIONS] < maxPotions,
      weights: {},
    },
    drinkOffer({}),
  ]);
  const purchase = (weapon: (typeof weapons)[number] | null): Move => {
    const [slot, price] = weapon ? [WEAPON, weaponPrice(weapon)] : [POTIONS, potionPrice];
    return make.inner.effect(
      { reads: [CASH, slot], writes: [CASH, slot], grows: weapon ? [] : [{ slot, by: maxPotions }] },
      (state, _, tell) => {
        state[CASH] = state[CASH] - price;
        state[slot] = weapon ? WEAPON_TYPES.indexOf(weapon) : state[slot] + 1;
        tell?.say({ type: "bought", weapon, price });
      },
      camp,
    );
  };
  const go = make.telling((tell) => tell.say({ type: "brokeCamp" }), next);
  camp.exits.push(go, ...weapons.map(purchase), purchase(null), drinkMove(context, camp), go);
  context.keep("camp", camp);
  return make.effect(
    { reads: [HP, MAX_HP, SCORE.coruba], writes: [HP] },
    (state, _, tell) => {
      const healed = heal(state, state[SCORE.coruba]);
      tell?.say({ type: "camped", healed });
    },
    camp,
  );
}
