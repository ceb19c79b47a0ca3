// Makes a draft of a manuscript of numbered sections.
import type { Album } from "../album.ts";
import { Refusal } from "../limits.ts";
import type { Draft, DraftScene, Finding } from "../story-draft.ts";
import { commentLines, quoted, todoLines } from "../story-lines.ts";
import { PICTURE } from "../styled.ts";
import { classicScenes, isClassic, withClassicStats } from "./classic.ts";
import { FINNISH_WAY, type FindLinks, linkFinder } from "./links.ts";
import type { Manuscript, Paragraph } from "./paragraph.ts";
import { looksLikeRule } from "./rule-words.ts";
import { type Book, paragraphLines, sectionLines } from "./section-lines.ts";
import { type Section, sectionsOf } from "./sections.ts";
import { sentencesOf } from "./sentences.ts";
import { type Stat, statsIn } from "./stats.ts";

const DEATH = "Death";
const NUMBERS_SHOWN = 10;
const NO_WAYS: Finding = {
  code: "no-ways",
  message:
    'no way was found; if the manuscript does not say "turn to", import it again with its own phrase as --link',
};
const LANGUAGE = 'which language is the book in? Give its tag in a line such as "@rules language es"';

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
  const rules = paragraphs.flatMap(({ kind }, index) =>
    (kind === "heading" ? [] : (sentences[index] ?? [])).filter(
      (each) =>
        !read.has(each) &&
        (looksLikeRule(each, stats) || findLinks(each).some(({ section }) => section !== "1")),
    ),
  );
  const todos = [
    ...(stats.length > 0 ? [`confirm the stats made of ${quoted([...read])}`] : []),
    ...(rules.length > 0 ? [`look at ${quoted(rules)}`] : []),
    ...new Set(paragraphs.flatMap(({ doubts = [] }) => doubts)),
  ];
  const lines = [
    ...(todos.length > 0 ? todoLines(todos.join("; ")) : []),
    ...paragraphs.flatMap((each) => [
      ...paragraphLines(each.text, each, album),
      ...(each.notes ?? []).flatMap(commentLines),
    ]),
  ];
  return { lines, stats };
}

function scenesOf(sections: Section[], book: Book): DraftScene[] {
  const uses = new Map<string, number>();
  return sections.map(({ number, paragraphs }) => {
    const use = (uses.get(number) ?? 0) + 1;
    uses.set(number, use);
    return {
      ...sectionLines(paragraphs, book),
      name: use === 1 ? number : `${number} copy ${use}`,
      called: `section ${number}`,
      words: paragraphs.map(({ text }) => text.plain).join(" "),
      isRepeat: use > 1,
    };
  });
}

function passedOverFinding(numbers: number[]): Finding[] {
  const shown = `${numbers.slice(0, NUMBERS_SHOWN).join(", ")}${numbers.length > NUMBERS_SHOWN ? ` and ${numbers.length - NUMBERS_SHOWN} more` : ""}`;
  const message = `these numbers stand alone, but were taken for years or page numbers: ${shown}`;
  return numbers.length > 0 ? [{ code: "not-a-section", message }] : [];
}

export function draftOfNumbered(
  { paragraphs, notes }: Manuscript,
  links: readonly string[],
  album: Album,
): Draft {
  const findLinks = linkFinder(links);
  const { front, sections, passedOver } = sectionsOf(paragraphs, findLinks);
  if (sections.length === 0)
    throw new Refusal(
      "it has no numbered sections; a section starts at a number that is alone on its line, or that starts it",
    );
  const title = titleAmong(front);
  const { lines, stats: own } = introduction(
    front.filter((each) => each !== title),
    findLinks,
    album,
  );
  const numbers = new Set(sections.map(({ number }) => number));
  const plain = scenesOf(sections, { findLinks, album, stats: own, numbers });
  const hasClassic = plain.some((scene) => isClassic(scene.lines));
  const stats = hasClassic ? withClassicStats(own) : own;
  const scenes = hasClassic ? scenesOf(sections, { findLinks, album, stats, numbers }) : plain;
  const entrances = front.flatMap(({ text }) => findLinks(text.plain).map(({ section }) => section));
  const start =
    scenes.find(({ name }) => name === "1") ??
    scenes.find(({ name }) => name === entrances.at(-1)) ??
    scenes[0];
  const ways = scenes.flatMap(({ leadsTo }) => leadsTo).length;
  const findings = [...(ways === 0 && scenes.length > 1 ? [NO_WAYS] : []), ...passedOverFinding(passedOver)];
  const finnishWays = paragraphs.flatMap(
    ({ text }) => text.plain.match(new RegExp(FINNISH_WAY, "gi")) ?? [],
  ).length;
  const isFinnish = 2 * finnishWays > ways;
  const doubts = [
    ...findings.map(({ message }) => message),
    ...(!isFinnish && links.some((link) => link.trim()) ? [LANGUAGE] : []),
    ...(hasClassic
      ? [
          "confirm that the book goes by the classic rules of Skill, Stamina and Luck, which were added at the end",
        ]
      : []),
  ];
  return {
    title: title?.text.plain ?? "",
    front: [
      ...[...notes, ...(title?.notes ?? [])].flatMap(commentLines),
      ...doubts.flatMap(todoLines),
      ...(isFinnish ? ["@rules language fi"] : []),
      ...stats.map(statLine),
      ...lines,
    ],
    scenes: [...scenes.filter((each) => each === start), ...scenes.filter((each) => each !== start)],
    entrances,
    rules: [
      ...classicScenes(
        scenes.flatMap((scene) => scene.lines),
        front.map(({ text }) => text.plain).join(" "),
      ),
      ...(stats.some(({ killsAtZero }) => killsAtZero) ? ["", `## ${DEATH}`, "", "@lose"] : []),
    ],
    called: (name) => `section ${name}`,
    findings,
  };
}
