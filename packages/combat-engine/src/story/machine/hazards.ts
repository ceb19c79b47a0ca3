// A hero's challenges, tests and wounds.

import type { State } from "@pelikone/game-solver";
import type { StepOf } from "@pelikone/story-model";
import { attributeBonus } from "../../rules/attributes.ts";
import { overcomes } from "../../rules/hero.ts";
import { type Context, formulaIn, toScene, using } from "./context.ts";
import { diceChances } from "./formula.ts";
import { rewardMoves } from "./rewards.ts";
import { HP, SCORE } from "./slots.ts";
import type { Exit, Move, Roll } from "./transition.ts";

const oneDie = (sides: number): Roll => ({
  roll: (_, dice) => dice.roll(sides),
  chances: () => diceChances(1, sides),
});

export function testMove(context: Context, { attribute, level, to }: StepOf<"test">, next: Exit): Move {
  const slot = SCORE[attribute];
  const take: Move["take"] = (state, roll, tell) => {
    const bonus = attributeBonus(state[slot]);
    const overcome = overcomes({ attribute, level }, roll + bonus);
    tell?.say({ type: "rolled", roll, bonus, overcome });
    return overcome ? 1 : 0;
  };
  return context.make.move(
    { reads: [slot], roll: oneDie(context.rules.challengeDie), take },
    next,
    toScene(context, to),
  );
}

export function challengeMoves(context: Context, step: StepOf<"challenge">, next: Exit): Move {
  const { make, rules } = context;
  const { attribute, level, damage, xp, cash } = step;
  const { challengeDie } = rules;
  const bonusIn = (state: State): number => attributeBonus(state[SCORE[attribute]]);
  const defeat = make.ending("challenge");
  const attempt: Move["take"] = (state, roll, tell) => {
    const bonus = bonusIn(state);
    const overcome = overcomes({ attribute, level }, roll + bonus);
    if (!overcome) state[HP] = state[HP] - damage;
    tell?.say({ type: "rolled", roll, bonus, overcome });
    return overcome ? 0 : state[HP] > 0 ? 2 : 1;
  };
  const rolling = make.inner.move(
    { reads: [SCORE[attribute], HP], writes: [HP], roll: oneDie(challengeDie), take: attempt },
    rewardMoves(context, { xp, cash }, {}, next),
    defeat,
  );
  rolling.exits.push(rolling);
  const begin: Move["take"] = (state, _, tell) => {
    const bestTotal = challengeDie + bonusIn(state);
    tell?.say({ type: "challengeBegan" });
    if (overcomes({ attribute, level }, bestTotal)) return 0;
    tell?.say({ type: "impassable", bestTotal });
    return 1;
  };
  return make.move({ reads: [SCORE[attribute]], take: begin }, rolling, defeat);
}

export function damageMove(context: Context, { amount }: StepOf<"damage">, next: Exit): Move {
  const fields = using(formulaIn(context, amount), "dice", [HP], (state, value, tell) => {
    const lost = Math.max(0, Math.min(1e9, value));
    state[HP] = state[HP] - lost;
    tell?.say({ type: "hurt", amount: lost });
    return state[HP] > 0 ? 0 : 1;
  });
  return context.make.move({ ...fields, writes: [HP] }, next, context.make.ending("wounds"));
}
