// The rules of one attack. Nothing here rolls: play rolls the throws, and the solver enumerates them.
import type { Character } from "./adventure.ts";
import { attributeBonus } from "./attributes.ts";
import { type Throw, throwOf } from "./dice.ts";
import { weaponDamage } from "./weapons.ts";

/** The rows of the attack table, from a roll of 1 or less to one of 12 or more. */
export const ATTACK_RESULTS = [
  "backfire",
  "jam",
  "selfHit",
  "badMiss",
  "miss",
  "nearMiss",
  "scratch",
  "hit",
  "goodHit",
  "excellentHit",
  "criticalHit",
  "instantKill",
] as const;
export type AttackResult = (typeof ATTACK_RESULTS)[number];

export interface AttackRow {
  readonly result: AttackResult;
  readonly damage: Throw;
}

const DAMAGE: Partial<Record<AttackResult, Throw>> = {
  selfHit: throwOf(2, 4),
  scratch: throwOf(1, 4),
  hit: throwOf(2, 4),
  goodHit: throwOf(2, 6),
  excellentHit: throwOf(2, 8),
  criticalHit: throwOf(2, 10),
};
const ROWS: AttackRow[] = ATTACK_RESULTS.map((result) => ({
  result,
  damage: DAMAGE[result] ?? throwOf(0, 1),
}));

/** One plain die, which lets a battle roll it directly. */
export const ATTACK_THROW: Throw = throwOf(1, 12);

/** A character during one battle. */
export interface Fighter {
  hp: number;
  readonly hammerBonus: number;
  readonly beefBonus: number;
  /** A jam sets this to 0. */
  weaponDamage: number;
  /** Added to its next attack roll. */
  modifier: number;
}

export function fighterOf(character: Character): Fighter {
  return {
    hp: character.hp,
    hammerBonus: attributeBonus(character.hammer),
    beefBonus: attributeBonus(character.beef),
    weaponDamage: weaponDamage(character.weapon.type),
    modifier: 0,
  };
}

export function attackRoll(attacker: Fighter, thrown: number): number {
  return thrown + attacker.hammerBonus + attacker.modifier;
}

export function attackRow(roll: number): AttackRow {
  return ROWS[roll < 1 ? 0 : roll > 12 ? 11 : roll - 1] as AttackRow;
}

/** Carries out a row whose damage dice came to `thrown`, and gives the natural damage. */
export function strike(
  attacker: Fighter,
  defender: Fighter,
  { result, damage }: AttackRow,
  thrown: number,
): number {
  attacker.modifier = 0;
  if (result === "selfHit") {
    attacker.hp -= thrown;
    return thrown;
  }
  if (damage.count > 0) {
    const natural = Math.max(0, thrown + attacker.beefBonus);
    defender.hp -= natural + attacker.weaponDamage;
    return natural;
  }
  if (result === "backfire") attacker.hp = 0;
  else if (result === "instantKill") defender.hp = 0;
  else if (result === "nearMiss") defender.modifier = -1;
  else if (result === "badMiss") defender.modifier = 1;
  else if (result === "jam") attacker.weaponDamage = 0;
  return 0;
}
