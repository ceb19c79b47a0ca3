// Turns the cells of one record into a character or a challenge, and zod's objections into located errors.
import type * as z from "zod/mini";
import { quoted, type Report } from "../text/diagnostic.ts";
import { type Cell, NOT_TEXT } from "../text/lines.ts";
import { keywordHint } from "../text/suggest.ts";
import { type Challenge, type Character, MAX_TEXT_LENGTH } from "./adventure.ts";
import { CHALLENGE_FIELDS, CHARACTER_FIELDS, type Field } from "./fields.ts";
import { schemas } from "./schema.ts";

/** NaN unless the text is a whole number. A dollar sign elsewhere than on cash betrays a swapped field. */
export function wholeNumber(text: string, isCash = false): number {
  const digits = (isCash ? /^(?:\+?\$? ?|\$\+)(\d+)$/ : /^\+?(\d+)$/).exec(text)?.[1];
  return Number(digits);
}

function valueOfCell(field: Field, cell: Cell | undefined): string | number | undefined {
  if (!cell) return undefined;
  if (field.range) return wholeNumber(cell.text, field.name === "cash");
  // The keyword itself, not an equal string: it compares faster for as long as the adventure lives.
  return field.keywords?.find((keyword) => keyword === cell.text.toLowerCase()) ?? cell.text;
}

export function numberHint(text: string): string {
  if (text.includes("$")) return "only cash takes a $, before its digits; are two fields swapped?";
  if (text.startsWith("-")) return "no number here is negative";
  if (/^\d+d\d+$/i.test(text)) return `write hit dice as two fields: ${text.slice(0, 20).replace(/d/i, ":")}`;
  return "write digits only, with no decimals and no thousands separator";
}

function explain(field: Field, cell: Cell, objection: string, report: Report): void {
  const { label, range, keywords } = field;
  const given = quoted(cell.text);
  if (keywords) {
    report("unknown-keyword", cell, `unknown ${label} ${given}`, keywordHint(cell.text, keywords));
  } else if (!range) {
    report("bad-text", cell, `the ${label} ${objection}`, `write 1 to ${MAX_TEXT_LENGTH} characters`);
  } else if (Number.isNaN(valueOfCell(field, cell))) {
    report("not-a-number", cell, `${label} must be a whole number, not ${given}`, numberHint(cell.text));
  } else {
    report(
      "out-of-range",
      cell,
      `${label} cannot be ${given}`,
      `write a number from ${range[0]} to ${range[1]}`,
    );
  }
}

/** A missing cell or a control character fails the record silently: it has been reported already. */
function read<Result>(
  schema: z.ZodMiniType<Result>,
  fields: readonly Field[],
  cells: (Cell | undefined)[],
  report: Report,
): Result | undefined {
  const record: Record<string, unknown> = {};
  for (const [index, field] of fields.entries()) {
    const [key = "", inner] = field.name.split(".");
    const value = valueOfCell(field, cells[index]);
    record[key] = inner ? { ...(record[key] as object | undefined), [inner]: value } : value;
  }
  const { data, error } = schema.safeParse(record);
  for (const issue of error?.issues ?? []) {
    const index = fields.findIndex(({ name }) => name === issue.path.join("."));
    const cell = cells[index];
    if (cell && !NOT_TEXT.test(cell.text)) explain(fields[index] as Field, cell, issue.message, report);
  }
  return data;
}

export function readCharacter(cells: (Cell | undefined)[], report: Report): Character | undefined {
  return read(schemas().character, CHARACTER_FIELDS, cells, report);
}

export function readChallenge(cells: (Cell | undefined)[], report: Report): Challenge | undefined {
  return read(schemas().challenge, CHALLENGE_FIELDS, cells, report);
}
