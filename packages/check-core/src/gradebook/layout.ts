// Where the students and the marks are in Moodle's worksheet and in Canvas's gradebook.
import { CheckError } from "../check-error.ts";
import { DRAFT, type Lateness, latenessIn, NO, SUBMITTED } from "./moodle-words.ts";
import type { Cell, Sheet } from "./sheet.ts";

export interface Person {
  id: string;
  name: string;
  /** All that the row says of who this is, such as a login or an address. */
  facts: string[];
  mark: Cell;
  max: number;
  /** The platform takes no mark for this row. */
  isLocked?: boolean;
  isDraft?: boolean;
  lateness?: Lateness;
  /** The cell for a comment, unless the teacher has written in it. */
  comment?: Cell | undefined;
}

export interface Layout {
  system: "moodle" | "canvas";
  people: Person[];
  decimalMark: "." | ",";
}

/** How the comments that we write begin, by which they are told from a teacher's. */
export const SUMMARY_START = "Checked:";

const NUMBER = /^\d+(?:[.,]\d+)?$/;
const DECIMAL = /^\d+[.,]\d+$/;
const IDENTIFIER = /^\D*(\d+)$/;
const ASSIGNMENT = /^(.*?)\s*\((\d+)\)$/;

export const lettersOf = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
export const numberIn = (cell: Cell | undefined): number =>
  NUMBER.test(cell?.text ?? "") ? Number(cell?.text.replace(",", ".")) : Number.NaN;

function theColumn(head: Cell[], candidates: number[], asked: string | undefined, name: string): number {
  const namesOf = ({ text }: Cell): string[] =>
    [text, ...(ASSIGNMENT.exec(text)?.slice(1) ?? [])].map(lettersOf);
  const named = head.flatMap((cell, index) =>
    asked !== undefined && namesOf(cell).includes(lettersOf(asked)) ? index : [],
  );
  const fitting =
    asked === undefined
      ? candidates
      : named.length > 0
        ? named
        : head[Number(asked) - 1]
          ? [Number(asked) - 1]
          : [];
  if (fitting.length === 1) return fitting[0] as number;
  const listed = (candidates.length > 0 ? candidates : [...head.keys()])
    .map((index) => `${index + 1} "${head[index]?.text}"`)
    .join(", ");
  const doubt =
    asked === undefined
      ? "the column for the marks is in doubt"
      : `${fitting.length || "no"} columns are named "${asked}"`;
  throw new CheckError(`${name}: ${doubt}; give the name or the number of one of ${listed}`);
}

function personIn(
  row: Cell[],
  column: number,
  who: Pick<Person, "id" | "name" | "max">,
  known: number,
  name: string,
): Person {
  const mark = row[column];
  if (!mark) throw new CheckError(`${name}: the row of ${who.name} ends before the column for the marks`);
  return { ...who, facts: row.slice(0, known).map(({ text }) => text), mark };
}

/** The headers are translated, so the mark's column is known by its neighbours: the maximum, and then no number. */
function moodleLayout([head = [], ...rows]: Cell[][], name: string, asked: string | undefined): Layout {
  const isMaximum = (index: number): boolean =>
    rows.every((row) => numberIn(row[index]) > 0 && numberIn(row[index]) === numberIn(rows[0]?.[index]));
  const possible = [...head.keys()].filter(
    (index) =>
      isMaximum(index + 1) &&
      rows.every(
        (row) =>
          (row[index]?.text === "" || numberIn(row[index]) >= 0) && Number.isNaN(numberIn(row[index + 2])),
      ),
  );
  const likely = possible.filter((index) => DECIMAL.test(rows[0]?.[index + 1]?.text ?? ""));
  const column = theColumn(head, likely.length > 0 ? likely : possible, asked, name);
  if (!isMaximum(column + 1))
    throw new CheckError(
      `${name}: no maximum follows the column "${head[column]?.text}"; a worksheet with a scale cannot take points`,
    );
  // With blind marking the status comes second, and is much the same for everybody.
  const hasNames = column > 2 && 2 * new Set(rows.map((row) => row[1]?.text)).size > rows.length;
  // Comments come last, after two dates that are never empty.
  const isFree = (cell: Cell | undefined): boolean =>
    cell?.text === "" || Boolean(cell?.text.replace(/^<p>/, "").startsWith(SUMMARY_START));
  const last = head.length - 1;
  // A group's name or a site's own field may look like a status too.
  const between = [...head.keys()].slice(hasNames ? 2 : 1, column);
  const [status = -1] = [SUBMITTED, DRAFT, / -$/, / - /].flatMap((sign) =>
    between.filter((index) => rows.some((row) => sign.test(row[index]?.text ?? ""))),
  );
  const people = rows.map((row) => {
    const [identifier = "", fullName = ""] = row.map(({ text }) => text);
    const who = {
      id: IDENTIFIER.exec(identifier)?.[1] as string,
      name: hasNames ? fullName : identifier,
      max: numberIn(row[column + 1]),
    };
    return {
      ...personIn(row, column, who, column, name),
      // The state of a marking workflow may come first.
      isLocked: row.slice(column + 2, column + 4).some(({ text }) => NO.test(text)),
      comment: last >= column + 5 && isFree(row[last]) ? row[last] : undefined,
      lateness: latenessIn(row[status]?.text ?? ""),
      isDraft: DRAFT.test(row[status]?.text ?? ""),
    };
  });
  return { system: "moodle", people, decimalMark: rows[0]?.[column + 1]?.text.includes(",") ? "," : "." };
}

function canvasLayout(
  { rows: [head = [], ...rows], separator }: Sheet,
  name: string,
  asked: string | undefined,
  title: string,
): Layout {
  const idColumn = head.findIndex(({ text }) => text === "ID");
  const assignments = head.flatMap(({ text }, index) => (ASSIGNMENT.test(text) ? index : []));
  const titled = assignments.filter(
    (index) => lettersOf(ASSIGNMENT.exec(head[index]?.text ?? "")?.[1] ?? "") === lettersOf(title),
  );
  const column = theColumn(head, titled.length === 1 ? titled : assignments, asked, name);
  const possible = rows.find((row) => row[0]?.text.startsWith("Points Possible"));
  const max = numberIn(possible?.[column]);
  if (!(max > 0))
    throw new CheckError(
      `${name}: the column "${head[column]?.text}" has no Points Possible to scale the marks to`,
    );
  const people = rows.flatMap((row) => {
    const id = row[idColumn]?.text ?? "";
    const who = {
      id,
      name: row
        .slice(0, idColumn)
        .map(({ text }) => text)
        .join(", "),
      max,
    };
    return /^\d+$/.test(id) ? personIn(row, column, who, Math.min(column, ...assignments), name) : [];
  });
  const usesCommas =
    possible?.some(({ text }) => /^\d+,\d+$/.test(text)) ||
    (separator === ";" && !possible?.some(({ text }) => /^\d+\.\d+$/.test(text)));
  return { system: "canvas", people, decimalMark: usesCommas ? "," : "." };
}

export function layoutOf(sheet: Sheet, name: string, column: string | undefined, title: string): Layout {
  const [head = [], ...rows] = sheet.rows;
  if (head.slice(1, 3).some(({ text }) => text === "ID")) return canvasLayout(sheet, name, column, title);
  if (rows.length > 0 && rows.every(([first]) => IDENTIFIER.test(first?.text ?? "")))
    return moodleLayout(sheet.rows, name, column);
  throw new CheckError(
    `${name} is neither Moodle's grading worksheet nor Canvas's gradebook, or it has no students`,
  );
}
