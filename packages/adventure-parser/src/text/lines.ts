import { MAX_LINE_LENGTH } from "./limits.ts";

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** A piece of a line, without its padding. `start` is an index into the line. */
export interface Cell {
  readonly line: Line;
  readonly start: number;
  readonly text: string;
}

/** Control characters other than the tab, and halves of characters. */
export const NOT_TEXT: RegExp = /(?!\t)[\p{Cc}\p{Surrogate}]/u;
const BLANKS = /[\t\xa0\u2007\u200b\u202f\ufeff]/g;

/** Text without its padding, and with every kind of space as a plain one. */
export function tidy(text: string): string {
  return text.replace(BLANKS, " ").trim();
}

/** The limit counts code points, as those of names and descriptions do. */
export function isTooLong(text: string): boolean {
  return (
    text.length > MAX_LINE_LENGTH && [...text.slice(0, 2 * MAX_LINE_LENGTH + 1)].length > MAX_LINE_LENGTH
  );
}

export function cellOf(line: Line, from = 0, to: number = line.text.length): Cell {
  const rest = line.text.slice(from, to).replace(BLANKS, " ").trimStart();
  return { line, start: rest === "" ? from : to - rest.length, text: rest.trimEnd() };
}

/** Splits at colons. The last of `most` cells takes the rest of the line. */
export function cellsOf(line: Line, most: number = Number.POSITIVE_INFINITY): Cell[] {
  const cells: Cell[] = [];
  let from = 0;
  for (
    let colon = line.text.indexOf(":");
    colon >= 0 && cells.length < most - 1;
    colon = line.text.indexOf(":", from)
  ) {
    cells.push(cellOf(line, from, colon));
    from = colon + 1;
  }
  cells.push(cellOf(line, from));
  return cells;
}

/** The lines that are not blank. */
export function* linesOf(whole: string): Generator<Line> {
  // Old editors end a file with Ctrl-Z.
  const end = whole.endsWith("\x1a") ? whole.length - 1 : whole.length;
  for (let from = 0, number = 1; from < end; number++) {
    const at = whole.indexOf("\n", from);
    const text = whole.slice(from, at < 0 ? end : at);
    if (text !== "" && tidy(text) !== "") yield { number, text };
    from += text.length + 1;
  }
}
