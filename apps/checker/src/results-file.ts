// The last run's results, from which one student can be graded again. They hold hidden cases, so they lie beside the teacher's page.
import { basename, dirname, join } from "node:path";
import { CliError, ifPossible, readStored } from "@pelikone/cli-kit";
import type { Row } from "./report/row.ts";

export interface Results {
  title: string;
  columns: string[];
  late: number;
  /** The file of the teacher's own marks, from the folder of these results. */
  own?: string | undefined;
  rows: Row[];
  /** Each student's feedback, as it was written. */
  letters: [student: string, text: string][];
}

const VERSION = 1;
const MAX_BYTES = 500 * 2 ** 20;

export const resultsPath = (html: string): string => join(dirname(html), `.${basename(html)}.json`);

export const resultsText = (results: Results): string => JSON.stringify({ version: VERSION, ...results });

/** Those of another suite are none. */
export function readResults(path: string, title: string): Results | undefined {
  const bytes = readStored(path, MAX_BYTES);
  if (!bytes) return undefined;
  const read: (Results & { version: unknown }) | undefined = ifPossible(() => JSON.parse(bytes.toString()));
  if (read?.version !== VERSION || ![read.rows, read.columns, read.letters].every(Array.isArray))
    throw new CliError(
      `${path} is damaged, or comes from a newer checker; delete it, and grade the whole class`,
    );
  return read.title === title ? read : undefined;
}
