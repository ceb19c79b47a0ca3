import { type Cell, cellOf } from "../lines.ts";

/** The part of a cell from `from` up to `to`, without its padding. */
export function part(cell: Cell, from: number, to: number = cell.text.length): Cell {
  return cellOf(cell.line, cell.start + from, cell.start + to);
}
