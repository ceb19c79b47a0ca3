// One number of a file, as a lever on a private copy of it.
import type { Place } from "@pelikone/adventure-parser";
import {
  ATTRIBUTES,
  attributeBonus,
  nextBonusScore,
  WEAPON_TYPES,
  type WeaponType,
} from "@pelikone/combat-engine";
import { capitalised } from "../../words.ts";

export interface Lever {
  /** Whose number it is, and which. */
  readonly of: string;
  readonly field: string;
  readonly owner: "hero" | "opponent" | "challenge" | "test" | "call" | "rule" | "other";
  /** The index of its encounter or scene; -1 for a hero or the rules. */
  readonly index: number;
  readonly place: Place;
  /** As it is in the file. A weapon's is its rank. */
  readonly written: number;
  readonly isRead: boolean;
  /** A choice's weight, which best play does not heed. */
  readonly isWeight?: boolean;
  /** Whether it lies inside a rule that is called, or starts one of the hidden stats that rules count with. */
  readonly isInRule?: boolean;
  /** The least and the most that a number of the author's own rules may be. */
  readonly range?: [least: number, most: number];
  value: number;
}

/** Values to try together. */
export type Trial = readonly { lever: Lever; value: number }[];

export const alone = (steps: Trial): Trial[] => steps.map((step) => [step]);

/** What `read` gives with each trial's values in the draft. */
export function* during<Result>(trials: readonly Trial[], read: () => Result): Generator<Result> {
  for (const trial of trials) {
    const before = trial.map(({ lever }) => lever.value);
    for (const { lever, value } of trial) lever.value = value;
    try {
      yield read();
    } finally {
      for (const [index, { lever }] of trial.entries()) lever.value = before[index] as number;
    }
  }
}

type Fields = Record<string, unknown>;

const LIMITS: Record<string, [number, number]> = {
  hp: [1, 1e6],
  maxHp: [1, 1e6],
  "hitDice.count": [1, 100],
  "hitDice.sides": [1, 1000],
  challengeDie: [1, 1000],
  xpPerLevel: [1, 1e9],
  potionHeal: [1, 1e6],
};
const AMOUNTS = ["xp", "cash", "damage", "amount", "costs", "potionPrice"];

export const isWeapon = (field: string): boolean => field.startsWith("weapon");
export const isAttribute = (field: string): boolean => ATTRIBUTES.some((attribute) => attribute === field);

/** `path` is where the number is in the record. */
export function leverOn(
  record: object,
  about: Omit<Lever, "written" | "value">,
  path: string = about.field,
): Lever {
  const [outer = "", inner] = path.split(".");
  const [holder, key] = inner ? [(record as Fields)[outer] as Fields, inner] : [record as Fields, outer];
  const read = (): number =>
    isWeapon(path) ? WEAPON_TYPES.indexOf(holder[key] as WeaponType) : (holder[key] as number);
  return {
    ...about,
    written: read(),
    get value() {
      return read();
    },
    set value(value) {
      holder[key] = isWeapon(path) ? WEAPON_TYPES[value] : value;
    },
  };
}

/** One step up or down: to the next bonus, the next weapon, 1 for a challenge's level, 1 or a tenth in the author's own rules, and about a fifth for the rest. */
export function stepped({ field, owner, value, range }: Lever, direction: 1 | -1): number | undefined {
  if (range) {
    const next = value + direction * Math.max(1, Math.floor(value / 10));
    return next >= range[0] && next <= range[1] ? next : undefined;
  }
  if (isWeapon(field)) return WEAPON_TYPES[value + direction] && value + direction;
  if (isAttribute(field)) {
    if (direction > 0) return nextBonusScore(value);
    for (let score = Math.min(value, 28); score >= 0; score--)
      if (attributeBonus(score) < attributeBonus(value)) return score;
    return undefined;
  }
  const isCharacterLevel = field === "level" && (owner === "hero" || owner === "opponent");
  const [least, most] = isCharacterLevel
    ? [1, 1e6]
    : (LIMITS[field] ?? [0, AMOUNTS.includes(field) ? 1e9 : 1e6]);
  const next =
    value + direction * (field === "level" && !isCharacterLevel ? 1 : Math.max(1, Math.round(value / 5)));
  return next >= least && next <= most ? next : undefined;
}

/** A place in a file, the text that stands there, and its replacement. */
export interface Edit {
  line: number;
  column: number;
  /** Whose number it is, and which. */
  of: string;
  field: string;
  from: string;
  to: string;
}

export function editOf({ of, field, range, place: { line, column, lineText } }: Lever, value: number): Edit {
  const from = /^(?:[+$\s]*\d+|\p{L}+)/u.exec([...lineText].slice(column - 1).join(""))?.[0] ?? "";
  const weapon = WEAPON_TYPES[value] ?? "";
  const to =
    !range && isWeapon(field)
      ? from === from.toLowerCase()
        ? weapon
        : capitalised(weapon)
      : from.replace(/\d+/, String(value));
  return { line, column, of, field, from, to };
}
