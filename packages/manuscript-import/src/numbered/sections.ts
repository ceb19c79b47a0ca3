// Tells the numbers that start sections from years, page numbers and lists.
import { isStrong, joined, styled, trimmed } from "../styled.ts";
import type { FindLinks } from "./links.ts";
import type { Paragraph } from "./paragraph.ts";

export interface Section {
  number: string;
  paragraphs: Paragraph[];
}

export interface Sections {
  front: Paragraph[];
  sections: Section[];
  /** Numbers alone on a line that start no section. */
  passedOver: number[];
}

interface Candidate {
  at: number;
  number: number;
  isMarked: boolean;
  isLinked: boolean;
  /** Whether what stands above it could end a section. */
  followsEnd: boolean;
  /** Whether another number follows at once, or a way to this very number. A section seldom has either. */
  isOdd: boolean;
}

const NUMBER_ALONE = /^(?:(?:§|section|kohta) *)?(\d{1,5})\.?$/i;
const NUMBERED_HEADING = /^(?:(?:§|section|kohta) *)?(\d{1,5})(?:[.:]| [-–—]) /i;
const ENDING = /\b(?:end|ends|over|dead|won|lost|loppu|päättyy)\b/i;
/** How many numbers may stand between two sections, and how far an unused number may be from the last. */
const [MOST_BETWEEN, LONGEST_JUMP] = [50, 100];
const EDGE = 60;

function takeIn(first: Paragraph, { text, notes = [], doubts = [] }: Omit<Paragraph, "kind">): void {
  first.text = trimmed(joined([first.text, styled(" "), text]));
  first.notes = [...(first.notes ?? []), ...notes];
  first.doubts = [...(first.doubts ?? []), ...doubts];
}

/** Joins the halves of a way that a line break has parted, and drops what is empty. */
function mended(paragraphs: Paragraph[], findLinks: FindLinks): Paragraph[] {
  const whole: Paragraph[] = [];
  for (const each of paragraphs) {
    const [last, text] = [whole.at(-1), trimmed(each.text)];
    const start = joined([styled(each.listed?.list === "typed" ? `${each.listed.label} ` : ""), text]);
    const tail = last?.text.plain.slice(-EDGE) ?? "";
    const isParted =
      each.kind !== "heading" &&
      findLinks(`${tail} ${start.plain.slice(0, EDGE)}`).some(
        ({ from, to }) => from < tail.length && to > tail.length,
      );
    if (last && isParted) takeIn(last, { ...each, text: start });
    else if (!last || text.plain !== "" || each.listed) whole.push({ ...each, text });
    else takeIn(last, { ...each, text });
  }
  return whole;
}

/** The likeliest run of rising numbers. */
function risingRun(candidates: Candidate[]): Candidate[] {
  const best: { score: number; before: number }[] = [];
  for (const [index, { number, isLinked, followsEnd, isOdd }] of candidates.entries()) {
    const own = 1 + 6 * Number(isLinked) + Number(followsEnd) - Number(isOdd) / 2;
    let found = { score: own, before: -1 };
    for (let before = Math.max(0, index - MOST_BETWEEN); before < index; before++) {
      const step = number - (candidates[before] as Candidate).number;
      const score = (best[before]?.score ?? 0) + own + (step === 1 ? 2 : 0) - (index - before) / 100;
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
  const firstAt = [...run, ...all].find(({ number }) => number === 1)?.at ?? run[0]?.at ?? 0;
  for (const [index, each] of rest.entries()) {
    const { number, isLinked, isMarked, followsEnd } = each;
    const isNeeded = (isLinked || number === 1) && !taken.has(number);
    const isPage =
      !isMarked &&
      [-2, -1, 1, 2].some((step) =>
        [step, 2 * step].includes((rest[index + step]?.number ?? Number.NaN) - number),
      );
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
    if (listed && !Number.isNaN(listed.number))
      lists
        .set(listed.list, lists.get(listed.list) ?? [])
        .get(listed.list)
        ?.push(candidate(at, listed.number));
  const runs = Array.from(lists, ([list, items]) => (list === "typed" ? risingRun(items) : items));
  return runs.sort((a, b) => linkedIn(b) - linkedIn(a))[0] ?? [];
}

const linkedIn = (starts: Candidate[]): number => starts.filter(({ isLinked }) => isLinked).length;

/** A list shows its numbers. A page's number becomes a note, and a sentence that it has parted is joined again. */
function asProse(paragraphs: Paragraph[], isPage: (paragraph: Paragraph) => boolean): Paragraph[] {
  const prose: Paragraph[] = [];
  for (const [at, each] of paragraphs.entries()) {
    const { listed, text } = each;
    const last = prose.at(-1);
    const wasParted =
      at > 0 &&
      isPage(paragraphs[at - 1] as Paragraph) &&
      /[\p{L},]$/u.test(last?.text.plain ?? "") &&
      (/^\p{Ll}/u.test(text.plain) || (last?.text.plain.length ?? 0) > EDGE);
    if (last && isPage(each)) takeIn(last, { text: styled(""), notes: [text.plain] });
    else if (last && wasParted && each.kind === "plain") takeIn(last, each);
    else prose.push(listed ? { ...each, text: joined([styled(`${listed.label} `), text]) } : each);
  }
  return prose;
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
      isOdd:
        NUMBER_ALONE.test(paragraphs[at + 1]?.text.plain ?? "0") ||
        Boolean(links[at + 1]?.some(({ section }) => Number(section) === number)),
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
  const isLone = ({ text }: Paragraph): boolean => /^\d{1,5}$/.test(text.plain);
  const passedOver = paragraphs.flatMap((each, at) =>
    isLone(each) && !isStart.has(at) ? Number(each.text.plain) : [],
  );
  const lone = new Set(passedOver);
  const isPage = (each: Paragraph): boolean =>
    isLone(each) && [-2, -1, 1, 2].some((step) => lone.has(Number(each.text.plain) + step));
  return {
    front: asProse(paragraphs.slice(0, starts[0]?.at), isPage).filter(
      (each, at) => at > 0 || each.text.plain !== "" || each.notes?.length,
    ),
    sections: starts.map(({ at, number }, index) => {
      const [first, ...body] = paragraphs.slice(at, starts[index + 1]?.at) as [Paragraph, ...Paragraph[]];
      const { text, kind, listed, notes = [], doubts } = first;
      const isText = isAutomatic || !NUMBER_ALONE.test(text.plain);
      // The words that stood with its number, such as "Section".
      const heading = [isText ? (listed?.label ?? "") : text.plain].filter((words) => /\p{L}/u.test(words));
      const opening: Paragraph = {
        text: isText ? text : styled(""),
        kind: kind === "item" ? "plain" : kind,
        notes: [...heading, ...notes],
        doubts,
      };
      return { number: String(number), paragraphs: asProse([opening, ...body], isPage) };
    }),
    passedOver,
  };
}
