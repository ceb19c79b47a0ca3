import { type Cell, cellOf } from "../text/lines.ts";

/** The part of a cell from `from` up to `to`, without its padding. */
export function part(cell: Cell, from: number, to: number = cell.text.length): Cell {
  return cellOf(cell.line, cell.start + from, cell.start + to);
}

/** The parts between the commas that are in no brackets, and with `hasQuotes` in no quotes, without the empty ones. */
export function commaParts(cell: Cell, hasQuotes = false): Cell[] {
  const parts: Cell[] = [];
  let from = 0;
  let depth = 0;
  for (const { 0: mark, index } of cell.text.matchAll(hasQuotes ? /["“”„][^"“”]*["“”]|[(),]/g : /[(),]/g)) {
    if (mark.length > 1) continue;
    if (mark !== ",") depth += mark === "(" ? 1 : -1;
    else if (depth <= 0) {
      parts.push(part(cell, from, index));
      from = index + 1;
    }
  }
  return [...parts, part(cell, from)].filter(({ text }) => text !== "");
}

/** What stands before and after the first colon; undefined unless something stands before one. */
export function splitAtColon(cell: Cell): [Cell, Cell] | undefined {
  const colon = cell.text.indexOf(":");
  return colon > 0 ? [part(cell, 0, colon), part(cell, colon + 1)] : undefined;
}
