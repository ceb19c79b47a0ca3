export const ATTRIBUTES = ["beef", "brains", "hammer", "coruba"] as const;
export const WEAPON_TYPES = ["none", "wimpy", "normal", "beefy", "mega"] as const;

/** A hero or an opponent. An opponent's `xp` and `cash` are the reward for beating it. */
export interface Character {
  name: string;
  beef: number;
  brains: number;
  hammer: number;
  coruba: number;
  hp: number;
  maxHp: number;
  hitDice: { count: number; sides: number };
  level: number;
  xp: number;
  cash: number;
  weapon: { type: (typeof WEAPON_TYPES)[number]; description: string };
}

/** A test of one attribute: each failed roll costs `damage`, and success gives `xp` and `cash`. */
export interface Challenge {
  name: string;
  description: string;
  attribute: (typeof ATTRIBUTES)[number];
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

/** What an adventure file holds. */
export interface Adventure {
  hero: Character;
  encounters: readonly Encounter[];
}
export const MAX_ENCOUNTERS = 50_000;
export const MAX_TEXT_LENGTH = 4000;
