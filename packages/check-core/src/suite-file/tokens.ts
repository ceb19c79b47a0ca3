// Text without its spacing, for the comparisons that ignore that. To `words` and `numbers` it matters only where it parts two
// words or numbers, and to `tokens` wherever there is some.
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
  if (how.compare === "tokens")
    return (folded(text, how).match(/[^ \t-\r]+/g) ?? []).map((token) => ({
      text: token,
      isNumber: how.hasTolerance && NUMBER.exec(token)?.[0] === token,
    }));
  const parts = how.compare === "numbers" ? folded(text, how).split(NUMBER) : [folded(text, how)];
  return parts.flatMap((part, index): Token[] =>
    index % 2 === 1
      ? [{ text: part, isNumber: true }]
      : (part.match(WORDS) ?? []).map((word) => ({ text: word, isNumber: false })),
  );
}

const isSameToken = (expected: Token | undefined, actual: Token | undefined, how: Comparison): boolean =>
  expected?.isNumber && actual?.isNumber
    ? isSameNumber(expected.text, actual.text, how)
    : expected?.text === actual?.text;

/** The index of the first token at which two texts part; -1 if they do not. */
export function firstUnlike(expected: Token[], actual: Token[], how: Comparison): number {
  for (let at = 0; at < Math.max(expected.length, actual.length); at++)
    if (!isSameToken(expected[at], actual[at], how)) return at;
  return -1;
}
