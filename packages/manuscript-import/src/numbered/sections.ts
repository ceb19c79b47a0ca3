// Tells the numbers that start sections from years, page numbers and lists.
import { isStrong, joined, styled, trimmed } from "../styled.ts";
import type { FindLinks } from "./links.ts";
import type { Paragraph } from "./paragraph.ts";

export interface Section {
  number: string;
  /** The words that stood with its number, such as "Section". */
  heading: string;
  paragraphs: Paragraph[];
}

export interface Sections {
  front: Paragraph[];
  sections: Section[];
  /** Numbers alone on a line that were left in the prose. */
  passedOver: number[];
  isAutomatic: boolean;
}

interface Candidate {
  at: number;
  number: number;
  isMarked: boolean;
  isLinked: boolean;
  /** Whether what stands above it could end a section. */
  followsEnd: boolean;
}

const NUMBER_ALONE = /^(?:(?:§|section|kohta) *)?(\d{1,5})\.?$/i;
const NUMBERED_HEADING = /^(?:(?:§|section|kohta) *)?(\d{1,5})(?:[.:]| [-–—]) /i;
const ENDING = /\b(?:end|ends|over|dead|won|lost|loppu|päättyy)\b/i;
/** How many numbers may stand between two sections, and how far an unused number may be from the last. */
const [MOST_BETWEEN, LONGEST_JUMP] = [50, 100];
const EDGE = 60;

/** Joins the halves of a way that a line break has parted, and drops what is empty. */
function mended(paragraphs: Paragraph[], findLinks: FindLinks): Paragraph[] {
  const whole: Paragraph[] = [];
  for (const each of paragraphs) {
    const [last, text] = [whole.at(-1), trimmed(each.text)];
    const start = joined([styled(each.listed?.list === "typed" ? `${each.listed.number}. ` : ""), text]);
    const tail = last?.text.plain.slice(-EDGE) ?? "";
    const isParted =
      each.kind !== "heading" &&
      findLinks(`${tail} ${start.plain.slice(0, EDGE)}`).some(
        ({ from, to }) => from < tail.length && to > tail.length,
      );
    if (last && isParted) last.text = joined([last.text, styled(" "), start]);
    else if (text.plain !== "" || each.listed) whole.push({ ...each, text });
  }
  return whole;
}

/** The likeliest run of rising numbers. */
function risingRun(candidates: Candidate[]): Candidate[] {
  const best: { score: number; before: number }[] = [];
  for (const [index, { number, isLinked, followsEnd }] of candidates.entries()) {
    const own = 1 + 6 * Number(isLinked) + Number(followsEnd);
    let found = { score: own, before: -1 };
    for (let before = Math.max(0, index - MOST_BETWEEN); before < index; before++) {
      const step = number - (candidates[before] as Candidate).number;
      const score = (best[before]?.score ?? 0) + own + (step === 1 ? 2 : 0);
      if (step > 0 && (isLinked || step <= LONGEST_JUMP) && score > found.score) found = { score, before };
    }
    best.push(found);
  }
  const run: Candidate[] = [];
  let at = best.reduce((top, { score }, index) => (score > (best[top]?.score ?? 0) ? index : top), -1);
  for (; at >= 0; at = best[at]?.before ?? -1) run.push(candidates[at] as Candidate);
  return run.reverse();
}

/** Sections mostly rise. A number off that run counts if a way needs it, or if it stands where a section can and is no page's. */
function startsAmong(all: Candidate[]): Candidate[] {
  const marked = all.filter(({ isMarked }) => isMarked);
  const areMarked = marked.length >= 2 && 3 * marked.length >= all.length;
  const rising = risingRun(areMarked ? marked : all);
  const isRising = new Set(rising);
  const unused = new Set(all.flatMap((each) => (isRising.has(each) ? [] : each.number)));
  // Page numbers may rise past the last section.
  const run = rising.filter(
    ({ number, isLinked, isMarked }, index) =>
      isLinked ||
      isMarked ||
      (rising[index - 1]?.number ?? number - 1) === number - 1 ||
      !unused.has(number - 1),
  );
  const [starts, taken] = [new Set(run), new Set(run.map(({ number }) => number))];
  const rest = all.filter((each) => !starts.has(each));
  const highest = run.reduce((top, { number }) => Math.max(top, number), 0);
  const firstAt = all.find(({ number }) => number === 1)?.at ?? run[0]?.at ?? 0;
  for (const [index, each] of rest.entries()) {
    const { number, isLinked, isMarked, followsEnd } = each;
    const isNeeded = (isLinked || number === 1) && !taken.has(number);
    const isPage =
      !isMarked && (rest[index - 1]?.number === number - 1 || rest[index + 1]?.number === number + 1);
    const fits =
      each.at >= firstAt &&
      number <= highest + LONGEST_JUMP &&
      (areMarked ? isMarked : followsEnd && !isPage);
    if (!isNeeded && !fits) continue;
    starts.add(each);
    taken.add(number);
  }
  return all.filter((each) => starts.has(each));
}

/** The starts by the list that the most ways lead into. Its items are bare numbers or headings, or else hold ways. */
function automaticStarts(
  paragraphs: Paragraph[],
  candidate: (at: number, number: number) => Candidate,
): Candidate[] {
  const lists = new Map<unknown, Candidate[]>();
  for (const [at, { listed }] of paragraphs.entries())
    if (listed)
      lists
        .set(listed.list, lists.get(listed.list) ?? [])
        .get(listed.list)
        ?.push(candidate(at, listed.number));
  const runs = Array.from(lists, ([list, items]) => (list === "typed" ? risingRun(items) : items));
  return runs.sort((a, b) => linkedIn(b) - linkedIn(a))[0] ?? [];
}

const linkedIn = (starts: Candidate[]): number => starts.filter(({ isLinked }) => isLinked).length;

/** A list in the prose shows its numbers. Word counts on through every list of one kind, which its author restarted. */
function withListNumbers(paragraphs: Paragraph[]): Paragraph[] {
  let count = 0;
  return paragraphs.map((paragraph, at) => {
    const { listed, text } = paragraph;
    count = listed?.list === paragraphs[at - 1]?.listed?.list ? count + 1 : 1;
    const number = listed?.list === "typed" ? listed.number : count;
    return listed ? { ...paragraph, text: joined([styled(`${number}. `), text]) } : paragraph;
  });
}

export function sectionsOf(given: Paragraph[], findLinks: FindLinks): Sections {
  const paragraphs = mended(given, findLinks);
  const links = paragraphs.map(({ text }) => findLinks(text.plain));
  const linked = new Set(links.flat().map(({ section }) => Number(section)));
  const candidate = (at: number, number: number): Candidate => {
    const { kind, text } = paragraphs[at] as Paragraph;
    const followsEnd =
      Boolean(links[at - 1]?.length) || ENDING.test(paragraphs[at - 1]?.text.plain.slice(-EDGE) ?? "");
    return {
      at,
      number,
      followsEnd,
      isMarked: kind === "heading" || isStrong(text),
      isLinked: linked.has(number),
    };
  };
  const alone = paragraphs.flatMap(({ text, kind }, at) => {
    const [, number] =
      NUMBER_ALONE.exec(text.plain) ?? ((kind === "heading" && NUMBERED_HEADING.exec(text.plain)) || []);
    const interrupts =
      /^\p{Ll}/u.test(paragraphs[at + 1]?.text.plain ?? "") &&
      /[\p{Ll},]$/u.test(paragraphs[at - 1]?.text.plain ?? "");
    const found = number === undefined || kind === "item" ? undefined : candidate(at, Number(number));
    return found ? { ...found, interrupts: interrupts && !found.isMarked } : [];
  });
  // A number in the middle of a sentence is a page's, unless a way has no other to lead to.
  const clear = new Set(alone.flatMap(({ number, interrupts }) => (interrupts ? [] : number)));
  const typed = alone.filter(
    ({ number, interrupts, isLinked }) => !interrupts || (isLinked && !clear.has(number)),
  );
  const [byHand, automatic] = [startsAmong(typed), automaticStarts(paragraphs, candidate)];
  const isAutomatic = linkedIn(automatic) > linkedIn(byHand);
  const starts = isAutomatic ? automatic : byHand;
  const isStart = new Set(starts.map(({ at }) => at));
  return {
    front: withListNumbers(paragraphs.slice(0, starts[0]?.at)),
    sections: starts.map(({ at, number }, index) => {
      const [first, ...body] = paragraphs.slice(at, starts[index + 1]?.at) as [Paragraph, ...Paragraph[]];
      const isText = isAutomatic ? first.text.plain !== "" : !NUMBER_ALONE.test(first.text.plain);
      const opening: Paragraph[] = isText
        ? [{ text: first.text, kind: first.kind === "item" ? "plain" : first.kind }]
        : [];
      const heading = isText || /^\d*\.?$/.test(first.text.plain) ? "" : first.text.plain;
      return { number: String(number), heading, paragraphs: [...opening, ...withListNumbers(body)] };
    }),
    passedOver: paragraphs.flatMap(({ text }, at) =>
      /^\d{1,5}$/.test(text.plain) && !isStart.has(at) ? Number(text.plain) : [],
    ),
    isAutomatic: isAutomatic && paragraphs[starts[0]?.at ?? 0]?.listed?.list !== "typed",
  };
}
