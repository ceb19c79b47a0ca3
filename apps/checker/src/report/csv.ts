import { printable } from "@pelikone/cli-kit";
import type { Row } from "./row.ts";

function cell(name: string): string {
  // An apostrophe keeps a spreadsheet from reading a name as a formula.
  const text = printable(name).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** If some work could not be run, its points are left empty, and two more columns say so and why. */
export function csvReport(columns: string[], rows: Row[]): string {
  const hasStates = rows.some(({ couldNotRun }) => couldNotRun);
  const lines = [
    ["student", "points", "max", ...columns.map(cell), ...(hasStates ? ["state", "reason"] : [])],
    ...rows.map(({ student, points, max, casePoints, couldNotRun, problem = "" }) => [
      cell(student),
      couldNotRun ? "" : points,
      max,
      ...casePoints.map((each) => (couldNotRun ? "" : each)),
      ...(hasStates ? [couldNotRun ? "could not run" : "graded", cell(problem.split("\n")[0] ?? "")] : []),
    ]),
  ];
  const text = lines.map((line) => `${line.join(",")}\r\n`).join("");
  // Excel takes a file for UTF-8 only if it starts with this mark.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
