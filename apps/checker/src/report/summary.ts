import type { FilledGradebook, Gradebook } from "@pelikone/check-core";
import { counted, printable, quote } from "@pelikone/cli-kit";
import type { FinalRow } from "../final-marks.ts";

const NAMES = { moodle: "Moodle", canvas: "Canvas" };

const listing = (lead: string, lines: string[]): string[] =>
  lines.length > 0 ? [`${lead}:`, ...lines.map((line) => `  ${line}`)] : [];

/** What a teacher must know before the marks go back. */
export function summaryLines(rows: FinalRow[], filled: FilledGradebook | undefined): string[] {
  const graded = rows.filter(({ couldNotRun }) => !couldNotRun);
  const unrun = rows.filter(({ couldNotRun }) => couldNotRun);
  const mean = graded.reduce((sum, { points }) => sum + points, 0) / graded.length;
  const differing = (wasKept: boolean): string[] =>
    (filled?.differing ?? [])
      .filter(({ isKept }) => isKept === wasKept)
      .map(({ name, was, earned }) => `${name}: had ${was}, and earned ${earned} now`);
  return [
    `Graded ${counted(graded.length, "student")}.${graded.length > 0 ? ` The mean is ${mean.toFixed(1)} of ${rows[0]?.max} points.` : ""}`,
    ...listing(
      `Could not run the work of ${counted(unrun.length, "student")}, who got no mark`,
      unrun.map(({ student, problem }) => `${student}: ${problem?.split("\n")[0]}`),
    ),
    ...listing(
      'Passed by printing an answer instead of returning it; "answer: returned" in the suite fails that',
      rows.flatMap(({ student, printed }) => (printed ? `${student}: ${printed.join(", ")}` : [])),
    ),
    ...listing(
      "Marked wrong for a missing module, which we took for a file of the student's own",
      graded.flatMap(({ student, failures }) => {
        const [, name] = /No module named '([\w.]+)'/.exec(String(failures)) ?? [];
        return name ? `${student}: ${name}` : [];
      }),
    ),
    ...listing(
      "Late",
      rows.filter(({ isLate }) => isLate).map(({ student, points }) => `${student}: ${points} points`),
    ),
    ...listing(
      "With your own mark or comment",
      rows.filter(({ own }) => own).map(({ student, points }) => `${student}: ${points} points`),
    ),
    ...listing(
      "Work that may be a group's, whose mark went to one student only; --groups gives it to every member",
      filled?.perhapsGroups.map(({ work, name }) => `${work}: ${name}`) ?? [],
    ),
    ...listing(
      filled?.perhapsGroups.length
        ? "Handed in nothing, unless in a group, and got no mark"
        : "Handed in nothing, and got no mark",
      filled?.handedInNothing ?? [],
    ),
    ...listing("Excused, and left so", filled?.excused ?? []),
    ...listing("Locked in the gradebook, and left so", filled?.locked ?? []),
    ...listing("Graded, but only a draft, which was never submitted", filled?.drafts ?? []),
    ...listing(
      "Marks in the gradebook that were kept; --lower replaces those that are not locked",
      differing(true),
    ),
    ...listing("Marks in the gradebook that were replaced", differing(false)),
    ...listing(
      "Work that matches no one row of the gradebook, so its mark is not there",
      filled?.unmatched ?? [],
    ),
  ].map(printable);
}

export function whyNobodyMatches(
  { student, origin }: FinalRow,
  { system }: Gradebook,
  { handedInNothing: [person] }: FilledGradebook,
): string {
  if (origin && origin.system !== system)
    return `the work was downloaded from ${NAMES[origin.system]}, and the gradebook is ${NAMES[system]}'s`;
  if (origin?.name === "anon")
    return "the work is anonymous; turn anonymous grading off, and download it again";
  const advice = origin
    ? "download both from the same assignment"
    : "name each folder or file by its student's name, login or address";
  return `the work has names such as ${quote(student)}, and the gradebook such as ${quote(person ?? "")}; ${advice}`;
}

export function summaryJson(game: string, rows: FinalRow[], filled: FilledGradebook | undefined): object {
  const students = rows.map(
    ({ student, points, max, problem, couldNotRun, failures, isLate, own, printed }) => ({
      student,
      points,
      max,
      problem,
      couldNotRun,
      failed: failures.map(([name]) => name),
      ...(isLate && { late: true }),
      own,
      printed,
    }),
  );
  const { csv: _, feedbackZip: __, ...gradebook } = filled ?? {};
  return { game, students, ...(filled && { gradebook }) };
}
