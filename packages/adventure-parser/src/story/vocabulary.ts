// The words of the story format, and the settings that each takes.
import { LEVEL_OF } from "@pelikone/story-model";
import { ATTRIBUTES, WEAPON_TYPES } from "../adventure/adventure.ts";
import { RANGES } from "../adventure/fields.ts";

export type Setting =
  | { kind: "number"; range: readonly [min: number, max: number] }
  | { kind: "keyword"; words: readonly string[] }
  /** "items" may start with a count. */
  | { kind: "item" | "items" | "scene" | "language" }
  /** Left to the caller to read, in the order written. */
  | { kind: "raw" };

export type Settings = Record<string, Setting>;

const number = (range: readonly [number, number]): Setting => ({ kind: "number", range });
const [score, amount, hp] = [number(RANGES.score), number(RANGES.amount), number(RANGES.hp)];
const weapon: Setting = { kind: "keyword", words: WEAPON_TYPES };
const item: Setting = { kind: "item" };
const raw: Setting = { kind: "raw" };
const yesOrNo: Setting = { kind: "keyword", words: ["yes", "no"] };
const scores: Settings = Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, score]));

export const SETTINGS = {
  hero: { hp, ...scores, cash: amount, potions: score, weapon, item },
  rules: {
    deadly: yesOrNo,
    challengeDie: number([1, 1000]),
    xpPerLevel: number([1, RANGES.amount[1]]),
    hpPerLevel: score,
    potionHeal: hp,
    potionPrice: amount,
    maxPotions: score,
    headings: yesOrNo,
    undo: yesOrNo,
    language: { kind: "language" },
  },
  fight: { hp, beef: score, hammer: score, weapon, xp: amount, cash: amount, flee: { kind: "scene" } },
  challenge: { ...scores, damage: amount, xp: amount, cash: amount },
  test: scores,
  gain: { hp: raw, xp: raw, cash: raw, potions: raw, weapon, item: { kind: "items" }, codeword: item },
  choice: {
    needs: raw,
    without: raw,
    costs: raw,
    once: raw,
    hidden: raw,
    weight: raw,
    gain: raw,
    drop: raw,
    set: raw,
    unprinted: raw,
  },
  pack: { limit: raw, item },
  stat: { min: raw, max: raw, hidden: raw, at: raw },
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
  "stat",
  "anytime",
  "set",
  "drop",
  "else",
  "end",
  "roll",
  "call",
  "return",
  "pack",
  "table",
  "always",
  "skip",
  "offer",
  "choose",
  "takes",
  "let",
  "print",
  "todo",
] as const;

/** Those that stand above the first scene. */
export const DECLARATIONS = ["hero", "rules", "stat", "anytime", "pack", "table", "always"] as const;

/** The words of expressions, which no stat can be named. */
export const EXPRESSION_WORDS: readonly string[] = [
  ...Object.keys(LEVEL_OF).filter((operator) => /\w/.test(operator)),
  "initial",
  "visited",
];

/** What `@set` can change of a hero, and what expressions can read. */
export const HERO_SETTABLE: readonly string[] = ["cash", ...ATTRIBUTES];
export const HERO_READABLE: readonly string[] = ["hp", "potions", "level", ...HERO_SETTABLE];

/** For an editor's completion: each word that follows `@`, and `choice`, with the keys of its settings; and the words of an `expression`. */
export const STORY_WORDS: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(WORDS.map((word) => [word, []])),
  ...Object.fromEntries(Object.entries(SETTINGS).map(([word, settings]) => [word, Object.keys(settings)])),
  anytime: Object.keys(SETTINGS.choice),
  drop: ["all", "any"],
  offer: ["for"],
  print: ["step", "call", "rule"],
  expression: EXPRESSION_WORDS,
};
