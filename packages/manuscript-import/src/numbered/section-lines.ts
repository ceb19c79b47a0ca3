// Writes one section as a scene's lines.
import type { Album } from "../album.ts";
import { choiceLines, commentLines, oneLine, proseLines, todoLines } from "../story-lines.ts";
import { joined, PICTURE, STRONG, type Styled, sliced, styled, toMarkdown, trimmed } from "../styled.ts";
import { fightLine } from "./foes.ts";
import type { FindLinks, Link } from "./links.ts";
import type { Paragraph } from "./paragraph.ts";
import { diceIn, rollLines } from "./rolls.ts";
import { looksLikeCondition, looksLikeRule, mayGovern } from "./rule-words.ts";
import { type Sentence, sentencesOf, withoutLink } from "./sentences.ts";
import { changeLine, type Stat } from "./stats.ts";

export interface Book {
  findLinks: FindLinks;
  album: Album;
  stats: Stat[];
}

interface Way {
  /** Its own sentence is the last. */
  sentences: Sentence[];
  link: Link;
  words: Styled;
  cut: string;
}

const plainOf = (sentences: Sentence[]): string => sentences.map(({ text }) => text.plain).join("");
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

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

/** An item of a list is one way's label. Elsewhere, a bare "Turn to 5" takes the sentence before it. */
function waysIn(sentences: Sentence[]): Way[] {
  const isLone = sentences.filter(({ link }) => link).length === 1;
  let free: Sentence[] = [];
  return sentences.flatMap((sentence) => {
    const { link, paragraph, text } = sentence;
    if (free[0]?.paragraph !== paragraph) free = [];
    free.push(sentence);
    if (!link) return [];
    const { words, cut } = withoutLink(text, link);
    const isBare = words.length === 0 || /^if (?:so|you do)$/i.test(joined(words).plain);
    const own = free.slice(isLone ? -1 : paragraph.kind === "item" ? 0 : isBare ? -2 : -1);
    free = [];
    return {
      sentences: own,
      link,
      cut,
      words: trimmed(joined([...own.slice(0, -1).map((each) => each.text), ...words])),
    };
  });
}

/** A roll must be the last thing in its section, with nothing among its ways. */
function rollIn(sentences: Sentence[], ways: Way[]): { lines: string[]; sentences: Sentence[] } | undefined {
  const at = sentences.findLastIndex(({ text }) => diceIn(text.plain));
  const [first, ...rest] = at < 0 ? [] : sentences.slice(at);
  if (!first || rest.some(({ link }) => !link) || rest.length + (first.link ? 1 : 0) !== ways.length)
    return undefined;
  const wordsOf = ({ text, link }: Sentence): string =>
    (link ? joined(withoutLink(text, link).words) : text).plain;
  const dice = diceIn(wordsOf(first));
  const said = dice?.rest.replace(/^\s*(?:now|nyt)\b/i, "") ?? "";
  if (!dice || (!first.link && /[\p{L}\p{N}]/u.test(said))) return undefined;
  const rows = [first, ...rest].flatMap((each) =>
    each.link ? { words: each === first ? said : wordsOf(each), to: each.link.section } : [],
  );
  const lines = rollLines(dice, rows);
  return lines && { lines, sentences: [first, ...rest] };
}

class SectionWriter {
  readonly lines: string[] = [];
  hasFight = false;
  private readonly book: Book;
  private prose: Styled[] = [];
  private todos: string[] = [];
  private paragraph: Paragraph | undefined;
  /** Whether a way or a condition stands above, so that what follows may not happen. */
  private isAfterWay = false;
  private isGoverned = false;

  constructor(book: Book) {
    this.book = book;
  }

  tell(text: Styled, paragraph: Paragraph, isWhole = true): void {
    const { stats } = this.book;
    this.enter(paragraph);
    const canFight =
      !this.isAfterWay && ["Skill", "Stamina"].every((name) => stats.some((stat) => stat.name === name));
    const fight = canFight ? fightLine(text.plain.trim()) : undefined;
    const change =
      this.isAfterWay || this.isGoverned || paragraph.kind === "item"
        ? undefined
        : changeLine(text.plain, stats);
    if (fight) {
      this.step([
        ...commentLines(text.plain),
        ...(this.hasFight ? todoLines("confirm that these foes are fought one at a time") : []),
        fight,
      ]);
      this.hasFight = true;
    } else if (change) this.step([`@print step: ${oneLine(text.plain).replace(/[.!]?$/, ".")}`, change]);
    else {
      this.prose.push(text, ...(isWhole || /[.!?…"”]$/.test(text.plain) ? [] : [styled(". ")]));
      if (looksLikeRule(text.plain, stats)) this.todos.push(text.plain);
      // Once a fight or a roll is under way, a loss may be a part of it.
      this.isGoverned ||= mayGovern(text.plain) || diceIn(text.plain) !== undefined;
    }
  }

  /** A sentence that becomes a step or a label leaves its pictures behind. */
  pass({ text, paragraph, link }: Sentence): void {
    this.enter(paragraph);
    for (const { index } of text.plain.matchAll(new RegExp(PICTURE, "g")))
      this.prose.push(sliced(text, index, index + 1));
    this.isAfterWay ||= link !== undefined;
  }

  /** A lone way is no choice, so its words stay in the prose. Winning the fight above is the only way to get to it. */
  leave(way: Way, { text, paragraph }: Sentence): void {
    const { plain } = way.words;
    const isVictory =
      this.hasFight && /^(?:if|when) you (?:win|(?:defeat|kill) (?:it|him|her|them))$/i.test(plain);
    const hasCondition = !isVictory && (/\b(?:if|unless|jos)\b/i.test(plain) || way.link.mayBeCount);
    if (isVictory) this.step(commentLines(plain));
    else if (hasCondition) this.tell(text, paragraph);
    else if (plain !== "") this.tell(way.words, paragraph, false);
    if (hasCondition) this.todos.push(text.plain);
    this.isAfterWay = true;
  }

  step(lines: string[]): void {
    const { paragraph, prose, todos } = this;
    if (paragraph) this.lines.push(...paragraphLines(joined(prose), paragraph, this.book.album));
    this.lines.push(...[...new Set(todos)].flatMap(todoLines), ...lines);
    this.prose = [];
    this.todos = [];
  }

  private enter(paragraph: Paragraph): void {
    if (paragraph === this.paragraph) return;
    this.step([]);
    this.isGoverned &&= this.paragraph?.text.plain.endsWith(":") ?? false;
    this.paragraph = paragraph;
  }
}

export function sectionLines(
  paragraphs: Paragraph[],
  book: Book,
): { lines: string[]; leadsTo: string[]; hasFight: boolean } {
  const sentences = paragraphs.flatMap((paragraph) => sentencesOf(paragraph, book.findLinks));
  const ways = waysIn(sentences);
  const roll = rollIn(sentences, ways);
  const lone = ways.length === 1 ? ways[0] : undefined;
  const moved = new Set(roll?.sentences ?? ways.flatMap((way) => way.sentences));
  const writer = new SectionWriter(book);
  for (const sentence of sentences)
    if (!moved.has(sentence)) writer.tell(sentence.text, sentence.paragraph);
    else if (lone) writer.leave(lone, sentence);
    else writer.pass(sentence);
  const cuts = commentLines(ways.map(({ cut }) => cut).join("; "));
  const choices = ways.map((way) => ({
    label: capitalised(oneLine(way.words.plain).replace(/(?<!\.)\.$/, "") || way.cut),
    to: way.link.section,
    todo:
      way.link.mayBeCount || looksLikeCondition(way.words.plain) || looksLikeRule(way.words.plain, book.stats)
        ? plainOf(way.sentences)
        : undefined,
  }));
  if (roll)
    writer.step([...commentLines(roll.sentences.map(({ text }) => text.plain).join(" ")), ...roll.lines]);
  else writer.step([...cuts, ...(lone ? [`-> ${lone.link.section}`] : choiceLines(choices))]);
  return { lines: writer.lines, leadsTo: ways.map(({ link }) => link.section), hasFight: writer.hasFight };
}
