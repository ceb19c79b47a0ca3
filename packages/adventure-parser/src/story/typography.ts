// The arrows and bullets that people type, and those that word processors and phones make of them.
import type { Cell } from "../text/lines.ts";
import { part } from "./cells.ts";

export const PLAIN_ARROW: RegExp = /->|→/g;
/** Dashes or equals signs before a >, the arrows of Unicode that point right, and those of Word's symbol fonts. */
export const ANY_ARROW: RegExp =
  /(?:[-=‐-―−]{1,3}[>＞]|[→⇒⇨⇾⟶⟹➔➙-➞➡➢➤⭢⮕\uf0ae\uf0de\uf0e0\uf0e8\u{1f86a}\u{1f87a}])[\ufe0e\ufe0f]?/gu;

export const PLAIN_BULLET: RegExp = /^(?:[-•–—](?!>)|\*(?= ))/;
export const ANY_BULLET: RegExp =
  /^(?:[-•–—‐‑‒―−·◦▪■●○‣⁃∙\uf0a7\uf0b7](?!>)|(?:[*+o]|\d{1,3}[.)]|[a-z][.)])(?= ))/iu;

/** What stands before and after the last arrow. A plain one goes first, since a name may hold any other. */
export function splitAtArrow(cell: Cell, arrows: RegExp): [Cell, Cell] | undefined {
  const found = [...cell.text.matchAll(arrows)];
  const arrow = found.findLast(([text]) => /->|→/.test(text)) ?? found.at(-1);
  return arrow && [part(cell, 0, arrow.index), part(cell, arrow.index + arrow[0].length)];
}
