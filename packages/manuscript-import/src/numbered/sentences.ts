// Cuts a section into sentences, and each way's words out of them.
import { type Styled, sliced, styled, trimmed } from "../styled.ts";
import { type FindLinks, type Link, waysInSentence } from "./links.ts";
import type { Paragraph } from "./paragraph.ts";

export interface Sentence {
  text: Styled;
  paragraph: Paragraph;
  links: Link[];
  /** Whether it has a number that may be a way, and was not taken for one. */
  isDoubtful: boolean;
}

const SENTENCE_END =
  /(?<!\b(?:Mr|Mrs|Ms|Dr|St|No|e\.g|i\.e)|^\d{1,5})[.!?…]["”’')\]]{0,3}\s+(?!\p{Ll}|\((?:turn|go|siirry)|\[\d|[►▶])|[。！？]|\n/gu;
const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Where the ways of one sentence part: after each, or before each if the sentence starts with one. */
function cutsBetween(plain: string, links: Link[]): number[] {
  const leads = !hasWords(plain.slice(0, links[0]?.from));
  return links.slice(1).map(({ from }, index) => {
    const { to } = links[index] as Link;
    return leads ? from : to + (/^(?: \([^()]*\))?[)\].,;:]*/.exec(plain.slice(to, from))?.[0].length ?? 0);
  });
}

const cutAt = (text: Styled, cuts: number[]): Styled[] =>
  [0, ...cuts].map((from, index) => sliced(text, from, cuts[index]));

/** `sections` are the numbers that the book has. */
export function sentencesOf(
  paragraph: Paragraph,
  findLinks: FindLinks,
  sections: ReadonlySet<string> = new Set(),
): Sentence[] {
  const { text } = paragraph;
  const links = findLinks(text.plain);
  const ends = Array.from(
    text.plain.matchAll(SENTENCE_END),
    ({ index, 0: end }) => index + end.length,
  ).filter((at) => at < text.plain.length && !links.some(({ from, to }) => from < at && at < to));
  return cutAt(text, ends).map((part) => ({
    text: part,
    paragraph,
    ...waysInSentence(
      part.plain,
      links.length > 0 ? findLinks(part.plain) : [],
      hasWords(part.plain.replace(/\d/g, "")) ? sections : new Set(),
    ),
  }));
}

/** For each of a sentence's ways, the words that are its own, and what was cut from them. */
export function sharesOf({ text, links }: Sentence): { words: Styled[]; cut: string }[] {
  const cuts = cutsBetween(text.plain, links);
  return cutAt(text, cuts).flatMap((share, index) => {
    const [link, start = 0] = [links[index], cuts[index - 1]];
    return link ? withoutLink(share, { ...link, from: link.from - start, to: link.to - start }) : [];
  });
}

const JOINER = /(?:[\s,;:([–—-]|\b(?:and|then|now|or|please|you (?:must|may|should)|by|ja|tai)\b){0,12}$/i;
const OPENER = /^(?:[\s,;:)\].–—-]|(?:or|tai)\b)*/i;

/** A way's words without the link and what joins it to them. `cut` is all that was taken away. */
function withoutLink(text: Styled, { from, to }: Link): { words: Styled[]; cut: string } {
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
