// The rules of one attack. Nothing here rolls: play rolls the dice, and the solvers enumerate them.

import type { AttackEffect, AttackRow, AttackTable } from "./attack-table.ts";
import { attributeBonus } from "./attributes.ts";
import { type WeaponType, weaponDamage } from "./weapons.ts";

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

export function fighterOf(
  character: { hp: number; hammer: number; beef: number },
  weapon: WeaponType,
): Fighter {
  return {
    hp: character.hp,
    hammerBonus: attributeBonus(character.hammer),
    beefBonus: attributeBonus(character.beef),
    weaponDamage: weaponDamage(weapon),
    modifier: 0,
  };
}

export function attackRoll(attacker: Fighter, face: number): number {
  return face + attacker.hammerBonus + attacker.modifier;
}

export function attackRow<Result extends string>(
  table: AttackTable<Result>,
  roll: number,
): AttackRow<Result> {
  return table[Math.max(1, Math.min(table.length, roll)) - 1];
}

/** Carries out an effect whose dice came to `thrown`, and gives the natural damage. */
export function strike(attacker: Fighter, defender: Fighter, effect: AttackEffect, thrown: number): number {
  attacker.modifier = 0;
  switch (effect.type) {
    case "wound": {
      if (effect.victim === "attacker") {
        attacker.hp -= thrown;
        return thrown;
      }
      const natural = Math.max(0, thrown + attacker.beefBonus);
      defender.hp -= natural + attacker.weaponDamage;
      return natural;
    }
    case "kill":
      (effect.victim === "attacker" ? attacker : defender).hp = 0;
      return 0;
    case "modify":
      defender.modifier = effect.amount;
      return 0;
    case "jam":
      attacker.weaponDamage = 0;
      return 0;
    case "none":
      return 0;
  }
}

/** One of the two in a battle. */
export type Side = "hero" | "opponent";
