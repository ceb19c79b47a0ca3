// Makes a draft of a manuscript of numbered sections.
import type { Album } from "../album.ts";
import { Refusal } from "../limits.ts";
import type { Draft, DraftScene, Finding } from "../story-draft.ts";
import { commentLines, todoLines } from "../story-lines.ts";
import { PICTURE } from "../styled.ts";
import { COMBAT } from "./foes.ts";
import { type FindLinks, linkFinder } from "./links.ts";
import type { Manuscript, Paragraph } from "./paragraph.ts";
import { looksLikeRule } from "./rule-words.ts";
import { type Book, paragraphLines, sectionLines } from "./section-lines.ts";
import { type Section, sectionsOf } from "./sections.ts";
import { sentencesOf } from "./sentences.ts";
import { type Stat, statsIn } from "./stats.ts";

const DEATH = "Death";
const NUMBERS_SHOWN = 10;

function titleAmong(front: Paragraph[]): Paragraph | undefined {
  const [first] = front;
  const isShort = first && first.text.plain.length <= 80 && !/[.:]$/.test(first.text.plain);
  const title =
    front.find(({ kind }) => kind === "title") ?? (first?.kind === "heading" || isShort ? first : undefined);
  return title?.text.plain.includes(PICTURE) ? undefined : title;
}

const statLine = ({ name, start, staysUnderStart, killsAtZero }: Stat): string =>
  `@stat ${name}: ${start}${staysUnderStart ? ", max initial" : ""}${killsAtZero ? `, at 0 -> ${DEATH}` : ""}`;

function introduction(
  paragraphs: Paragraph[],
  findLinks: FindLinks,
  album: Album,
): { lines: string[]; stats: Stat[] } {
  const sentences = paragraphs.map((each) =>
    sentencesOf(each, findLinks).map(({ text }) => text.plain.trim()),
  );
  const { stats, read } = statsIn(sentences);
  const lines = paragraphs.flatMap((paragraph, index) => {
    const rules =
      sentences[index]?.filter(
        (each) =>
          !read.has(each) &&
          paragraph.kind !== "heading" &&
          (looksLikeRule(each, stats) || findLinks(each).some(({ section }) => section !== "1")),
      ) ?? [];
    return [
      ...paragraphLines(paragraph.text, paragraph, album),
      ...(rules.length > 0 ? todoLines(rules.join(" ")) : []),
    ];
  });
  return { lines, stats };
}

function scenesOf(sections: Section[], book: Book): (DraftScene & { hasFight: boolean })[] {
  const uses = new Map<string, number>();
  return sections.map(({ number, heading, paragraphs }) => {
    const use = (uses.get(number) ?? 0) + 1;
    const { lines, ...written } = sectionLines(paragraphs, book);
    uses.set(number, use);
    return {
      ...written,
      name: use === 1 ? number : `${number} copy ${use}`,
      called: `section ${number}`,
      lines: [...commentLines(heading), ...lines],
      words: paragraphs.map(({ text }) => text.plain).join(" "),
      isRepeat: use > 1,
    };
  });
}

function passedOverFinding(numbers: number[]): Finding[] {
  const shown = `${numbers.slice(0, NUMBERS_SHOWN).join(", ")}${numbers.length > NUMBERS_SHOWN ? ` and ${numbers.length - NUMBERS_SHOWN} more` : ""}`;
  const message = `these numbers stand alone, but were taken for years or page numbers and left in the prose: ${shown}`;
  return numbers.length > 0 ? [{ code: "not-a-section", message }] : [];
}

export function draftOfNumbered(
  { paragraphs, notes, hasRestarts }: Manuscript,
  links: readonly string[],
  album: Album,
): Draft {
  const findLinks = linkFinder(links);
  const { front, sections, passedOver, isAutomatic } = sectionsOf(paragraphs, findLinks);
  if (sections.length === 0)
    throw new Refusal("it has no numbered sections; a section starts at a number that is alone on its line");
  const title = titleAmong(front);
  const { lines, stats } = introduction(
    front.filter((each) => each !== title),
    findLinks,
    album,
  );
  const scenes = scenesOf(sections, { findLinks, album, stats });
  const hasFight = scenes.some((scene) => scene.hasFight);
  for (const stat of stats) stat.killsAtZero ||= hasFight && stat.name === "Stamina";
  const entrances = front.flatMap(({ text }) => findLinks(text.plain).map(({ section }) => section));
  const start =
    scenes.find(({ name }) => name === "1") ??
    scenes.find(({ name }) => name === entrances.at(-1)) ??
    scenes[0];
  const findings = passedOverFinding(passedOver);
  const doubts = [
    ...findings.map(({ message }) => message),
    ...(isAutomatic && hasRestarts
      ? [`Word's automatic numbers were counted from 1; confirm that the last section is ${sections.length}`]
      : []),
    ...(scenes.some(({ leadsTo }) => leadsTo.length > 0)
      ? []
      : [
          'no way was found; if the manuscript does not say "turn to", import it with its own phrase as --link',
        ]),
  ];
  return {
    title: title?.text.plain ?? "",
    front: [...notes.flatMap(commentLines), ...doubts.flatMap(todoLines), ...stats.map(statLine), ...lines],
    scenes: [...scenes.filter((each) => each === start), ...scenes.filter((each) => each !== start)],
    entrances,
    rules: [
      ...(hasFight ? COMBAT : []),
      ...(stats.some(({ killsAtZero }) => killsAtZero) ? ["", `## ${DEATH}`, "", "@lose"] : []),
    ],
    called: (name) => `section ${name}`,
    findings,
  };
}
