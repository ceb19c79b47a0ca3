export { advance, play } from "./advance.ts";
export {
  type Adventure,
  ATTRIBUTES,
  type Attribute,
  type Challenge,
  type Character,
  type Encounter,
  WEAPON_TYPES,
  type Weapon,
  type WeaponType,
} from "./adventure.ts";
export { ATTACK_RESULTS, type AttackEffect, type AttackResult, attackEffect } from "./attack-table.ts";
export { attributeBonus, MAX_ATTRIBUTE, nextBonusScore } from "./attributes.ts";
export { challengeChance } from "./challenge.ts";
export { checkGame, type GameProblem } from "./check-game.ts";
export { type Choice, choicesOf } from "./choices.ts";
export type { Dice, Throw } from "./dice.ts";
export type { EventSink, GameEvent, Side } from "./events.ts";
export { type Game, isOver, startGame } from "./game.ts";
export { type Policy, policyChoice } from "./policy.ts";
export { rollHero, rollHitDice } from "./roll-hero.ts";
export { checkRules, DEFAULT_RULES, type Rules, type RulesProblem } from "./rules.ts";
export { weaponDamage, weaponPrice } from "./weapons.ts";
