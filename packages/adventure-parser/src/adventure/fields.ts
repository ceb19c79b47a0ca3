// The fields of each record, in the order of the file.
import { capitalised } from "../text/suggest.ts";
import { ATTRIBUTES, type Challenge, type Character, WEAPON_TYPES } from "./adventure.ts";

const [MILLION, BILLION] = [1e6, 1e9];

export const RANGES = {
  score: [0, MILLION],
  hp: [1, MILLION],
  diceCount: [1, 100],
  diceSides: [1, 1000],
  level: [1, MILLION],
  amount: [0, BILLION],
} as const;

/** A field of a character or a challenge, as a path. */
export type FieldName =
  | Exclude<keyof Character | keyof Challenge, "hitDice" | "weapon">
  | `hitDice.${keyof Character["hitDice"]}`
  | `weapon.${keyof Character["weapon"]}`;

export interface Field {
  readonly name: FieldName;
  readonly label: string;
  readonly range?: readonly [min: number, max: number];
  readonly keywords?: readonly string[];
}

export const CHARACTER_FIELDS: readonly Field[] = [
  { name: "name", label: "name" },
  ...ATTRIBUTES.map((name) => ({ name, label: capitalised(name), range: RANGES.score })),
  { name: "hp", label: "hit points", range: RANGES.hp },
  { name: "maxHp", label: "maximum hit points", range: RANGES.hp },
  { name: "hitDice.count", label: "hit dice count", range: RANGES.diceCount },
  { name: "hitDice.sides", label: "hit dice sides", range: RANGES.diceSides },
  { name: "level", label: "level", range: RANGES.level },
  { name: "xp", label: "xp", range: RANGES.amount },
  { name: "cash", label: "cash", range: RANGES.amount },
  { name: "weapon.type", label: "weapon type", keywords: WEAPON_TYPES },
  { name: "weapon.description", label: "weapon description" },
];

/** The first two have a line each; the rest share the line of numbers. */
export const CHALLENGE_FIELDS: readonly Field[] = [
  { name: "name", label: "challenge name" },
  { name: "description", label: "challenge description" },
  { name: "attribute", label: "attribute", keywords: ATTRIBUTES },
  { name: "level", label: "level", range: RANGES.score },
  { name: "damage", label: "damage", range: RANGES.amount },
  { name: "xp", label: "xp", range: RANGES.amount },
  { name: "cash", label: "cash", range: RANGES.amount },
];

const layoutOf = (fields: readonly Field[]): string => fields.map(({ label }) => label).join(":");
export const CHARACTER_LAYOUT: string = layoutOf(CHARACTER_FIELDS);
export const NUMBERS_LAYOUT: string = layoutOf(CHALLENGE_FIELDS.slice(2));
