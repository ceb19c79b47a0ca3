import { type Paint, printable } from "@pelikone/cli-kit";
import type { Weapon } from "@pelikone/combat-engine";

export const INDENT = "        ";
export const STARS: string = "*".repeat(58);

/** How output is dressed. Through a pipe it is not. */
export interface Style {
  paint: Paint;
  bars: boolean;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function nameOf({ name }: { name: string }): string {
  return printable(name);
}

export function indented(...lines: string[]): string[] {
  return lines.map((line) => INDENT + line);
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** A description is used as written: it brings its own article, or needs none. */
export function weaponName({ type, description }: Weapon): string {
  if (description) return printable(description);
  return type === "none" ? "nothing" : withArticle(`${capitalised(type)} weapon`);
}

/** Rounding never turns a chance into a certainty, or into none. */
export function percent(chance: number, decimals = 1): string {
  const step = 10 ** -decimals;
  if (chance > 1e-12 && chance * 100 < step / 2) return `<${step.toFixed(decimals)}%`;
  if (chance < 1 - 1e-12 && chance * 100 >= 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  return `${(chance * 100).toFixed(decimals)}%`;
}

const BAR_WIDTH = 20;

/** A bar to put at the end of a line, or nothing. */
export function hpBar(hp: number, maxHp: number, { paint, bars }: Style): string {
  if (!bars) return "";
  const share = Math.max(0, Math.min(1, hp / maxHp));
  const full = Math.ceil(share * BAR_WIDTH);
  const colour = share > 0.5 ? "green" : share > 0.25 ? "yellow" : "red";
  return `  ${paint(colour, "█".repeat(full))}${paint("dim", "░".repeat(BAR_WIDTH - full))}`;
}

/** The columns that text takes on a terminal, near enough to line things up. */
export function widthOf(text: string): number {
  const wide = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\uff01-\uff60]/gu;
  if (/^[ -~]*$/.test(text)) return text.length;
  return Array.from(text.replace(/[\p{M}\p{Cf}]/gu, "").replace(wide, "..")).length;
}
