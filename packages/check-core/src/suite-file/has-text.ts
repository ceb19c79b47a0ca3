// Whether printed text has what a `contains` or a `lacks` names. A number fits only an equal one, and a word only from its
// start, so "212" is not in "-12120.5" nor "valid" in "invalid".
import { stripVTControlCharacters } from "node:util";
import { ignoresSpacing } from "./compare.ts";
import { isSameNumber } from "./numbers.ts";
import type { Comparison } from "./schema.ts";
import { folded } from "./tokens.ts";

/**
 * A number, or a chain of them such as a version. A dash right after a letter, a digit or another dash is no sign, as in
 * "1-10". An exponent needs its sign or a decimal point, so that "1e5f" is not one.
 */
const NUMBER =
  /\d+(?:\.\d+){2,}|(?:(?<![\p{L}\p{N})-])[-+])?(?:\d+\.\d+(?:[eE][-+]?\d+)?|\d+(?:[eE][-+]\d+)?|(?<![\p{L}\p{N}.])\.\d+)/gu;
/** Stands for each number. It is a noncharacter, which no text needs. */
const SLOT = "\uffff";
/** A letter of a script that parts its words with spaces. */
const SPACED_LETTER =
  /^(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}])[\p{L}\p{M}]/u;

interface Outline {
  text: string;
  numbers: string[];
}

function outlineOf(given: string, how: Comparison): Outline {
  const numbers: string[] = [];
  const text = folded(stripVTControlCharacters(given), how)
    .replaceAll(SLOT, "\ufffd")
    .replace(NUMBER, (number) => {
      numbers.push(number);
      return SLOT;
    });
  if (how.compare === "exact") return { text, numbers };
  if (!ignoresSpacing(how)) return { text: text.replace(/(?<![^\S\n])[^\S\n]+\n/g, "\n"), numbers };
  // Spacing matters only where it parts two words.
  const spaced = text.trim().replace(/\s+/g, " ");
  return { text: spaced.replace(/(?<![\p{L}\p{M}]) | (?![\p{L}\p{M}])/gu, ""), numbers };
}

function isEqual(wanted: string, found: string, how: Comparison): boolean {
  // Leading zeros are asked for on purpose, as in "09:05".
  if (/^[-+]?0\d/.test(wanted)) return wanted === found;
  const isExact = how.compare !== "numbers";
  if (isExact && Number(wanted) !== Number(found)) return wanted === found;
  return isSameNumber(wanted, found, isExact ? { ...how, tolerance: 0, relativeTolerance: 0 } : how);
}

export function hasText(printed: string, text: string, how: Comparison): boolean {
  const wanted = outlineOf(text, how);
  const found = outlineOf(printed, how);
  if (wanted.text === "") return true;
  const startsWord = SPACED_LETTER.test(wanted.text);
  let numbersBefore = 0;
  let counted = 0;
  for (let at = found.text.indexOf(wanted.text); at >= 0; at = found.text.indexOf(wanted.text, at + 1)) {
    for (; counted < at; counted++) numbersBefore += Number(found.text[counted] === SLOT);
    const before = [...found.text.slice(Math.max(0, at - 2), at)].at(-1) ?? "";
    if (startsWord && SPACED_LETTER.test(before)) continue;
    const fits = (number: string, index: number): boolean =>
      isEqual(number, found.numbers[numbersBefore + index] as string, how);
    if (wanted.numbers.every(fits)) return true;
  }
  return false;
}
