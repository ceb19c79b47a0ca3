// Text whose emphasis and pictures are kept beside its letters, so that patterns see only the words.
import { spansOf } from "@pelikone/opigs-game";
import type { Album } from "./album.ts";

/** `styles` has one character for each of `plain`: the sum of EMPHASIS and STRONG, or a picture's number past them. */
export interface Styled {
  plain: string;
  styles: string;
}

export const EMPHASIS = 1;
export const STRONG = 2;
const FIRST_PICTURE = 4;
/** Stands for a picture among the letters. */
export const PICTURE = "\ufffc";

const MARKS = ["", "*", "**", "***"];
const WORD = /(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+/gu;
/** A story's line can hold none of these. */
const UNPRINTABLE = /(?!\n)[\s\p{Cc}\p{Surrogate}\u200b\ufffc\ufffd]/gu;

export function styled(text: string, style = 0): Styled {
  const plain = text.replace(/\u00ad/g, "").replace(UNPRINTABLE, " ");
  return { plain, styles: String.fromCharCode(style).repeat(plain.length) };
}

export const pictured = (picture: number): Styled => ({
  plain: PICTURE,
  styles: String.fromCharCode(FIRST_PICTURE + picture),
});

/** A scene's name between two marks, which Markdown leaves alone. */
const REFERENCE = /\ue001(\d+)\ue001/g;

/** The text with these numbers marked as the names of scenes. Each is the last number before its `to`. */
export function withReferences(text: Styled, links: readonly { to: number }[]): Styled {
  return links.toReversed().reduce((whole, { to }) => {
    const { index, 0: digits } = /\d+(?=\]?$)/.exec(whole.plain.slice(0, to)) as RegExpExecArray;
    const mark = styled(`\ue001${Number(digits)}\ue001`, whole.styles.charCodeAt(index));
    return joined([sliced(whole, 0, index), mark, sliced(whole, index + digits.length)]);
  }, text);
}

export const joined = (parts: Styled[]): Styled => ({
  plain: parts.map(({ plain }) => plain).join(""),
  styles: parts.map(({ styles }) => styles).join(""),
});

export const sliced = ({ plain, styles }: Styled, from: number, to?: number): Styled => ({
  plain: plain.slice(from, to),
  styles: styles.slice(from, to),
});

export const trimmed = (text: Styled): Styled =>
  sliced(text, text.plain.length - text.plain.trimStart().length, text.plain.trimEnd().length);

export const isStrong = ({ styles }: Styled): boolean => (styles.charCodeAt(0) & STRONG) > 0;

export function fromMarkdown(markdown: string, album: Album): Styled {
  return joined(
    (spansOf(markdown) ?? [{ text: markdown }]).map(({ text, picture, isEmphasis, isStrong }) =>
      picture === undefined
        ? styled(text, (isEmphasis ? EMPHASIS : 0) + (isStrong ? STRONG : 0))
        : pictured(album.refer(text, picture)),
    ),
  );
}

/** Braces could name a stat, so the closing one is escaped too. */
const escaped = (plain: string): string =>
  plain.replace(/[\\*}]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=!)\[/gu, "\\$&").replace(/ *\n */g, "\\\n");

/** A story's emphasis cannot start inside a word, so it takes in the whole of one. */
function byWholeWords({ plain, styles }: Styled): number[] {
  const codes = Array.from({ length: styles.length }, (_, at) => styles.charCodeAt(at));
  for (const { index, 0: word } of plain.matchAll(WORD)) {
    const style = codes.slice(index, index + word.length).reduce((all, each) => all | each);
    codes.fill(style, index, index + word.length);
  }
  return codes;
}

function written(plain: string, codes: number[], album: Album): string {
  let markdown = "";
  for (let from = 0, to = 1; from < plain.length; to++) {
    const code = codes[from] ?? 0;
    if (codes[to] === code && code < FIRST_PICTURE) continue;
    const run = plain.slice(from, to);
    const mark = /[\p{L}\p{N}]/u.test(run) ? (MARKS[code] ?? "") : "";
    const [start, end] = mark ? [run.length - run.trimStart().length, run.trimEnd().length] : [0, run.length];
    markdown +=
      code >= FIRST_PICTURE
        ? album.markdownOf(code - FIRST_PICTURE)
        : [run.slice(0, start), run.slice(start, end), run.slice(end)].map(escaped).join(mark);
    from = to;
  }
  return markdown;
}

export const toMarkdown = (text: Styled, album: Album): string =>
  emphasised(text, album).replace(REFERENCE, "{-> $1}");

function emphasised(text: Styled, album: Album): string {
  if (/^\0*$/.test(text.styles)) return escaped(text.plain);
  const codes = byWholeWords(text);
  const markdown = written(text.plain, codes, album);
  const stars = (shown: string): number => shown.split("*").length;
  const shown = spansOf(markdown.replaceAll("\n", " "))?.map((span) => (span.picture ? "" : span.text));
  // Markdown cannot write every run of emphasis, such as one between two letters and a quote.
  if (stars(shown?.join("") ?? markdown) === stars(text.plain)) return markdown;
  const picturesAlone = codes.map((code) => (code < FIRST_PICTURE ? 0 : code));
  return written(text.plain, picturesAlone, album);
}
