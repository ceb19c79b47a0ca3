// The start of a game: a hero is picked, and the stats are rolled.
import type { StoryHero } from "@pelikone/story-model";
import { ATTRIBUTES } from "../../rules/attributes.ts";
import { WEAPON_TYPES } from "../../rules/weapons.ts";
import type { Context, Setting } from "./context.ts";
import { slotsOfItems } from "./item-moves.ts";
import { CASH, HP, LEVEL, MAX_HP, POTIONS, SCORE, WEAPON, XP } from "./slots.ts";
import { startingMove } from "./stat-moves.ts";
import { always, BY_EITHER_POLICY, type Decision, type Exit, Maker, type Move } from "./transition.ts";

/** The slots of a hero's numbers, with their values. */
export function heroNumbers(
  hero: StoryHero & { maxHp?: number; level?: number; xp?: number },
): [slot: number, value: number][] {
  const { hp, maxHp = hp, potions, cash, xp = 0, level = 1, weapon } = hero;
  return [
    [HP, hp],
    [POTIONS, potions],
    [MAX_HP, maxHp],
    [CASH, cash],
    [XP, xp],
    [LEVEL, level],
    [WEAPON, WEAPON_TYPES.indexOf(weapon)],
    ...ATTRIBUTES.map((attribute): [number, number] => [SCORE[attribute], hero[attribute]]),
  ];
}

function heroMove(context: Context, hero: StoryHero | undefined, index: number, next: Exit): Move {
  const counts = new Map<number, number>();
  for (const slot of slotsOfItems(context, hero?.items ?? [])) counts.set(slot, (counts.get(slot) ?? 0) + 1);
  const values = hero ? [...heroNumbers(hero), ...counts] : [];
  return context.make.effect(
    { writes: values.map(([slot]) => slot), grows: values.map(([slot, to]) => ({ slot, to })) },
    (state, _, tell) => {
      for (const [slot, value] of values) state[slot] = value;
      if (hero) tell?.say({ type: "began", hero: index });
    },
    next,
  );
}

/** A story with no hero has one offer all the same, so that every game starts alike. */
export function beginning(setting: Setting, scene: number): Decision {
  const { heroes, own } = setting.story;
  const context: Context = { ...setting, make: new Maker(scene, 0), isCalled: false, keep: () => {} };
  const started = own.stats.reduceRight<Exit>((next, stat) => startingMove(context, stat, next), {
    kind: "scene",
    to: scene,
  });
  const moves = (heroes.length > 0 ? heroes : [undefined]).map((hero, index) =>
    heroMove(context, hero, index, started),
  );
  const decision = context.make.decision(
    "hero",
    moves.map((_, index) => ({
      choice: { type: "hero", index },
      reads: [],
      isOpen: always,
      weights: BY_EITHER_POLICY,
    })),
  );
  decision.exits.push(...moves, moves[0]);
  return decision;
}
