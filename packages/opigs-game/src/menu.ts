// Menus as data. An entry keeps its number even when it cannot be chosen, so scripts stay in step.
import type { Choice } from "@pelikone/combat-engine";
import type { StoryChoice } from "@pelikone/combat-engine/story";
import { wordingOf } from "./story/wording/index.ts";
import type { Language } from "./story/wording/wording.ts";
import { INDENT, type Line, linesOf, percent, toned } from "./words.ts";

/** A decision in a game of either kind. */
export type AnyChoice = Choice | StoryChoice;

/** One numbered line of a menu. */
export interface Entry {
  /** What may be typed in place of its number; so may its first letters. */
  word: string;
  label: string;
  /** What the label leaves out, such as the bonus that a raise gives. */
  note?: string | undefined;
  /** Why it cannot be chosen now. */
  refusal?: string | undefined;
  /** Whether it keeps its number, but is not shown. It has a refusal. */
  isUnlisted?: boolean;
  /** The decisions that it leads to: one, or for the door of a shop several. Showing, saving and quitting have none. */
  choices: AnyChoice[];
}

/** What the player is asked. Entries are numbered from 0. */
export interface Menu {
  /** Shown above the title. */
  lead: Line[];
  /** Empty in a story's battle, whose menu fits on a line. */
  title: string;
  entries: Entry[];
  prompt: string;
  /** English if absent. */
  language?: Language;
}

/** The chance of winning after a choice. */
export interface Hint {
  choice: AnyChoice;
  winProbability: number;
  /** Present if the chance is an estimate: the games that it is from. */
  games?: number;
  /** True for one choice of a menu: the best that goes on towards the end. */
  isBest?: boolean;
}

export interface OwnEntry extends Entry {
  action: "play" | "shop" | "back" | "show" | "save" | "quit";
  /** Said when it is chosen. */
  acting?: string;
}

export interface OwnMenu extends Menu {
  entries: OwnEntry[];
  /** The lead when the menu is repeated. */
  leadAgain: Line[];
}

export const isSameChoice = (a: AnyChoice, b: AnyChoice): boolean => JSON.stringify(a) === JSON.stringify(b);

/** An entry for one decision, refused unless that is among the `legal` ones. */
export function playing(
  choice: AnyChoice,
  legal: AnyChoice[],
  entry: Omit<OwnEntry, "action" | "choices">,
): OwnEntry {
  const isLegal = legal.some((each) => isSameChoice(each, choice));
  return { ...entry, action: "play", choices: [choice], refusal: isLegal ? undefined : entry.refusal };
}

/** The hint of the best choice that each entry leads to; undefined where it has none. */
export function entryHints({ entries }: Menu, hints: readonly Hint[]): (Hint | undefined)[] {
  return entries.map(({ choices, refusal }) => {
    const fitting = hints.filter(
      (hint) => !refusal && choices.some((choice) => isSameChoice(choice, hint.choice)),
    );
    return (
      fitting.find(({ isBest }) => isBest) ?? fitting.sort((a, b) => b.winProbability - a.winProbability)[0]
    );
  });
}

/** The best chance that each entry leads to; undefined where it has none. */
export const entryChances = (menu: Menu, hints: readonly Hint[]): (number | undefined)[] =>
  entryHints(menu, hints).map((hint) => hint?.winProbability);

/** A hint's chance as a percentage. An estimate is called one, in the menu's language. */
export const hintText = (
  { winProbability, games }: Hint,
  menu: Pick<Menu, "language"> = {},
  decimals = 2,
): string =>
  games
    ? wordingOf(menu).session.about(`${Math.round(100 * winProbability)}%`)
    : percent(winProbability, decimals);

/** A menu as text, without its prompt. `notes: false` keeps an adventure's to the assignment's very words. */
export function menuLines(
  menu: Menu,
  { hints = [], notes = true }: { hints?: readonly Hint[]; notes?: boolean } = {},
): Line[] {
  const advice = entryHints(menu, hints);
  const words = wordingOf(menu).session;
  if (menu.title === "") {
    const parts = menu.entries.flatMap(({ label, note, refusal }, number) => {
      const hint = advice[number];
      const asides = [note, hint && hintText(hint, menu), hint?.isBest && words.best]
        .filter(Boolean)
        .join(", ");
      return refusal ? [] : `${number} ${label}${asides && ` (${asides})`}`;
    });
    return [...menu.lead, toned("quiet", parts.join("   "))];
  }
  const rows = menu.entries.flatMap(({ label, note, refusal, isUnlisted }, number): Line | [] => {
    if (isUnlisted) return [];
    const row = `${INDENT}${number} .......... ${label}`;
    const hint = advice[number];
    if (refusal) return toned("quiet", `${row} (${refusal})`);
    const text = note && notes ? `${row} (${note})` : row;
    if (!hint) return { text };
    return {
      text: `${text.padEnd(48)} ${words.toWin(hintText(hint, menu))}${hint.isBest ? `, ${words.best}` : ""}`,
      ...(hint.isBest && { tone: "good" }),
    };
  });
  return linesOf(...menu.lead, menu.title, ` ${"_".repeat(31)}`, ...rows);
}

/** The entries that an answer may mean: by number, label or word, or else by the word's first letters. */
export function entriesMeant({ entries }: OwnMenu, answer: string): OwnEntry[] {
  if (/^\+?\d+$/.test(answer)) return entries.slice(Number(answer), Number(answer) + 1);
  const labelled = entries.filter(({ label }) => label.toLowerCase() === answer);
  const whole = labelled.length > 0 ? labelled : entries.filter(({ word }) => word === answer);
  if (whole.length > 0 || answer === "") return whole;
  const begun = entries.filter(
    ({ word, label, action }) =>
      word.startsWith(answer) ||
      (action === "play" && answer.includes(" ") && label.toLowerCase().startsWith(answer)),
  );
  const open = begun.filter(({ refusal }) => !refusal);
  // Of several, one that decides nothing is a safe guess.
  const harmless = open.find(({ action }) => action === "show" || action === "back");
  return harmless ? [harmless] : open.length > 0 ? open : begun.slice(0, 1);
}
