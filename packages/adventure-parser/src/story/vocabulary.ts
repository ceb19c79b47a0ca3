// The words of the story format, and the settings that each takes.
import { ATTRIBUTES, WEAPON_TYPES } from "../adventure.ts";
import { RANGES } from "../fields.ts";

export type Setting =
  | { kind: "number"; range: readonly [min: number, max: number] }
  | { kind: "keyword"; words: readonly string[] }
  | { kind: "item" | "scene" };

export type Settings = Record<string, Setting>;

const number = (range: readonly [number, number]): Setting => ({ kind: "number", range });
const [score, amount, hp] = [number(RANGES.score), number(RANGES.amount), number(RANGES.hp)];
const weapon: Setting = { kind: "keyword", words: WEAPON_TYPES };
const item: Setting = { kind: "item" };
const scores: Settings = Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, score]));

export const SETTINGS = {
  hero: { hp, ...scores, cash: amount, potions: score, weapon, item },
  rules: {
    deadly: { kind: "keyword", words: ["yes", "no"] },
    challengeDie: number([1, 1000]),
    xpPerLevel: number([1, RANGES.amount[1]]),
    hpPerLevel: score,
    potionHeal: hp,
    potionPrice: amount,
    maxPotions: score,
  },
  fight: { hp, beef: score, hammer: score, weapon, xp: amount, cash: amount, flee: { kind: "scene" } },
  challenge: { ...scores, damage: amount, xp: amount, cash: amount },
  test: scores,
  gain: { hp: amount, xp: amount, cash: amount, potions: score, weapon, item },
  choice: { needs: item, without: item, costs: amount },
} satisfies Record<string, Settings>;

export const WORDS = [
  "hero",
  "rules",
  "fight",
  "challenge",
  "test",
  "if",
  "gain",
  "damage",
  "camp",
  "win",
  "lose",
] as const;

/** For an editor's completion: each word that follows `@`, and `choice`, with the keys of its settings. */
export const STORY_WORDS: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(WORDS.map((word) => [word, []])),
  ...Object.fromEntries(Object.entries(SETTINGS).map(([word, settings]) => [word, Object.keys(settings)])),
};
