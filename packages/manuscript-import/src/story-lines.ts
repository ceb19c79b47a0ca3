// Writes an author's words as lines of a story, in which they stay words.
import { PICTURE } from "./styled.ts";

/** Well within the limit of a story's line. */
const LONGEST = 2000;
const PIECE = new RegExp(String.raw`\S.{0,${LONGEST}}(?= |$)|\S{1,${LONGEST}}`, "gu");
/** A line of prose that starts with a letter or a quote, and has no arrow, is never taken for anything else. */
const PLAINLY_PROSE = /^(?:[\p{L}"“”'‘«»(]|\*+\p{L}|!\[)(?![.)] )(?:[^>→@]|(?<=\{-)>)*$/u;

export const oneLine = (text: string): string =>
  text
    .replaceAll(PICTURE, " ")
    .replace(/[\s\p{Cc}\p{Surrogate}\u200b\ufffd]+/gu, " ")
    .trim();

const piecesOf = (line: string): string[] => line.match(PIECE) ?? [];

export function proseLines(markdown: string): string[] {
  const lines = markdown.split("\n").flatMap(piecesOf);
  return lines.length === 0
    ? []
    : ["", ...lines.map((line) => (PLAINLY_PROSE.test(line) ? line : `\\${line}`)), ""];
}

export const commentLines = (text: string): string[] => piecesOf(oneLine(text)).map((line) => `// ${line}`);

export function todoLines(text: string): string[] {
  const [first = "", ...rest] = piecesOf(oneLine(text));
  return [`@todo ${first}`, ...rest.flatMap(commentLines)];
}

const LONGEST_LABEL = 400;

const QUOTES = { most: 6, longest: 140 };

const shortened = (text: string, length: number): string =>
  text.length > length ? `${Array.from(text).slice(0, length).join("")}…` : text;

/** Enough of each for the author to find it. */
export function quoted(texts: string[]): string {
  const all = [...new Set(texts.map(oneLine))];
  const shown = all.slice(0, QUOTES.most).map((text) => `"${shortened(text, QUOTES.longest)}"`);
  return shown.join(", ") + (all.length > shown.length ? ` and ${all.length - shown.length} more` : "");
}

/** A list of choices. A label that is too long for a menu is told above it. One that `isTold` in the prose is not printed again. */
export function choiceLines(ways: { label: string; to: string; isTold?: boolean }[]): string[] {
  const labels = ways.map(({ label }) => oneLine(label));
  return [
    ...labels
      .filter((label, index) => label.length > LONGEST_LABEL && !ways[index]?.isTold)
      .flatMap(proseLines),
    ...ways.map(({ to, isTold }, index) => {
      const label = labels[index] || to;
      return `- ${label.length > LONGEST_LABEL ? shortened(label, 60) : label} -> ${to}${isTold ? " (unprinted)" : ""}`;
    }),
  ];
}
