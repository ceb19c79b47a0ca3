// A CSV file whose cells can be replaced without changing any other byte.
import { CheckError } from "../check-error.ts";
import { nameOf } from "../work/files.ts";

export interface Cell {
  text: string;
  /** Where it is in the file, with its quotes. */
  start: number;
  end: number;
}

export interface Sheet {
  separator: string;
  rows: Cell[][];
}

const BOM = "\xef\xbb\xbf";

export function readSheet(bytes: Uint8Array, name: string): Sheet {
  if (bytes.includes(0))
    throw new CheckError(`${name} is not a CSV file in UTF-8; give the file as it was downloaded`);
  // One character for each byte.
  const text = Buffer.from(bytes).toString("latin1");
  const head = /^(?:"[^"]*"|[^\r\n])*/.exec(text)?.[0].replace(/"[^"]*"/g, "") ?? "";
  const separator = [",", ";", "\t"].reduce((a, b) => (head.split(b).length > head.split(a).length ? b : a));
  const field = new RegExp(
    `(?:"([^"]*(?:""[^"]*)*)"|(?!")([^${separator}\r\n]*))(${separator}|\r\n|\r|\n|$)`,
    "y",
  );
  const rows: Cell[][] = [[]];
  for (let start = text.startsWith(BOM) ? BOM.length : 0; ; start = field.lastIndex) {
    field.lastIndex = start;
    const [, quoted, plain = "", ending] = field.exec(text) ?? [];
    if (ending === undefined)
      throw new CheckError(
        `${name}:${text.slice(0, start).split(/\r\n|\r|\n/).length}: a cell's quotes do not close where it ends`,
      );
    const content = Buffer.from(quoted?.replaceAll('""', '"') ?? plain, "latin1");
    rows.at(-1)?.push({ text: nameOf(content).trim(), start, end: field.lastIndex - ending.length });
    if (ending === "")
      return { separator, rows: rows.filter((cells) => cells.some((cell) => cell.text !== "")) };
    if (ending !== separator) rows.push([]);
  }
}

/** Each text is one line. */
export function withCells(bytes: Uint8Array, { separator }: Sheet, changes: Map<Cell, string>): Uint8Array {
  const parts: Uint8Array[] = [];
  let done = 0;
  for (const [{ start, end }, text] of [...changes].sort(([a], [b]) => a.start - b.start)) {
    parts.push(
      bytes.subarray(done, start),
      Buffer.from(text.includes(separator) || text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text),
    );
    done = end;
  }
  return Buffer.concat([...parts, bytes.subarray(done)]);
}
