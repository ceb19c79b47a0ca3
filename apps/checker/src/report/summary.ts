import type { FilledGradebook } from "@pelikone/check-core";
import { counted, printable } from "@pelikone/cli-kit";
import type { Row } from "./row.ts";

const listing = (lead: string, lines: string[]): string[] =>
  lines.length > 0 ? [`${lead}:`, ...lines.map((line) => `  ${line}`)] : [];

/** What a teacher must know before the marks go back. */
export function summaryLines(rows: Row[], filled: FilledGradebook | undefined): string[] {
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
    ...listing("Handed in nothing, and got no mark", filled?.handedInNothing ?? []),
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

export function summaryJson(game: string, rows: Row[], filled: FilledGradebook | undefined): object {
  const students = rows.map(({ student, points, max, problem, couldNotRun, failures }) => ({
    student,
    points,
    max,
    problem,
    couldNotRun,
    failed: [...failures.keys()],
  }));
  const { csv: _, feedbackZip: __, ...gradebook } = filled ?? {};
  return { game, students, ...(filled && { gradebook }) };
}
