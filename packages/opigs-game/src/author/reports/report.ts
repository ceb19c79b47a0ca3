// The authors' findings in words and tables, for a front end to lay out.
import { type Line, linesOf, toned } from "../../words.ts";

/** A table. Where there is no room for every column, those of the highest `rank` go first. */
export interface ReportTable {
  columns: { heading: string; isText?: boolean; rank?: number }[];
  /** `bar` is from 0 to 1. */
  rows: { cells: string[]; bar?: number }[];
}

/** Lines and tables, in order. */
export type Report = (Line | ReportTable)[];

export const points = (change: number): string =>
  `${change < -5e-5 ? "-" : "+"}${Math.abs(change * 100).toFixed(2)}`;

export const section = (heading: string, lines: string[]): Line[] =>
  lines.length > 0 ? linesOf("", toned("heading", heading), ...lines) : [];
