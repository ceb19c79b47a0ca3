import { Abandon, checkedLines, reportInto, SPLIT_IT } from "../text/checked-lines.ts";
import { type Diagnostic, type Place, placeOf, quoted, type Report } from "../text/diagnostic.ts";
import { type Cell, cellOf, type Line } from "../text/lines.ts";
import {
  type Adventure,
  type Challenge,
  type Character,
  type Encounter,
  MAX_ENCOUNTERS,
} from "./adventure.ts";
import { CHALLENGE_FIELDS, CHARACTER_FIELDS, type FieldName } from "./fields.ts";
import { type EncounterLines, outlineOf } from "./outline.ts";
import { readChallenge, readCharacter, wholeNumber } from "./records.ts";
import { characterCells, numbersCells } from "./split-fields.ts";

/** An adventure, or every error in its file. */
export type ParsedAdventure = (
  | { ok: true; adventure: Adventure }
  | {
      ok: false;
      errors: Diagnostic[];
      /** The records that were sound. */
      partial: { hero?: Character | undefined; encounters: Partial<Encounter>[] };
    }
) & {
  /** Where a field of one of this result's characters or challenges stands. Any other throws. */
  locate(record: Character | Challenge, field: FieldName): Place;
};

/** Four lines an encounter, and room for comments. */
const MAX_LINES = 4 * MAX_ENCOUNTERS + 10_000;

function checkCount(line: Line, found: number, report: Report): void {
  const cell = cellOf(line);
  const count = wholeNumber(cell.text);
  if (Number.isNaN(count)) {
    report(
      "not-a-number",
      cell,
      `the number of encounters must be a whole number, not ${quoted(cell.text)}`,
      `write ${found}`,
    );
  } else if (Math.max(count, found) > MAX_ENCOUNTERS) {
    report("too-large", cell, `there are more encounters than the limit of ${MAX_ENCOUNTERS}`, SPLIT_IT);
  } else if (count !== found) {
    const message = `the number of encounters is given as ${count}, but the file has ${found}`;
    report(
      "count-mismatch",
      cell,
      message,
      `write ${found}, or ${count > found ? "add the missing" : "remove the extra"} encounters`,
    );
  }
}

function challengeCells(
  { name, description, numbers }: EncounterLines,
  report: Report,
): (Cell | undefined)[] {
  return [
    name && cellOf(name),
    description && cellOf(description),
    ...(numbers ? numbersCells(numbers, report) : []),
  ];
}

/** Reads an adventure file. It never throws: whatever is wrong comes back as located errors. */
export function parseAdventure(input: Uint8Array | string): ParsedAdventure {
  const errors: Diagnostic[] = [];
  const report: Report = reportInto<Diagnostic["code"]>(errors);
  // Lines are kept rather than cells, which would take ten times the memory.
  const sources = new Map<Character | Challenge | undefined, Line | EncounterLines>();
  const character = (line: Line | undefined): Character | undefined => {
    const record = line && readCharacter(characterCells(line, report), report);
    if (record) sources.set(record, line);
    return record;
  };
  const locate = (record: Character | Challenge, field: FieldName): Place => {
    const source = sources.get(record) ?? {};
    const [fields, cells] =
      "text" in source
        ? [CHARACTER_FIELDS, characterCells(source, report)]
        : [CHALLENGE_FIELDS, challengeCells(source, report)];
    const cell = cells[fields.findIndex(({ name }) => name === field)];
    if (!cell) throw new RangeError(`this file has no such record, or the record has no ${field}`);
    return placeOf(cell);
  };

  let hero: Character | undefined;
  const encounters: Partial<Encounter>[] = [];
  try {
    const outline = outlineOf(
      checkedLines(input, report, MAX_LINES, `${MAX_ENCOUNTERS} encounters needs`),
      report,
    );
    hero = character(outline.hero);
    if (outline.count) checkCount(outline.count, outline.encounters.length, report);
    for (const lines of outline.encounters) {
      const opponent = character(lines.opponent);
      const challenge = readChallenge(challengeCells(lines, report), report);
      if (challenge) sources.set(challenge, lines);
      encounters.push({ opponent, challenge });
    }
  } catch (error) {
    if (!(error instanceof Abandon)) throw error;
  }
  if (hero && errors.length === 0)
    return { ok: true, adventure: { hero, encounters: encounters as Encounter[] }, locate };
  errors.sort((a, b) => a.line - b.line || a.column - b.column);
  return { ok: false, errors, partial: { hero, encounters }, locate };
}
