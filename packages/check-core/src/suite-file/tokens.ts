// Text without its spacing, for the comparisons `words` and `numbers`. Spacing matters only where it parts two words or numbers.
import { isSameNumber, NUMBER } from "./numbers.ts";
import type { Comparison } from "./schema.ts";

export interface Token {
  text: string;
  isNumber: boolean;
}

const WORDS = /\d+(?:[.,]\d+)+(?![\p{L}\p{M}\d])|[\p{L}\p{M}\p{N}_]+|\S/gu;

export const folded = (text: string, { ignoreCase }: Comparison): string =>
  ignoreCase ? text.toUpperCase().toLowerCase() : text;

export function tokensOf(text: string, how: Comparison): Token[] {
  const parts = how.compare === "numbers" ? folded(text, how).split(NUMBER) : [folded(text, how)];
  return parts.flatMap((part, index): Token[] =>
    index % 2 === 1
      ? [{ text: part, isNumber: true }]
      : (part.match(WORDS) ?? []).map((word) => ({ text: word, isNumber: false })),
  );
}

export const isSameToken = (
  expected: Token | undefined,
  actual: Token | undefined,
  how: Comparison,
): boolean =>
  expected?.isNumber && actual?.isNumber
    ? isSameNumber(expected.text, actual.text, how)
    : expected?.text === actual?.text;

/** The index of the first token at which two texts part; -1 if they do not. */
export function firstUnlike(expected: Token[], actual: Token[], how: Comparison): number {
  for (let at = 0; at < Math.max(expected.length, actual.length); at++)
    if (!isSameToken(expected[at], actual[at], how)) return at;
  return -1;
}
