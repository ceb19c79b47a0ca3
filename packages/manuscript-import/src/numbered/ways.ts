// A section's ways, and which of them close it.
import { oneLine } from "../story-lines.ts";
import { joined, type Styled, trimmed } from "../styled.ts";
import type { Link } from "./links.ts";
import { diceIn, rollLines } from "./rolls.ts";
import { type Sentence, sharesOf } from "./sentences.ts";

export interface Way {
  /** Its own sentence is the last. */
  sentences: Sentence[];
  link: Link;
  words: Styled;
  cut: string;
}

/** An item of a list is one way's label. Elsewhere, a bare "Turn to 5" among others takes the sentence before it. */
export function waysIn(sentences: Sentence[]): Way[] {
  const isLone = sentences.flatMap(({ links }) => links).length === 1;
  let free: Sentence[] = [];
  return sentences.flatMap((sentence) => {
    const { links, paragraph } = sentence;
    if (free[0]?.paragraph !== paragraph) free = [];
    free.push(sentence);
    return sharesOf(sentence).map(({ words, cut }, index) => {
      const isBare = words.length === 0 || /^if (?:so|you do)$/i.test(joined(words).plain);
      const own =
        index > 0 ? [sentence] : free.slice(isLone ? -1 : paragraph.kind === "item" ? 0 : isBare ? -2 : -1);
      free = [];
      const lead = own.slice(0, -1).map(({ text }) => text);
      return { sentences: own, link: links[index] as Link, cut, words: trimmed(joined([...lead, ...words])) };
    });
  });
}

/** The ways whose sentences end the section, with one way in each. Only they can leave the prose without changing its order. */
export function closingOf(sentences: Sentence[], ways: Way[]): Way[] {
  let end = sentences.length;
  const kept = ways.findLastIndex((way) => {
    const closes = way.sentences.at(-1) === sentences[end - 1] && sentences[end - 1]?.links.length === 1;
    end -= way.sentences.length;
    return !closes;
  });
  return ways.slice(kept + 1);
}

export function labelOf({ words, link }: Way): string {
  const label = oneLine(words.plain)
    .replace(/(?<!\.)\.$/, "")
    .replace(/^\(([^()]*)\)?$/, "$1");
  return label ? label.charAt(0).toUpperCase() + label.slice(1) : `{-> ${link.section}}`;
}

/** A roll must be the last thing in its section, with nothing among its ways. */
export function rollIn(
  sentences: Sentence[],
  ways: Way[],
): { lines: string[]; sentences: Sentence[] } | undefined {
  const at = sentences.findLastIndex(({ text }) => diceIn(text.plain));
  const own = at < 0 ? [] : sentences.slice(at);
  const [first, ...rest] = own;
  const rows = own.flatMap((each) =>
    sharesOf(each).map(({ words }, index) => ({
      words: joined(words).plain,
      to: each.links[index]?.section as string,
    })),
  );
  if (!first || rest.some(({ links }) => links.length === 0) || rows.length !== ways.length) return undefined;
  const opening = first.links.length > 0 ? rows[0] : undefined;
  const dice = diceIn(opening?.words ?? first.text.plain);
  const said = dice?.rest.replace(/^\s*(?:now|nyt)\b/i, "") ?? "";
  if (!dice || (!opening && /[\p{L}\p{N}]/u.test(said))) return undefined;
  if (opening) opening.words = said;
  const lines = rollLines(dice, rows);
  return lines && { lines, sentences: own };
}
