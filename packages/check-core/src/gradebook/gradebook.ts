import type { Mark } from "../grade.ts";
import { zipOf } from "../work/zip.ts";
import { type Layout, layoutOf, numberIn, type Person, SUMMARY_START } from "./layout.ts";
import { looksLikeGroup, ownersOf, readGroups } from "./owners.ts";
import { type Cell, readSheet, withCells } from "./sheet.ts";

/** What a gradebook needs of a mark. */
export type Marked = Pick<Mark, "student" | "origin" | "points" | "max" | "couldNotRun"> & {
  feedback?: string | undefined;
  /** A sentence or two, for Moodle's column of comments. */
  summary?: string | undefined;
  /** The teacher's own points replace a higher mark in the sheet. */
  isOwn?: boolean | undefined;
  /** It is for the one student whom it names, and goes over their group's. */
  isPersonal?: boolean | undefined;
};

/** A mark that was in the sheet already, and is not the one that the work earned now. */
export interface DifferingMark {
  name: string;
  was: string;
  earned: number;
  isKept: boolean;
}

/** A gradebook with the marks in it. Those who handed in nothing, are excused or are locked keep their cell. */
export interface FilledGradebook {
  csv: Uint8Array;
  filled: number;
  handedInNothing: string[];
  /** Work that fits no row, or fits a row together with other work. */
  unmatched: string[];
  /** Work on Canvas that is not named after the one student who got its mark, though no groups were given. */
  perhapsGroups: { work: string; name: string }[];
  excused: string[];
  /** Moodle takes neither marks nor feedback for these. */
  locked: string[];
  /** Graded, though Moodle says that they have not submitted the work. */
  drafts: string[];
  differing: DifferingMark[];
  /** For Moodle's worksheet: the zip of the matched students' feedback. */
  feedbackZip?: Uint8Array;
}

/** Moodle's grading worksheet, in any language, or Canvas's gradebook. */
export interface Gradebook {
  system: "moodle" | "canvas";
  /** Of its students. */
  ids: string[];
  /**
   * The students whose work this is, and whether and by how many seconds the sheet calls it late. `doubt` is a part of their
   * status that may say so in words that we do not know.
   */
  whose(work: Pick<Mark, "student" | "origin">): {
    names: string[];
    isLate: boolean;
    secondsLate: number;
    doubt: string | undefined;
  };
  /** A mark that is in the sheet is raised, but replaced by a smaller one only with `lower`. */
  fill(marks: readonly Marked[], options?: { lower?: boolean | undefined }): Promise<FilledGradebook>;
}

const isExcused = ({ mark }: Person): boolean => mark.text.toUpperCase() === "EX";

const scaled = ({ points, max }: Marked, person: Person): number =>
  max > 0 ? Math.min(person.max, Math.round((100 * person.max * points) / max) / 100) : 0;

interface Match {
  mark: Marked;
  person: Person;
  /** A personal mark goes first, and then work that names the student. */
  rank: number;
}

/** Each student's one mark. A student with two of one rank gets neither. */
function bestMatches(claims: Match[]): Match[] {
  const byPerson = new Map<Person, Match[]>();
  for (const claim of claims) byPerson.set(claim.person, [...(byPerson.get(claim.person) ?? []), claim]);
  return [...byPerson.values()].flatMap((own) => {
    const [first, second] = own.sort((a, b) => b.rank - a.rank);
    return first && first.rank !== second?.rank ? first : [];
  });
}

/** Moodle takes a comment for HTML. */
const asComment = (summary: string): string =>
  `${SUMMARY_START} ${summary}`
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function changesOf(
  matched: Match[],
  { decimalMark }: Layout,
  lower: boolean,
): { marks: Map<Cell, string>; comments: Map<Cell, string>; differing: DifferingMark[] } {
  const [marks, comments] = [new Map<Cell, string>(), new Map<Cell, string>()];
  const differing: DifferingMark[] = [];
  for (const { mark, person } of matched) {
    if (mark.couldNotRun || isExcused(person)) continue;
    const earned = scaled(mark, person);
    const was = person.mark.text;
    const hasMark = was !== "" && was !== "-";
    // A mark that is no number, such as a letter, may be the higher one.
    const isKept =
      Boolean(person.isLocked) || (hasMark && !lower && !mark.isOwn && !(numberIn(person.mark) <= earned));
    if (hasMark && numberIn(person.mark) !== earned)
      differing.push({ name: person.name, was, earned, isKept });
    if (isKept) continue;
    marks.set(person.mark, earned.toFixed(2).replace(".", decimalMark));
    if (person.comment && mark.summary) comments.set(person.comment, asComment(mark.summary));
  }
  return { marks, comments, differing };
}

function lettersTo(matched: Match[]): [path: string, text: string][] {
  return matched.flatMap(({ mark: { origin, feedback }, person }): [string, string][] => {
    const name =
      origin?.id === person.id && !person.facts.slice(2).includes(origin.name)
        ? origin.name
        : person.name.replace(new RegExp(` ${person.id}$`), "");
    const folder = `${name.replace(/[/\\_]/g, " ")}_${person.id}_assignsubmission_file_`;
    return feedback === undefined || person.isLocked ? [] : [[`${folder}/feedback.txt`, feedback]];
  });
}

/**
 * Reads a gradebook; one that cannot be used throws a CheckError. `column` is the name or the number of the marks' column.
 * Without it, of several assignments the one with the `title` is taken. `groups` is Canvas's list of them.
 */
export function readGradebook(
  bytes: Uint8Array,
  name: string,
  options: {
    column?: string | undefined;
    title?: string;
    groups?: { bytes: Uint8Array; name: string } | undefined;
  } = {},
): Gradebook {
  const sheet = readSheet(bytes, name);
  const layout = layoutOf(sheet, name, options.column, options.title ?? "");
  const groups = options.groups
    ? readGroups(options.groups.bytes, options.groups.name, layout)
    : new Map<Person, string>();
  function claimsOf(mark: Marked): Match[] {
    const { named, members } = ownersOf(layout, groups, mark);
    const { isPersonal } = mark;
    const others = isPersonal ? [] : members.map((person) => ({ mark, person, rank: 0 }));
    return named ? [{ mark, person: named, rank: isPersonal ? 2 : 1 }, ...others] : others;
  }
  function whose(work: Pick<Mark, "student" | "origin">): ReturnType<Gradebook["whose"]> {
    const people = claimsOf({ ...work, points: 0, max: 0 }).map(({ person }) => person);
    const secondsLate =
      people.length > 0 ? Math.min(...people.map(({ lateness }) => lateness?.seconds ?? 0)) : 0;
    return {
      names: people.map((person) => person.name),
      isLate: secondsLate > 0,
      secondsLate,
      doubt: people.find(({ lateness }) => lateness?.doubt)?.lateness?.doubt,
    };
  }
  async function fill(
    marks: readonly Marked[],
    { lower = false }: { lower?: boolean | undefined } = {},
  ): Promise<FilledGradebook> {
    const claims = marks.flatMap(claimsOf);
    const matched = bestMatches(claims);
    const [claimed, used] = [
      new Set(claims.map(({ person }) => person)),
      new Set(matched.map(({ mark }) => mark)),
    ];
    const changes = changesOf(matched, layout, lower);
    const namesOf = (people: Person[]): string[] => people.map((person) => person.name);
    const marked = matched.map(({ person }) => person);
    return {
      csv: withCells(bytes, sheet, new Map([...changes.marks, ...changes.comments])),
      filled: changes.marks.size,
      handedInNothing: namesOf(layout.people.filter((person) => !claimed.has(person) && !isExcused(person))),
      unmatched: marks.filter((mark) => !used.has(mark)).map(({ student }) => student),
      perhapsGroups: matched.flatMap(({ mark, person }) =>
        groups.size === 0 && looksLikeGroup(mark, person) ? { work: mark.student, name: person.name } : [],
      ),
      excused: namesOf(layout.people.filter(isExcused)),
      locked: namesOf(marked.filter(({ isLocked }) => isLocked)),
      drafts: namesOf(marked.filter(({ isDraft }) => isDraft)),
      differing: changes.differing,
      ...(layout.system === "moodle" && { feedbackZip: await zipOf(lettersTo(matched)) }),
    };
  }
  return { system: layout.system, ids: layout.people.map(({ id }) => id), whose, fill };
}
