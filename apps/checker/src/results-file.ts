// What is remembered of the assignments that were graded here. It holds hidden cases, so it lies beside the teacher's page.
import { createHash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import type { Source } from "@pelikone/check-core";
import { CliError, ifPossible, readStored } from "@pelikone/cli-kit";
import type { Row } from "./report/row.ts";

/** One class under one suite. Paths are from the folder of the file. */
export interface Results {
  title: string;
  /** Version 1 has neither these paths nor the digest of the cases. */
  suite?: string;
  folder?: string;
  digest?: string;
  /** A digest of each student's files. */
  works: [student: string, digest: string][];
  late: number;
  grace?: number | undefined;
  /** The file of the teacher's own marks. */
  own?: string | undefined;
  rows: Row[];
  /** Each student's feedback, as it was written. */
  letters: [student: string, text: string][];
}

const VERSION = 2;
const MAX_BYTES = 500 * 2 ** 20;
/** Of the latest assignments. The rows are large, and can be had again by grading. */
const KEPT = { settings: 50, rows: 3 };

export const resultsPath = (html: string): string => join(dirname(html), `.${basename(html)}.json`);

/** Of the shortened sources. It is empty for work that has no text to tell it by. */
export const digestOfWork = (sources: Source[]): string =>
  sources.length > 0
    ? createHash("sha256")
        .update(JSON.stringify(sources.map(({ text }) => text).sort()))
        .digest("base64")
        .slice(0, 16)
    : "";

export const worksIn = (rows: Row[]): Results["works"] =>
  rows.map(({ student, sources }) => [student, digestOfWork(sources)]);

/** The latest comes first, and only its feedback is still on the disk. */
export function resultsText(all: Results[]): string {
  const assignments = all.slice(0, KEPT.settings).map((each, age) => ({
    ...each,
    ...(age > 0 && { letters: [] }),
    ...(age >= KEPT.rows && { rows: [] }),
  }));
  return JSON.stringify({ version: VERSION, assignments });
}

export function readResults(path: string): Results[] {
  const bytes = readStored(path, MAX_BYTES);
  if (!bytes) return [];
  const all = ifPossible((): Results[] | false => {
    const read = JSON.parse(bytes.toString());
    const found: Results[] = read.version === 1 ? [{ ...read, works: worksIn(read.rows) }] : read.assignments;
    return (
      read.version <= VERSION &&
      found.every(({ rows, works, letters }) => [rows, works, letters].every(Array.isArray)) &&
      found
    );
  });
  if (!all)
    throw new CliError(
      `${path} is damaged, or comes from a newer checker; delete it, and grade the whole class`,
    );
  return all;
}
