// Reading a table. A value outside the heads takes the nearest.
import type { Range } from "./operators.ts";
import type { Head, Table } from "./story.ts";

function indexAmong(heads: readonly Head[], value: number): number {
  let index = 0;
  while (index < heads.length - 1 && value > ((heads[index] as Head).highest as number)) index++;
  return index;
}

export const cellIn = ({ rows, columns, cells }: Table, row: number, column: number): number =>
  (cells[indexAmong(rows, row)] as number[])[indexAmong(columns, column)] as number;

/** The least and the most that it has for values in these ranges. */
export function rangeInTable({ rows, columns, cells }: Table, row: Range, column: Range = [0, 0]): Range {
  const within = <Item>(all: Item[], heads: Head[], [lowest, highest]: Range): Item[] =>
    all.slice(indexAmong(heads, lowest), indexAmong(heads, highest) + 1);
  const found = within(cells, rows, row).flatMap((each) => within(each, columns, column));
  return [Math.min(...found), Math.max(...found)];
}
