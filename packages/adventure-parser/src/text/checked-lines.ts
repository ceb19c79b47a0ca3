// The limits and the checks that every file passes, whichever kind it is.

import { decodeText } from "./decode.ts";
import { type Diagnostic, placeOf, type Report } from "./diagnostic.ts";
import { MAX_ADVENTURE_BYTES, MAX_LINE_LENGTH } from "./limits.ts";
import { type Cell, cellOf, isTooLong, type Line, linesOf, NOT_TEXT } from "./lines.ts";

const MAX_ERRORS = 1000;
const SAVE_AS_UTF_8 =
  'open it where it was written, choose "Save as", and pick plain text and the encoding UTF-8';
export const SPLIT_IT = "split it into several files";

/** Ends the reading, after an error that leaves nothing worth saying. */
export class Abandon extends Error {}

export function reportInto<Code extends string>(
  errors: (Omit<Diagnostic, "code"> & { code: Code | "too-many-errors" })[],
): (code: Code, at: Pick<Cell, "line" | "start">, message: string, hint: string) => void {
  return (code, at, message, hint) => {
    if (errors.length < MAX_ERRORS) return void errors.push({ code, message, hint, ...placeOf(at) });
    const cutOff = { message: `there are more than ${MAX_ERRORS} errors`, hint: "mend these first" };
    errors.push({ code: "too-many-errors", ...cutOff, ...placeOf(at) });
    throw new Abandon();
  };
}

export function checkedLines(
  input: Uint8Array | string,
  report: Report,
  maxLines: number,
  limitName: string,
): Line[] {
  const refuse: Report = (...error) => {
    report(...error);
    throw new Abandon();
  };
  if (input.length > MAX_ADVENTURE_BYTES) {
    const message = `the file is larger than the limit of ${MAX_ADVENTURE_BYTES / 2 ** 20} MiB`;
    refuse("too-large", cellOf({ number: 1, text: "" }), message, SPLIT_IT);
  }
  const lines: Line[] = [];
  for (const line of linesOf(decodeText(input))) {
    const control = line.text.search(NOT_TEXT);
    if (line.text.includes("\0"))
      refuse("not-text", { line, start: control }, "this is not a text file in UTF-8", SAVE_AS_UTF_8);
    const misread = typeof input === "string" ? -1 : line.text.indexOf("\ufffd");
    if (misread >= 0) refuse("not-text", { line, start: misread }, "this is not UTF-8 text", SAVE_AS_UTF_8);
    if (isTooLong(line.text)) {
      const message = `the line is longer than the limit of ${MAX_LINE_LENGTH} characters`;
      refuse("too-large", { line, start: 0 }, message, "shorten it");
    }
    if (lines.push(line) > maxLines)
      refuse("too-large", cellOf(line), `the file has more lines than the limit of ${limitName}`, SPLIT_IT);
    if (control < 0) continue;
    const code = line.text.charCodeAt(control).toString(16).toUpperCase().padStart(4, "0");
    report(
      "not-text",
      { line, start: control },
      `the line holds U+${code}, which is not text`,
      "delete that character",
    );
  }
  return lines;
}
