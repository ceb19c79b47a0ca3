import type { Attribute } from "../rules/attributes.ts";
import type { WeaponType } from "../rules/weapons.ts";

/** A bought weapon has an empty description. */
export interface Weapon {
  readonly type: WeaponType;
  readonly description: string;
}

/** A hero or an opponent. An opponent's `xp` and `cash` are the reward for beating it. */
export interface Character extends Record<Attribute, number> {
  name: string;
  hp: number;
  maxHp: number;
  hitDice: { readonly count: number; readonly sides: number };
  level: number;
  xp: number;
  cash: number;
  weapon: Weapon;
}

/** A test of one attribute: each failed roll costs `damage`, and success gives `xp` and `cash`. */
export interface Challenge {
  name: string;
  description: string;
  attribute: Attribute;
  level: number;
  damage: number;
  xp: number;
  cash: number;
}

/** A battle and then a challenge. */
export interface Encounter {
  opponent: Character;
  challenge: Challenge;
}

/** What a game is played from. The engine never changes it. */
export interface Adventure {
  hero: Character;
  encounters: readonly Encounter[];
}
