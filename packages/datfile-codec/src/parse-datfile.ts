import { type Datfile, type DatfileProblem, FIELDS, MAX_DATFILE_BYTES } from "./datfile.ts";
import { bytesOf, type Decoded, decode } from "./decode.ts";
import { type OwnLine, parseExtras } from "./extra-lines.ts";
import { fiveLineProblems, readFiveLines } from "./five-lines.ts";
import { OWN_PREFIX } from "./schema.ts";

/**
 * A record or the reasons why there is none. A `warning` says that our own extra lines are damaged or of a
 * newer format; the record then has the five lines and no clock.
 */
export type DatfileResult =
  { ok: true; record: Datfile; warning?: DatfileProblem } | { ok: false; errors: DatfileProblem[] };

function failure(code: DatfileProblem["code"], message: string): DatfileResult {
  return { ok: false, errors: [{ code, message, line: 1, column: 1 }] };
}

/** Reads text whose encoding is settled. */
export function parseText({ text, wasLatin1 }: Decoded): DatfileResult {
  if (text === "") return failure("empty", "the file is empty");
  const terminated = text.endsWith("\n");
  const lines = (terminated ? text.slice(0, -1) : text).split("\n");
  const isOwn = (line: string, index: number): boolean => {
    const cutInPrefix = !terminated && index === lines.length - 1 && OWN_PREFIX.startsWith(line);
    return index >= FIELDS.length && (line.startsWith(OWN_PREFIX) || cutInPrefix);
  };

  const withReturn = lines.findIndex((line, index) => line.includes("\r") && !isOwn(line, index));
  if (withReturn >= 0) {
    const message = "there is a carriage return (CRLF or CR line endings); lines must end in \\n alone";
    const column = (lines[withReturn] ?? "").indexOf("\r") + 1;
    return { ok: false, errors: [{ code: "line-ending", message, line: withReturn + 1, column }] };
  }
  const errors = fiveLineProblems(lines);
  const last = lines.at(-1) ?? "";
  if (!terminated && lines.length >= FIELDS.length && !isOwn(last, lines.length - 1)) {
    const message = "the last line has no newline; the file may be cut short";
    errors.push({ code: "no-last-newline", message, line: lines.length, column: last.length + 1 });
  }
  if (errors.length > 0) return { ok: false, errors };

  const five = readFiveLines(lines);
  const own: OwnLine[] = lines.flatMap((line, index) =>
    isOwn(line, index) ? { text: line, line: index + 1 } : [],
  );
  const otherLines = lines.filter((line, index) => index >= FIELDS.length && !isOwn(line, index));
  // From the end, since the name may be the same text as one of these lines.
  const latin1Lines = [...otherLines.keys()]
    .reverse()
    .filter((index) => wasLatin1.get(otherLines[index] as string)?.pop())
    .reverse();
  const { trouble, ...extras } = parseExtras(own, five);
  return {
    ok: true,
    record: { ...five, ...extras, otherLines, ...(latin1Lines.length > 0 && { latin1Lines }) },
    ...(trouble && { warning: { ...trouble, column: 1 } }),
  };
}

/** Reads an eekotsi.dat: each line is UTF-8, or else ISO-8859-1. It never throws on a file's contents. */
export function parseDatfile(input: Uint8Array | string): DatfileResult {
  const bytes = bytesOf(input);
  if (bytes.length > MAX_DATFILE_BYTES) return failure("too-large", "the file is larger than 1 MiB");
  const decoded = decode(bytes);
  const { wrongEncoding } = decoded;
  return wrongEncoding
    ? failure("encoding", `the file is ${wrongEncoding}, not plain UTF-8`)
    : parseText(decoded);
}
