import type { Mark } from "../grade.ts";
import { zipOf } from "../work/zip.ts";
import { type Layout, layoutOf, lettersOf, type Person } from "./layout.ts";
import { type Cell, readSheet, withCells } from "./sheet.ts";

/** What a gradebook needs of a mark. */
export type Marked = Pick<Mark, "student" | "origin" | "points" | "max" | "couldNotRun"> & {
  feedback?: string | undefined;
};

/** A gradebook with the marks in it. Whoever is named in a list keeps the cell that was there. */
export interface FilledGradebook {
  csv: Uint8Array;
  filled: number;
  handedInNothing: string[];
  /** Work that fits no row, or fits a row together with other work. */
  unmatched: string[];
  excused: string[];
  /** For Moodle's worksheet: the zip of the matched students' feedback. */
  feedbackZip?: Uint8Array;
}

/** Moodle's grading worksheet, in any language, or Canvas's gradebook. */
export interface Gradebook {
  system: "moodle" | "canvas";
  fill(marks: readonly Marked[]): Promise<FilledGradebook>;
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
  async function fill(marks: readonly Marked[]): Promise<FilledGradebook> {
    const owners = marks.map((mark) => personOf(layout, mark));
    const isMatched = (index: number): boolean =>
      owners[index] !== undefined && owners.indexOf(owners[index]) === owners.lastIndexOf(owners[index]);
    const matched = marks.flatMap((mark, index) =>
      isMatched(index) ? { mark, person: owners[index] as Person } : [],
    );
    const isExcused = ({ mark }: Person): boolean => mark.text.toUpperCase() === "EX";
    const changes = new Map<Cell, string>();
    for (const { mark, person } of matched) {
      const scaled =
        mark.max > 0
          ? Math.min(person.max, Math.round((100 * person.max * mark.points) / mark.max) / 100)
          : 0;
      if (!mark.couldNotRun && !isExcused(person))
        changes.set(person.mark, scaled.toFixed(2).replace(".", layout.decimalMark));
    }
    const letters = matched.flatMap(({ mark, person }): [string, string][] => {
      const folder = `${(mark.origin?.name ?? person.name).replace(/[/\\_]/g, " ")}_${person.id}_assignsubmission_file_`;
      return mark.feedback === undefined ? [] : [[`${folder}/feedback.txt`, mark.feedback]];
    });
    return {
      csv: withCells(bytes, sheet, changes),
      filled: changes.size,
      handedInNothing: layout.people
        .filter((person) => !owners.includes(person) && !isExcused(person))
        .map((person) => person.name),
      unmatched: marks.filter((_, index) => !isMatched(index)).map(({ student }) => student),
      excused: layout.people.filter(isExcused).map((person) => person.name),
      ...(layout.system === "moodle" && { feedbackZip: await zipOf(letters) }),
    };
  }
  return { system: layout.system, fill };
}
