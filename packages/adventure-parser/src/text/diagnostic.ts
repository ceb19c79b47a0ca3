import { MAX_LINE_LENGTH } from "./limits.ts";
import type { Cell } from "./lines.ts";

/** A spot in a file. Lines and columns count from 1, and columns in code points. */
export interface Place {
  line: number;
  column: number;
  /** The line as it stands, control characters and all. */
  lineText: string;
}

/** A reason why a file cannot be read. The message and the hint hold no control characters. */
export interface Diagnostic extends Place {
  code:
    | "too-large"
    | "not-text"
    | "missing-line"
    | "extra-line"
    | "count-mismatch"
    | "wrong-separator"
    | "colon-in-name"
    | "field-count"
    | "not-a-number"
    | "out-of-range"
    | "unknown-keyword"
    | "bad-text"
    | "too-many-errors";
  message: string;
  hint: string;
}

export type Report = (
  code: Diagnostic["code"],
  at: Pick<Cell, "line" | "start">,
  message: string,
  hint: string,
) => void;

export function placeOf({ line, start }: Pick<Cell, "line" | "start">): Place {
  const column = Array.from(line.text.slice(0, start)).length + 1;
  return { line: line.number, column, lineText: line.text.slice(0, MAX_LINE_LENGTH) };
}

export function quoted(text: string): string {
  const safe = text.slice(0, 40).replace(/[\p{Cc}\p{Surrogate}]/gu, "\ufffd");
  return `"${safe}${text.length > 40 ? "..." : ""}"`;
}
