// What a line looks like, even when it is wrong. This is how reading finds its feet after an error.

import { type Line, tidy } from "../text/lines.ts";
import { ATTRIBUTES } from "./adventure.ts";

export const SEPARATOR_NAMES: Record<string, string> = {
  ":": "colons",
  ";": "semicolons",
  ",": "commas",
  "\t": "tabs",
  "|": "bars",
  "\uff1a": "full-width colons",
  " ": "spaces",
};
const SEPARATORS = Object.keys(SEPARATOR_NAMES);
/** More than a challenge has, and most of a character's eleven. */
const CHARACTER_NUMBERS = 7;

export function looksNumeric(text: string): boolean {
  return /^["$+-]{0,3}\d[\d.]*"?$/.test(tidy(text));
}

function separatorIf(
  { text }: Line,
  fits: (first: string, numbers: number, separator: string) => boolean,
): string | undefined {
  return SEPARATORS.find((separator) => {
    if (!text.includes(separator)) return false;
    const parts = text.trim().split(separator);
    return fits(tidy(parts[0] ?? "").toLowerCase(), parts.filter(looksNumeric).length, separator);
  });
}

/** The separator with which the line looks like a character, if any. */
export function characterSeparator(line: Line | undefined): string | undefined {
  return line && separatorIf(line, (_first, numbers) => numbers >= CHARACTER_NUMBERS);
}

/** The separator with which the line looks like a challenge's numbers, if any. */
export function numbersSeparator(line: Line | undefined): string | undefined {
  return (
    line &&
    separatorIf(line, (first, numbers, separator) => {
      const named = ATTRIBUTES.some((attribute) => attribute === first);
      const fewest = separator === ":" ? (named ? 1 : 3) : named ? 3 : Number.POSITIVE_INFINITY;
      return numbers >= fewest && numbers < CHARACTER_NUMBERS;
    })
  );
}

export function isCount(line: Line | undefined): boolean {
  return line !== undefined && looksNumeric(line.text);
}

export function isComment(line: Line): boolean {
  return tidy(line.text).startsWith("#");
}
