import type { AttackEffect, Side, Weapon } from "@pelikone/combat-engine";
import type { StoryAttackResult } from "@pelikone/combat-engine/story";
import type { Span } from "./story/prose.ts";

/** A line of narration. It holds the author's text as it was written, so escape it for the medium. */
export interface Line {
  /** It may start with spaces, which indent it. */
  text: string;
  tone?: "heading" | "prose" | "good" | "bad" | "mild" | "quiet" | "rule";
  /** For a paragraph of a story that has emphasis, line breaks or pictures: how to show it. */
  spans?: Span[];
  /** For a bar beside the line. */
  health?: { hp: number; maxHp: number };
  /** The die that the line tells of. */
  die?: { sides: number; face: number };
  /** The dice of a story's own roll: one list, or one for each side of a contest. */
  dice?: { sides: number; face: number }[][];
}

/** What one event comes to, and how many milliseconds a reader needs for it. */
export interface Passage {
  lines: Line[];
  pause: number;
}

export const INDENT = "        ";

export function linesOf(...parts: (string | Line)[]): Line[] {
  return parts.map((part) => (typeof part === "string" ? { text: part } : part));
}

export function indented(...parts: (string | Line)[]): Line[] {
  return linesOf(...parts).map((line) => ({ ...line, text: INDENT + line.text }));
}

export const toned = (tone: NonNullable<Line["tone"]>, text: string): Line => ({ text, tone });
export const withHealth = (text: string, { hp, maxHp }: { hp: number; maxHp: number }): Line => ({
  text,
  health: { hp, maxHp },
});

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export const signed = (bonus: number): string => (bonus < 0 ? `${bonus}` : `+${bonus}`);

/** "a Hit", "an Excellent Hit", "an 8", "an 18". */
export function withArticle(noun: string | number): string {
  return `${/^([aeiou8]|1[18]$)/i.test(String(noun)) ? "an" : "a"} ${noun}`;
}

/** A description is used as written: it brings its own article, or needs none. */
export function weaponName({ type, description }: Weapon): string {
  if (description) return description;
  return type === "none" ? "nothing" : withArticle(`${capitalised(type)} weapon`);
}

/** A chance as a percentage. Only the impossible is 0%, and only the certain 100%. */
export function percent(chance: number, decimals = 1): string {
  const step = 10 ** -decimals;
  if (chance > 0 && chance * 100 < step / 2) return `<${step.toFixed(decimals)}%`;
  if (chance < 1 && chance * 100 >= 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  return `${(chance * 100).toFixed(decimals)}%`;
}

export const RESULT_NAMES: Record<StoryAttackResult, string> = {
  backfire: "Critical Backfire",
  jam: "Critical Jam",
  selfHit: "Self Hit",
  badMiss: "Bad Miss",
  miss: "Miss",
  nearMiss: "Near Miss",
  scratch: "Scratch",
  hit: "Hit",
  goodHit: "Good Hit",
  excellentHit: "Excellent Hit",
  criticalHit: "Critical Hit",
  instantKill: "Instant Kill",
  mightyHit: "Mighty Hit",
  fumble: "Fumble",
  mildBackfire: "Backfire",
};

export const ALL_RESULTS = Object.keys(RESULT_NAMES) as StoryAttackResult[];
export const resultName = (result: StoryAttackResult): string => withArticle(RESULT_NAMES[result]);

/** How an attack turns out for the hero. */
export function attackTone(effect: AttackEffect, attacker: Side): NonNullable<Line["tone"]> {
  if (!("victim" in effect)) return "mild";
  return (effect.victim === "attacker") === (attacker === "hero") ? "bad" : "good";
}

export const provisionalText = (todos: number): string => `provisional: ${counted(todos, "to-do")} left`;
