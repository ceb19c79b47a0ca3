// What is kept when grading is stopped. It goes under names of its own, so that nobody takes it for the whole class.
import { format, parse } from "node:path";
import type { FinalRow } from "./final-marks.ts";
import type { Ledger } from "./ledger.ts";
import { csvReport } from "./report/csv.ts";
import { htmlReport } from "./report/html.ts";

export interface PartialPaths {
  csv: string | undefined;
  html: string;
}

function partialOf(path: string): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: `${name}.partial`, ext });
}

export const partialPaths = (csv: string | undefined, html: string): PartialPaths => ({
  csv: csv && partialOf(csv),
  html: partialOf(html),
});

/** It gives the sentence that says what was kept. The CSV is the plain one, which no gradebook takes in. */
export function keepPartial(
  ledger: Ledger,
  { csv, html }: PartialPaths,
  {
    title,
    columns,
    rows,
    classSize,
  }: { title: string; columns: string[]; rows: FinalRow[]; classSize: number },
): string {
  if (rows.length === 0) return "nobody was graded yet";
  const share = `${rows.length} of ${classSize} students`;
  if (csv) ledger.write(csv, csvReport(columns, rows));
  ledger.write(html, htmlReport(`${title} (partial: ${share})`, columns, rows));
  return `${share} have new feedback, and their partial marks are in ${csv ? `${csv} and ` : ""}${html}`;
}
