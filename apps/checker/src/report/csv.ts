import { printable } from "@pelikone/cli-kit";
import type { FinalRow } from "../final-marks.ts";

function cell(name: string): string {
  // An apostrophe keeps a spreadsheet from reading a name as a formula.
  const text = printable(name).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** If some work could not be run, its points are left empty, and two more columns say so and why. Late work and the teacher's own marks add a last one. */
export function csvReport(columns: string[], rows: FinalRow[]): string {
  const hasStates = rows.some(({ couldNotRun }) => couldNotRun);
  const hasRemarks = rows.some(({ remarks }) => remarks.length > 0);
  const lines = [
    [
      "student",
      "points",
      "max",
      ...columns.map(cell),
      ...(hasStates ? ["state", "reason"] : []),
      ...(hasRemarks ? ["remarks"] : []),
    ],
    ...rows.map(({ student, points, max, casePoints, couldNotRun, problem = "", remarks }) => [
      cell(student),
      couldNotRun ? "" : points,
      max,
      ...casePoints.map((each) => (couldNotRun ? "" : each)),
      ...(hasStates ? [couldNotRun ? "could not run" : "graded", cell(problem.split("\n")[0] ?? "")] : []),
      ...(hasRemarks ? [cell(remarks.join(" ").replaceAll("\n", " "))] : []),
    ]),
  ];
  const text = lines.map((line) => `${line.join(",")}\r\n`).join("");
  // Excel takes a file for UTF-8 only if it starts with this mark.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
