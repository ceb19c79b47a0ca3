import { printable } from "@pelikone/cli-kit";
import type { Row } from "./row.ts";

function cell(name: string): string {
  // An apostrophe keeps a spreadsheet from reading a name as a formula.
  const text = printable(name).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvReport(columns: string[], rows: Row[]): string {
  const lines = [
    ["student", "points", "max", ...columns.map(cell)],
    ...rows.map(({ student, points, max, casePoints }) => [cell(student), points, max, ...casePoints]),
  ];
  const text = lines.map((line) => `${line.join(",")}\r\n`).join("");
  // Excel takes a file for UTF-8 only if it starts with this mark.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
