// What a student gets in the end: the checker's points, less what lateness costs, unless the teacher has decided otherwise.
import { type Gradebook, isSameName, type Marked, type OwnMark } from "@pelikone/check-core";
import { printable } from "@pelikone/cli-kit";
import type { Row } from "./report/row.ts";

export interface Course {
  title: string;
  max: number;
  gradebook: Gradebook | undefined;
  /** The percentage that late work loses. */
  late: number;
  /** The seconds for which it is not yet late, if the teacher has given them. */
  grace: number | undefined;
  ownMarks: OwnMark[];
}

export interface FinalRow extends Row, Marked {
  feedback: string;
  isLate: boolean;
  own: OwnMark | undefined;
  /** Why the points are not simply the checker's. */
  remarks: string[];
}

const FAILURES_NAMED = 5;
/** A deadline is set to the minute, so work that comes within that minute is in time. */
const USUAL_GRACE = 59;

/** Whether a name means this work: its own name, or that of its only student. With `anyMember`, one of its group's will do. */
function isCalled(
  name: string,
  work: Pick<Row, "student" | "origin">,
  gradebook: Gradebook | undefined,
  anyMember = false,
): boolean {
  const names = gradebook?.whose(work).names ?? [];
  return [work.student, ...(anyMember || names.length === 1 ? names : [])].some(
    (each) => each === name || isSameName(name, each),
  );
}

/** The work that has this very name, or else all that the name may mean. */
export function worksCalled<Work extends Pick<Row, "student" | "origin">>(
  name: string,
  works: Work[],
  gradebook: Gradebook | undefined,
  anyMember = false,
): Work[] {
  const exact = works.filter(({ student }) => student === name);
  return exact.length > 0 ? exact : works.filter((work) => isCalled(name, work, gradebook, anyMember));
}

function summaryOf({ problem, failures }: Row): string[] {
  const names = failures
    .slice(0, FAILURES_NAMED)
    .map(([name]) => name)
    .join(", ");
  if (problem) return [`${problem.split("\n")[0]}.`];
  return failures.length > 0
    ? [
        `Failed: ${names}${failures.length > FAILURES_NAMED ? ` and ${failures.length - FAILURES_NAMED} more` : ""}.`,
      ]
    : [];
}

function finalRow(
  row: Row,
  { title, gradebook, late, grace = USUAL_GRACE }: Course,
  own?: OwnMark,
): FinalRow {
  const { couldNotRun: wasNotRun, ...rest } = row;
  const isLate = row.origin?.isLate ?? (gradebook?.whose(row).secondsLate ?? 0) > grace;
  const isOwn = own?.points !== undefined;
  const loses = isLate && late > 0 && !isOwn && !wasNotRun;
  const points = own?.points ?? (loses ? Math.round(row.points * (100 - late)) / 100 : row.points);
  const couldNotRun = wasNotRun && !isOwn;
  const remarks = [
    ...(isLate ? [`Late${loses ? `, so ${late}% of ${row.points} points is taken off` : ""}.`] : []),
    ...(isOwn
      ? [`The teacher has set this mark${wasNotRun ? "" : `; the checker gave ${row.points}`}.`]
      : []),
    ...(own?.comment ? [`The teacher says: ${own.comment.trim()}`] : []),
  ];
  const mark = `${couldNotRun ? "could not be run, so no" : `${points} of ${row.max}`} points`;
  const head = [
    `${row.student}: ${mark} in ${title}`,
    ...remarks.flatMap((remark) => remark.split("\n")),
  ].map(printable);
  return {
    ...rest,
    ...(couldNotRun && { couldNotRun }),
    ...{ points, isLate, isOwn, own, remarks },
    feedback: [...head, "", row.body, ""].join("\n"),
    summary: [`${mark}.`, ...summaryOf(row), ...remarks].join(" "),
  };
}

/** A teacher's mark for one member of a group, or for a student who handed in nothing, gets a row of its own. */
export function finalRows(rows: Row[], course: Course): { rows: FinalRow[]; unknown: string[] } {
  const { gradebook, ownMarks, max } = course;
  const placed = new Map<Row, OwnMark>();
  const added: FinalRow[] = [];
  const unknown: string[] = [];
  for (const own of ownMarks) {
    const [work, another] = worksCalled(own.name, rows, gradebook);
    if (work && !another && !placed.has(work)) placed.set(work, own);
    else if (work || !gradebook?.whose({ student: own.name }).names.length) unknown.push(own.name);
    else {
      const group = rows.find((row) => isCalled(own.name, row, gradebook, true));
      const nothing: Row = {
        student: "",
        points: 0,
        max,
        problem: "nothing was handed in",
        couldNotRun: true,
        casePoints: rows[0]?.casePoints.map(() => null) ?? [],
        failures: [],
        body: "",
        junit: "",
        sources: [],
      };
      const { origin: _, ...final } = finalRow(
        { ...(group ?? nothing), student: own.name, junit: "" },
        course,
        own,
      );
      added.push({ ...final, isPersonal: true });
    }
  }
  return { rows: [...rows.map((row) => finalRow(row, course, placed.get(row))), ...added], unknown };
}
