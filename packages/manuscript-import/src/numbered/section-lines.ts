// Writes one section as a scene's lines. Its words keep their order, and each step stands after the sentence that asks for it.
import type { Album } from "../album.ts";
import { choiceLines, commentLines, proseLines, quoted } from "../story-lines.ts";
import {
  joined,
  PICTURE,
  STRONG,
  type Styled,
  sliced,
  styled,
  toMarkdown,
  trimmed,
  withReferences,
} from "../styled.ts";
import { FOE_HEADS, fightLine } from "./foes.ts";
import type { FindLinks } from "./links.ts";
import type { Paragraph } from "./paragraph.ts";
import { diceIn } from "./rolls.ts";
import { isFormality, looksLikeCondition, looksLikeRule, mayGovern, mayHoldBack } from "./rule-words.ts";
import { type Sentence, sentencesOf } from "./sentences.ts";
import { changesIn, type Stat } from "./stats.ts";
import { pastOutcome, plainTest, proposedTest } from "./tests.ts";
import { closingOf, labelOf, rollIn, type Way, waysIn } from "./ways.ts";

export interface Book {
  findLinks: FindLinks;
  album: Album;
  stats: Stat[];
  /** The numbers of its sections. */
  numbers: ReadonlySet<string>;
}

export interface Written {
  lines: string[];
  leadsTo: string[];
  isEnding: boolean;
  todos: string[];
}

/** The prose has already said what the next step does. */
const UNPRINTED = "@print step:";
const ESCAPE = /^(?:if you (?:wish|want|choose|decide) to |you (?:may|can) |to )(?:escape|flee|run away)$/i;
const LONGEST_PRINT = 1500;

export function paragraphLines(
  text: Styled,
  { kind, listed }: Omit<Paragraph, "text">,
  album: Album,
): string[] {
  const words = trimmed(text);
  const isHeading = (kind === "heading" || kind === "title") && !words.plain.includes(PICTURE);
  const bullet = kind === "item" && !listed && words.plain !== "" ? "• " : "";
  return proseLines(bullet + toMarkdown(isHeading ? styled(words.plain, STRONG) : words, album));
}

class SectionWriter {
  readonly lines: string[] = [];
  readonly translated = new Set<Sentence>();
  readonly suspects = new Set<Sentence>();
  private readonly book: Book;
  private readonly sentences: Sentence[];
  /** The ways that no step has taken. */
  private ways: Way[];
  private prose: Styled[] = [];
  private proposals: string[] = [];
  private paragraph: Paragraph | undefined;
  /** After a way that the reader may take, nothing is sure to happen. */
  private isAfterWay = false;
  private governor: Sentence | undefined;
  /** The other outcome of a test, which is all that is left to happen. */
  private outcome: Sentence | undefined;
  private isUnderHeads = false;
  /** The way by which a fight above can be left. */
  private flight: Way | undefined;

  constructor(sentences: Sentence[], book: Book) {
    this.book = book;
    this.sentences = sentences;
    this.ways = waysIn(sentences);
  }

  /** It gives whether the section is an ending. */
  write(): boolean {
    const { sentences } = this;
    const roll = rollIn(sentences, this.ways);
    const isLeft = (at: number): boolean =>
      (roll?.sentences ?? this.closing()).includes(sentences[at] as Sentence);
    for (let at = 0; at < sentences.length; ) at += isLeft(at) ? 1 : this.rule(at) || this.tell(at);
    if (roll) this.inPlaceOf(roll.sentences, [roll.lines[0] as string, UNPRINTED, roll.lines[1] as string]);
    else if (this.ways.length === 1) this.force(this.ways[0] as Way, this.closing());
    else this.offer(this.closing());
    return this.ways.length === 0;
  }

  private closing(): Sentence[] {
    const sentences = this.sentences.filter((each) => each !== this.flight?.sentences[0]);
    return closingOf(sentences, this.ways).flatMap((way) => way.sentences);
  }

  /** Translates a test or a foe's line that starts here, and gives how many sentences it took. */
  private rule(at: number): number {
    const [sentence, ...after] = this.sentences.slice(at, at + 3) as [Sentence, ...Sentence[]];
    const words = sentence.text.plain.trim();
    if (sentence === this.flight?.sentences[0]) {
      this.step(commentLines(words));
      this.translated.add(sentence);
      return 1;
    }
    const isHeads = FOE_HEADS.test(words);
    const fight = fightLine(words, this.isUnderHeads);
    const test = !this.isGoverned(at) && plainTest([sentence, ...after]);
    this.isUnderHeads = isHeads || (this.isUnderHeads && fight !== undefined);
    if (test) {
      this.inPlaceOf([sentence, after[0] as Sentence], [test]);
      this.ways = this.ways.filter(({ link }) => link !== after[0]?.links[0]);
      this.outcome = after[1];
      return 2;
    }
    if (this.isAfterWay && fight) this.proposals.push(fight);
    if (this.isAfterWay || !(fight || isHeads)) return 0;
    const flight =
      this.flight ??
      this.ways.find(
        ({ words, sentences: [own] }) =>
          ESCAPE.test(words.plain) &&
          own?.links.length === 1 &&
          this.sentences.indexOf(own) > at &&
          this.ways.length > 1,
      );
    this.enter(sentence.paragraph);
    this.step([
      ...commentLines(words),
      ...(fight ? [fight + (flight ? `, Escape -> ${flight.link.section}` : "")] : []),
    ]);
    if (fight) this.translated.add(sentence);
    // What is said of a fight, before it or after, may change its rule.
    for (const each of [this.sentences[at - 1], after[0]])
      if (
        each &&
        /\b(?:fight|together|same time|turn|wound|hits?|damage|round)\b/i.test(each.text.plain) &&
        each.links.length === 0
      )
        this.suspects.add(each);
    if (fight && flight) this.flight = flight;
    this.ways = this.ways.filter((way) => way !== this.flight);
    return 1;
  }

  private tell(at: number): number {
    const sentence = this.sentences[at] as Sentence;
    const { text, paragraph, links, isDoubtful } = sentence;
    this.enter(paragraph);
    this.prose.push(withReferences(text, links));
    if (isDoubtful || looksLikeRule(text.plain, this.book.stats)) this.suspects.add(sentence);
    this.proposals.push(...[proposedTest(this.sentences.slice(at, at + 4)) ?? []].flat());
    this.change(at, text.plain, links.length > 0 && this.ways.length > 1);
    this.isAfterWay ||= links.length > 0;
    return 1;
  }

  /** The gains and losses in a sentence's words: steps where they are sure to happen, and otherwise proposals. */
  private change(at: number, words: string, isChosen: boolean): void {
    const sentence = this.sentences[at] as Sentence;
    const own = sentence === this.outcome ? pastOutcome(words) : words;
    const { lines, isPlain } = changesIn(own, this.book.stats);
    const next = this.sentences[at + 1];
    const isQualified =
      next?.links.length === 0 &&
      /^(?:ignore|unless|except|but if|however|this (?:loss|penalty))\b/i.test(next.text.plain);
    // Once a roll is under way, a loss may be a part of it.
    if (mayGovern(own) || diceIn(own)) this.governor = sentence;
    if (lines.length === 0) return;
    if (!isPlain || isChosen || isQualified || this.isGoverned(at) || sentence.paragraph.kind === "item") {
      this.proposals.push(...lines);
      this.suspects.add(sentence);
      return;
    }
    this.step(lines.flatMap((line) => [UNPRINTED, line]));
    this.translated.add(sentence);
  }

  private isGoverned(at: number): boolean {
    const { governor, sentences } = this;
    return (
      this.isAfterWay ||
      (governor !== undefined &&
        (governor === sentences[at - 1] || governor.paragraph === sentences[at]?.paragraph))
    );
  }

  /** A lone way is no choice. Words of its own stay in the prose, unless they only say that the reader has got so far. */
  private force(way: Way, closing: Sentence[]): void {
    const { words, link } = way;
    const sentence = way.sentences.at(-1) as Sentence;
    const own = sentence === this.outcome ? pastOutcome(words.plain) : words.plain;
    const goto = `-> ${link.section}`;
    const isPlain = closing.length === 1 && !link.mayBeCount && (isFormality(own) || !mayHoldBack(own));
    if (isPlain && words.plain !== "" && (own === "" || isFormality(own)))
      this.inPlaceOf([sentence], [goto], false);
    else if (isPlain && link.to + 3 >= sentence.text.plain.trimEnd().length) {
      this.enter(sentence.paragraph);
      this.prose.push(words, styled(own === "" || /[.!?…"”]$/.test(own) ? "" : "."));
      if (looksLikeRule(own, this.book.stats)) this.suspects.add(sentence);
      this.change(this.sentences.indexOf(sentence), own, false);
      this.step([...commentLines(way.cut), goto]);
    } else {
      for (const each of closing) this.tell(this.sentences.indexOf(each));
      this.step([UNPRINTED, goto]);
    }
    for (const each of this.sentences) {
      const isInDoubt = each === sentence ? !isPlain : each !== this.outcome && mayHoldBack(each.text.plain);
      if (isInDoubt || each.isDoubtful) this.suspects.add(each);
    }
  }

  /** A way whose sentence stays in the prose is a choice too, which the printed book does not repeat. */
  private offer(closing: Sentence[]): void {
    for (const { text, paragraph } of closing) {
      this.enter(paragraph);
      for (const { index } of text.plain.matchAll(new RegExp(PICTURE, "g")))
        this.prose.push(sliced(text, index, index + 1));
      this.proposals.push(...changesIn(text.plain, this.book.stats).lines);
    }
    const choices = this.ways.map((way) => {
      const { words, link, sentences } = way;
      const isTold = !closing.includes(sentences.at(-1) as Sentence);
      const isOdd =
        link.mayBeCount ||
        link.isBare ||
        looksLikeCondition(words.plain) ||
        looksLikeRule(words.plain, this.book.stats);
      // Prose after a way is shown to every reader, though it may be meant for those who do not take it.
      const next = this.sentences[this.sentences.indexOf(sentences.at(-1) as Sentence) + 1];
      const isFollowed = isTold && next?.links.length === 0 && !closing.includes(next);
      for (const each of sentences) if (isOdd || isFollowed || each.isDoubtful) this.suspects.add(each);
      return { label: labelOf(way), to: link.section, isTold, cut: isTold ? "" : way.cut };
    });
    this.step([...commentLines(choices.map(({ cut }) => cut).join(" ")), ...choiceLines(choices)]);
  }

  /** The book has these sentences for the first of the steps. */
  private inPlaceOf(sentences: Sentence[], steps: string[], isRule = true): void {
    const text = joined(
      sentences.flatMap((each) => [trimmed(withReferences(each.text, each.links)), styled(" ")]),
    );
    const words = toMarkdown(trimmed(text), this.book.album).replaceAll("\\\n", " ");
    for (const each of sentences) this.enter(each.paragraph);
    this.step([
      ...(words.length > LONGEST_PRINT ? [...proseLines(words), UNPRINTED] : [`${UNPRINTED} ${words}`]),
      ...steps,
    ]);
    if (isRule) for (const each of sentences) this.translated.add(each);
  }

  private step(lines: string[]): void {
    const { paragraph, prose, proposals } = this;
    if (paragraph) this.lines.push(...paragraphLines(joined(prose), paragraph, this.book.album));
    this.lines.push(...proposals.map((line) => `// ${line}`), ...lines);
    this.prose = [];
    this.proposals = [];
  }

  private enter(paragraph: Paragraph): void {
    if (paragraph !== this.paragraph) this.step([]);
    this.paragraph = paragraph;
  }
}

export function sectionLines(paragraphs: Paragraph[], book: Book): Written {
  const sentences = paragraphs.flatMap((each) =>
    each.text.plain === "" ? [] : sentencesOf(each, book.findLinks, book.numbers),
  );
  const writer = new SectionWriter(sentences, book);
  const isEnding = writer.write();
  const { translated, suspects } = writer;
  const quotes = (lead: string, isIn: (each: Sentence) => boolean): string[] =>
    sentences.some(isIn) ? [`${lead} ${quoted(sentences.filter(isIn).map(({ text }) => text.plain))}`] : [];
  return {
    lines: [...commentLines(paragraphs.flatMap(({ notes = [] }) => notes).join(" ")), ...writer.lines],
    leadsTo: sentences.flatMap(({ links }) => links.map(({ section }) => section)),
    isEnding,
    todos: [
      ...quotes("confirm the steps made of", (each) => translated.has(each)),
      ...quotes("look at", (each) => suspects.has(each) && !translated.has(each)),
      ...new Set(paragraphs.flatMap(({ doubts = [] }) => doubts)),
    ],
  };
}
