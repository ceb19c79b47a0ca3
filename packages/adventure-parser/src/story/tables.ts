// Reads @table and the lines of bars below it.
import type { Head } from "@pelikone/story-model";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { part } from "./cells.ts";
import { MAX_LISTED, MAX_TABLES } from "./limits.ts";
import type { Reading } from "./reading.ts";
import { readName, readSigned } from "./stats.ts";

const DASHES = /^[|:\s]*[-–—][-–—|:\s]*$/;

/** What stands after each bar. The last bar may be left out. */
const cellsIn = (line: Cell): Cell[] =>
  Array.from(line.text.replace(/\|$/, "").matchAll(/\|[^|]*/g), ({ 0: text, index }) =>
    part(line, index + 1, index + text.length),
  );

function readHead(cell: Cell, reading: Reading): Head {
  const dots = /\.\.\.?|…/.exec(cell.text);
  const [from, to] = dots
    ? [part(cell, 0, dots.index), part(cell, dots.index + dots[0].length)]
    : [cell, cell];
  if (/\d *[-–—] *\d/.test(cell.text)) {
    reading.report(
      "bad-table",
      cell,
      `${quoted(cell.text)} is no head`,
      "write a range with two dots, as in 1..2",
    );
    return {};
  }
  const lowest = dots && from.text === "" ? undefined : readSigned("a head", from, reading);
  const highest = !dots ? lowest : to.text === "" ? undefined : readSigned("a head", to, reading);
  return { ...(lowest !== undefined && { lowest }), ...(highest !== undefined && { highest }) };
}

function readHeads(cells: Cell[], what: string, reading: Reading): Head[] {
  const heads = cells.map((cell) => readHead(cell, reading));
  for (const [index, { lowest, highest }] of heads.entries()) {
    const cell = cells[index] as Cell;
    const last = heads[index - 1];
    reading.limit(index + 1, MAX_LISTED, `${what}s in this table`, cell);
    if (lowest !== undefined && highest !== undefined && lowest > highest)
      reading.report("bad-table", cell, "this range runs backwards", `write ${highest}..${lowest}`);
    else if (last && (last.highest === undefined || lowest !== last.highest + 1)) {
      const hint =
        last.highest === undefined
          ? "only the last head may have an open end"
          : `start it at ${last.highest + 1}`;
      reading.report("bad-table", cell, `the heads of the ${what}s must rise with no gap or overlap`, hint);
      break;
    }
  }
  return heads;
}

/** Whether a line begins with a number or a range, as a row does. */
const isRow = ([head]: Cell[]): boolean => /^(?=.*\d)[-−–+\d. …]+$/.test(head?.text ?? "");

export function readTable(whole: Cell, name: Cell, lines: Cell[], reading: Reading): void {
  const [first = [], ...others] = lines.filter(({ text }) => !DASHES.test(text)).map(cellsIn);
  const [corner, ...heads] = first;
  // A table of one column needs no line of heads.
  const isHeadless = isRow(first) && heads.length === 1 && isRow(heads);
  const rows = isHeadless ? [first, ...others] : others;
  if (isRow(first) && heads.length > 1)
    reading.refuse(
      "bad-table",
      corner as Cell,
      "the table's first line begins with a number, so it looks like a row, but it must hold the heads of the columns",
      "add a line of heads above it, such as | | 1 | 2 |, or leave this corner empty",
    );
  const uneven = rows.find((row) => row.length !== heads.length + 1);
  const isEmpty = heads.length === 0 || rows.length === 0;
  if (isEmpty)
    reading.report(
      "bad-table",
      whole,
      "the table needs a line of heads, and rows below it",
      "write lines such as | | 1 | 2 | and | 1..3 | 4 | 5 |",
    );
  else if (uneven)
    reading.report(
      "bad-table",
      uneven[0] ?? whole,
      `this row has ${Math.max(0, uneven.length - 1)} cells, and the table has ${heads.length} columns`,
      "give every row a head and a cell for each column",
    );
  const isSound = !isEmpty && !uneven;
  const table = {
    name: readName(name, "a table", reading),
    ...(corner?.text && !isRow(first) && { corner: corner.text }),
    rows: isSound
      ? readHeads(
          rows.map(([head]) => head as Cell),
          "row",
          reading,
        )
      : [{}],
    // A lone column is for every value, so its head may be any word.
    columns: isSound && heads.length > 1 ? readHeads(heads, "column", reading) : [{}],
    cells: isSound
      ? rows.map((row) => row.slice(1).map((cell) => readSigned("a cell", cell, reading)))
      : [[0]],
  };
  reading.limit(reading.tables.push(reading.placed(table, name)), MAX_TABLES, "tables", whole);
}
