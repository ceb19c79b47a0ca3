// Reads YAML as people save it, and says where it is wrong.
import { type Document, LineCounter, parseDocument, type SchemaOptions } from "yaml";
import { CheckError } from "../check-error.ts";
import { CURLY } from "./lost-text.ts";

const NO_BREAK_SPACES = " (the file has no-break spaces, which YAML takes for letters)";

export interface Yaml {
  document: Document;
  /** The offsets are in this. */
  text: string;
  placed(offset: number, message: string): string;
  errorAt(offset: number, message: string): CheckError;
  blamed(offset: number, message: string): CheckError;
}

/** A `hint` ends each complaint whose cause is not known for sure. */
export function readYaml(
  given: string,
  fileName: string,
  dialect: SchemaOptions = { merge: true },
  hint = "",
): Yaml {
  const text = given.replace(/\r(?!\n)/g, "\n");
  const lineCounter = new LineCounter();
  const document: Document = parseDocument(text, { lineCounter, prettyErrors: false, ...dialect });
  const placed = (offset: number, message: string): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${fileName}:${line}:${col}: ${message}`;
  };
  const errorAt = (offset: number, message: string): CheckError => new CheckError(placed(offset, message));
  const spaces = text.includes("\u00a0") ? NO_BREAK_SPACES : "";
  /** What YAML or the schema complains of in a line that has a value in curly quotes is due to them. */
  function blamed(offset: number, message: string): CheckError {
    const start = text.lastIndexOf("\n", offset - 1) + 1;
    const curly = /^[^\n"']*?[:[,-] +(?=[“”„‘’])/.exec(text.slice(start, start + 1000));
    return curly ? errorAt(start + curly[0].length, CURLY) : errorAt(offset, message + spaces + hint);
  }
  const [broken] = document.errors;
  if (broken) throw blamed(broken.pos[0], broken.message);
  return { document, text, placed, errorAt, blamed };
}
