import { type Cell, cellOf } from "../lines.ts";

/** The part of a cell from `from` up to `to`, without its padding. */
export function part(cell: Cell, from: number, to: number = cell.text.length): Cell {
  return cellOf(cell.line, cell.start + from, cell.start + to);
}

/** The parts between the commas that are in no brackets, without the empty ones. */
export function commaParts(cell: Cell): Cell[] {
  const parts: Cell[] = [];
  let from = 0;
  let depth = 0;
  for (const { 0: mark, index } of cell.text.matchAll(/[(),]/g)) {
    if (mark !== ",") depth += mark === "(" ? 1 : -1;
    else if (depth <= 0) {
      parts.push(part(cell, from, index));
      from = index + 1;
    }
  }
  return [...parts, part(cell, from)].filter(({ text }) => text !== "");
}
