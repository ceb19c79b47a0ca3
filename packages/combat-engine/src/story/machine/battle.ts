// A battle, a turn at a time. In each round the hero attacks, drinks or flees, and then the opponent attacks.

import type { State } from "@pelikone/game-solver";
import type { StepOf } from "@pelikone/story-model";
import { totalsOf } from "../../battle-odds/distribution.ts";
import { attackRoll, attackRow, type Fighter, fighterOf, type Side, strike } from "../../rules/attack.ts";
import { ATTACK_DIE, type AttackRow } from "../../rules/attack-table.ts";
import { rollTotal } from "../../rules/dice.ts";
import type { StoryAttackResult } from "../settings.ts";
import { drinkMove, drinkOffer } from "./camp.ts";
import { type Context, toScene } from "./context.ts";
import { rewardMoves, weaponIn } from "./rewards.ts";
import { FOE_HP, FOE_JAMMED, HERO_JAMMED, HP, MAX_HP, MODIFIER, POTIONS, SCORE, WEAPON } from "./slots.ts";
import { always, type Exit, type Fight, type Move, type Offer, once, type Roll } from "./transition.ts";

const OF_BATTLE = [FOE_HP, MODIFIER, HERO_JAMMED, FOE_JAMMED];

export function steadyDrinks(potions: number, hp: number, maxHp: number): boolean {
  return potions > 0 && 3 * hp <= maxHp;
}

export function heroIn(state: State, isJammed = false): Fighter {
  const scores = {
    hp: state[HP],
    hammer: state[SCORE.hammer],
    beef: state[SCORE.beef],
  };
  return fighterOf(scores, isJammed ? "none" : weaponIn(state));
}

/** Its dice are the d12 and then those of the row. Their total is the face, plus 12 times the rest. */
function attackMove(
  { make, table }: Context,
  { step, won, deaths }: Omit<Fight, "turn">,
  side: Side,
  next: Exit,
): Move {
  const byHero = side === "hero";
  const { hammer, beef, weapon } = step;
  const foeIn = (state: State): Fighter =>
    fighterOf({ hp: state[FOE_HP], hammer, beef }, state[FOE_JAMMED] ? "none" : weapon);
  function attackerIn(state: State): Fighter {
    const attacker = byHero ? heroIn(state, state[HERO_JAMMED] === 1) : foeIn(state);
    attacker.modifier = state[MODIFIER];
    return attacker;
  }
  const rowOf = (attacker: Fighter, face: number): AttackRow<StoryAttackResult> =>
    attackRow(table, attackRoll(attacker, face));
  const roll: Roll = {
    roll(state, dice) {
      const face = dice.roll(ATTACK_DIE);
      const { effect } = rowOf(attackerIn(state), face);
      return face + ATTACK_DIE * (effect.type === "wound" ? rollTotal(effect.dice, dice) : 0);
    },
    chances(state) {
      const found = new Map<number, number>();
      for (let face = 1; face <= ATTACK_DIE; face++) {
        const { effect } = rowOf(attackerIn(state), face);
        const { first, chances } =
          effect.type === "wound" ? totalsOf(effect.dice) : { first: 0, chances: [1] };
        for (const [index, chance] of chances.entries())
          found.set(face + ATTACK_DIE * (first + index), chance / ATTACK_DIE);
      }
      return found;
    },
  };
  const take: Move["take"] = (state, total, tell) => {
    const thrown = Math.floor((total - 1) / ATTACK_DIE);
    const face = total - ATTACK_DIE * thrown;
    const attacker = attackerIn(state);
    const defender = byHero ? foeIn(state) : heroIn(state);
    const bonus = attackRoll(attacker, face) - face;
    const { result, effect } = rowOf(attacker, face);
    const before = attacker.hp + defender.hp;
    const armed = attacker.weaponDamage;
    strike(attacker, defender, effect, thrown);
    if (attacker.weaponDamage !== armed) state[byHero ? HERO_JAMMED : FOE_JAMMED] = 1;
    const { hp } = byHero ? attacker : defender;
    const { hp: opponentHp } = byHero ? defender : attacker;
    state[HP] = hp;
    state[FOE_HP] = opponentHp;
    state[MODIFIER] = defender.modifier;
    tell?.say({
      type: "attacked",
      attacker: side,
      roll: face,
      bonus,
      result,
      damage: before - hp - opponentHp,
      opponentHp,
    });
    if (hp > 0) return opponentHp > 0 ? 0 : 1;
    tell?.say({ type: "fightEnded", outcome: "lost" });
    return effect.type === "kill" ? 3 : 2;
  };
  const touched = {
    reads: [HP, ...OF_BATTLE, ...(byHero ? [SCORE.hammer, SCORE.beef, WEAPON] : [])],
    writes: [HP, ...OF_BATTLE],
  };
  return make.inner.move(
    { ...touched, roll, take },
    next,
    won,
    deaths.wounds,
    byHero ? deaths.backfire : deaths.instantKill,
  );
}

export function battleMoves(context: Context, given: StepOf<"fight">, next: Exit): Move {
  const { make } = context;
  const step = { ...given };
  const { xp, cash, weapon, flee } = step;
  const ended = (outcome: "won" | "fled", exit: Exit): Move =>
    make.telling((tell) => tell.say({ type: "fightEnded", outcome }), exit);
  const drinks = (state: State): boolean => steadyDrinks(state[POTIONS], state[HP], state[MAX_HP]);
  const flight: Offer[] =
    flee === null ? [] : [{ choice: { type: "flee" }, reads: [], isOpen: always, weights: {} }];
  const turn = make.decision("battle", [
    {
      choice: { type: "attack" },
      reads: [],
      isOpen: always,
      weights: { steady: (state) => (drinks(state) ? -1 : 1), reckless: once },
    },
    drinkOffer({ steady: (state) => (drinks(state) ? 1 : -1) }),
    ...flight,
  ]);
  const fight: Fight = {
    step,
    turn,
    won: ended("won", rewardMoves(context, { xp, cash }, { weapon }, next)),
    fled: flee === null ? undefined : ended("fled", toScene(context, flee)),
    deaths: {
      wounds: make.ending("wounds"),
      backfire: make.ending("backfire"),
      instantKill: make.ending("instantKill"),
    },
  };
  /** Drinking and fleeing use up the pending modifier. */
  const forgoing = (exit: Exit): Move =>
    make.inner.effect({ writes: [MODIFIER] }, (state) => state.fill(0, MODIFIER, MODIFIER + 1), exit);
  const reply = attackMove(context, fight, "opponent", turn);
  const attack = attackMove(context, fight, "hero", reply);
  turn.exits.push(attack, drinkMove(context, forgoing(reply)));
  if (fight.fled)
    turn.exits.push(
      make.inner.telling(
        (tell) => tell.say({ type: "fleeing" }),
        forgoing(attackMove(context, fight, "opponent", fight.fled)),
      ),
    );
  turn.exits.push(attack);
  context.keep("battle", turn);
  const opening = make.effect(
    { writes: OF_BATTLE, fight },
    (state, _, tell) => {
      for (const slot of OF_BATTLE) state[slot] = slot === FOE_HP ? step.hp : 0;
      tell?.say({ type: "fightBegan" });
    },
    turn,
  );
  context.keep("opening", opening);
  return opening;
}
