import type { Mark } from "../grade.ts";
import { zipOf } from "../work/zip.ts";
import { type Layout, layoutOf, lettersOf, numberIn, type Person } from "./layout.ts";
import { type Cell, readSheet, withCells } from "./sheet.ts";

/** What a gradebook needs of a mark. */
export type Marked = Pick<Mark, "student" | "origin" | "points" | "max" | "couldNotRun"> & {
  feedback?: string | undefined;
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
  /** A mark that is in the sheet is raised, but replaced by a smaller one only with `lower`. */
  fill(marks: readonly Marked[], options?: { lower?: boolean | undefined }): Promise<FilledGradebook>;
}

const wordsOf = (name: string): string =>
  name
    .split(/[\s,_]+/)
    .map(lettersOf)
    .sort()
    .join("");

/** A group's entry has a number too, which may be some participant's, so the name must also agree. */
function hasName({ name, facts: [identifier = ""] }: Person, written: string): boolean {
  const withoutNumber = (text: string): string => lettersOf(text).replace(/\d+$/, "");
  const afterGroup = written.replace(/^.*?-/, "");
  return (
    [written, afterGroup].some(
      (each) => wordsOf(each) === wordsOf(name) || lettersOf(each) === lettersOf(name),
    ) || withoutNumber(written) === withoutNumber(identifier)
  );
}

function personOf({ system, people }: Layout, { student, origin }: Marked): Person | undefined {
  const fitting = people.filter((person) => {
    if (origin)
      return (
        origin.system === system &&
        origin.id === person.id &&
        (system === "canvas" ? origin.name !== "anon" : hasName(person, origin.name))
      );
    const facts = person.facts.flatMap((fact) => [fact, fact.replace(/@.*/, "")]);
    return (
      lettersOf(student) !== "" &&
      (wordsOf(student) === wordsOf(person.name) ||
        facts.some((fact) => lettersOf(fact) === lettersOf(student)))
    );
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}

const isExcused = ({ mark }: Person): boolean => mark.text.toUpperCase() === "EX";

const scaled = ({ points, max }: Marked, person: Person): number =>
  max > 0 ? Math.min(person.max, Math.round((100 * person.max * points) / max) / 100) : 0;

/**
 * Reads a gradebook; one that cannot be used throws a CheckError. `column` is the name or the number of the marks' column.
 * Without it, of several assignments the one with the `title` is taken.
 */
export function readGradebook(
  bytes: Uint8Array,
  name: string,
  { column, title = "" }: { column?: string | undefined; title?: string } = {},
): Gradebook {
  const sheet = readSheet(bytes, name);
  const layout = layoutOf(sheet, name, column, title);
  async function fill(
    marks: readonly Marked[],
    { lower = false }: { lower?: boolean | undefined } = {},
  ): Promise<FilledGradebook> {
    const owners = marks.map((mark) => personOf(layout, mark));
    const isMatched = (index: number): boolean =>
      owners[index] !== undefined && owners.indexOf(owners[index]) === owners.lastIndexOf(owners[index]);
    const matched = marks.flatMap((mark, index) =>
      isMatched(index) ? { mark, person: owners[index] as Person } : [],
    );
    const changes = new Map<Cell, string>();
    const differing: DifferingMark[] = [];
    for (const { mark, person } of matched) {
      if (mark.couldNotRun || isExcused(person)) continue;
      const earned = scaled(mark, person);
      const was = person.mark.text;
      const hasMark = was !== "" && was !== "-";
      // A mark that is no number, such as a letter, may be the higher one.
      const isKept = Boolean(person.isLocked) || (hasMark && !lower && !(numberIn(person.mark) <= earned));
      if (hasMark && numberIn(person.mark) !== earned)
        differing.push({ name: person.name, was, earned, isKept });
      if (!isKept) changes.set(person.mark, earned.toFixed(2).replace(".", layout.decimalMark));
    }
    const letters = matched.flatMap(({ mark, person }): [string, string][] => {
      const folder = `${(mark.origin?.name ?? person.name).replace(/[/\\_]/g, " ")}_${person.id}_assignsubmission_file_`;
      return mark.feedback === undefined || person.isLocked
        ? []
        : [[`${folder}/feedback.txt`, mark.feedback]];
    });
    return {
      csv: withCells(bytes, sheet, changes),
      filled: changes.size,
      handedInNothing: layout.people
        .filter((person) => !owners.includes(person) && !isExcused(person))
        .map((person) => person.name),
      unmatched: marks.filter((_, index) => !isMatched(index)).map(({ student }) => student),
      excused: layout.people.filter(isExcused).map((person) => person.name),
      locked: matched.filter(({ person }) => person.isLocked).map(({ person }) => person.name),
      drafts: matched.filter(({ person }) => person.isDraft).map(({ person }) => person.name),
      differing,
      ...(layout.system === "moodle" && { feedbackZip: await zipOf(letters) }),
    };
  }
  return { system: layout.system, fill };
}
