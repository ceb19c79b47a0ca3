export { advance, play } from "./adventure/advance.ts";
export type { Adventure, Challenge, Character, Encounter, Weapon } from "./adventure/adventure.ts";
export { challengeChance } from "./adventure/challenge.ts";
export { checkGame } from "./adventure/check-game.ts";
export { type Choice, choicesOf } from "./adventure/choices.ts";
export type { EventSink, GameEvent } from "./adventure/events.ts";
export { type Game, isOver, startGame } from "./adventure/game.ts";
export { policyChoice } from "./adventure/policy.ts";
export { rollHero, rollHitDice } from "./adventure/roll-hero.ts";
export { checkRules, DEFAULT_RULES, type Rules } from "./adventure/settings.ts";
export type { Side } from "./rules/attack.ts";
export { ATTACK_RESULTS, type AttackEffect, type AttackResult, attackEffect } from "./rules/attack-table.ts";
export {
  ATTRIBUTES,
  type Attribute,
  attributeBonus,
  MAX_ATTRIBUTE,
  nextBonusScore,
} from "./rules/attributes.ts";
export type { GameProblem, RulesProblem } from "./rules/checking.ts";
export type { Policy } from "./rules/choosing.ts";
export type { Dice, Throw } from "./rules/dice.ts";
export { WEAPON_TYPES, type WeaponType, weaponDamage, weaponPrice } from "./rules/weapons.ts";
