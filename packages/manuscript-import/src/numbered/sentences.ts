// Cuts a section into sentences, and each way's words out of them.
import { type Styled, sliced, styled, trimmed } from "../styled.ts";
import type { FindLinks, Link } from "./links.ts";
import type { Paragraph } from "./paragraph.ts";

/** A sentence, or one way's share of a sentence that has several. */
export interface Sentence {
  text: Styled;
  paragraph: Paragraph;
  link: Link | undefined;
}

const SENTENCE_END =
  /(?<!\b(?:Mr|Mrs|Ms|Dr|St|No|e\.g|i\.e)|^\d{1,5})[.!?…]["”’')\]]{0,3}\s+(?!\p{Ll}|\((?:turn|go|siirry)|\[\d|[►▶])|[。！？]|\n/gu;
const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Where the ways of one sentence part: after each, or before each if the sentence starts with one. */
function cutsBetween(plain: string, links: Link[]): number[] {
  const leads = !hasWords(plain.slice(0, links[0]?.from));
  return links.slice(1).map(({ from }, index) => {
    const { to } = links[index] as Link;
    return leads ? from : to + (/^[)\].,;:]*/.exec(plain.slice(to, from))?.[0].length ?? 0);
  });
}

const cutAt = (text: Styled, cuts: number[]): Styled[] =>
  [0, ...cuts].map((from, index) => sliced(text, from, cuts[index]));

export function sentencesOf(paragraph: Paragraph, findLinks: FindLinks): Sentence[] {
  const { text } = paragraph;
  const links = findLinks(text.plain);
  const ends = Array.from(
    text.plain.matchAll(SENTENCE_END),
    ({ index, 0: end }) => index + end.length,
  ).filter((at) => at < text.plain.length && !links.some(({ from, to }) => from < at && at < to));
  return cutAt(text, ends)
    .flatMap((sentence) =>
      links.length > 1 ? cutAt(sentence, cutsBetween(sentence.plain, findLinks(sentence.plain))) : sentence,
    )
    .map((part) => ({
      text: part,
      paragraph,
      link: links.length > 0 ? findLinks(part.plain)[0] : undefined,
    }));
}

const JOINER = /(?:[\s,;:([–—-]|\b(?:and|then|now|or|please|you (?:must|may|should)|by|ja|tai)\b){0,12}$/i;
const OPENER = /^(?:[\s,;:)\].–—-]|(?:or|tai)\b)*/i;

/** A way's words without the link and what joins it to them. `cut` is all that was taken away. */
export function withoutLink(text: Styled, { from, to }: Link): { words: Styled[]; cut: string } {
  const { plain } = text;
  const opener = OPENER.exec(plain.slice(0, from))?.[0].length ?? 0;
  const start = Math.max(
    opener,
    from - (JOINER.exec(plain.slice(Math.max(0, from - 80), from))?.[0].length ?? 0),
  );
  const rest = plain.slice(to);
  const tail = hasWords(rest) ? rest.length - (JOINER.exec(rest.slice(-80))?.[0].length ?? 0) : 0;
  const end = to + Math.min(tail, /^[\s,;:)\].]*/.exec(rest)?.[0].length ?? 0);
  const [before, after] = [trimmed(sliced(text, opener, start)), trimmed(sliced(text, end, to + tail))];
  const words = [before, after].filter((each) => each.plain !== "");
  return {
    words: words.flatMap((each, index) => (index > 0 ? [styled(" "), each] : [each])),
    cut: `${plain.slice(0, opener)} ${plain.slice(start, end)} ${plain.slice(to + tail)}`
      .replace(/[^\p{L}\p{M}\p{N}►▶]+/gu, " ")
      .trim(),
  };
}
