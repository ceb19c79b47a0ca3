// Cuts a line into its fields. Where they cannot be told apart, it says why and gives none.

import { quoted, type Report } from "../text/diagnostic.ts";
import { type Cell, cellsOf, type Line } from "../text/lines.ts";
import { WEAPON_TYPES } from "./adventure.ts";
import { CHALLENGE_FIELDS, CHARACTER_FIELDS, CHARACTER_LAYOUT, NUMBERS_LAYOUT } from "./fields.ts";
import { characterSeparator, looksNumeric, numbersSeparator, SEPARATOR_NAMES } from "./shapes.ts";

const WEAPON_AT = CHARACTER_FIELDS.findIndex(({ name }) => name === "weapon.type");
const NUMBERS_FIELDS = CHALLENGE_FIELDS.length - 2;

function isWeaponType(cell: Cell | undefined): boolean {
  return WEAPON_TYPES.some((type) => type === cell?.text.toLowerCase());
}

function wrongSeparator(line: Line, separator: string, layout: string, report: Report): [] {
  const message = `the fields are separated by ${SEPARATOR_NAMES[separator]}, not colons`;
  report("wrong-separator", { line, start: line.text.indexOf(separator) }, message, `write ${layout}`);
  return [];
}

function wrongCount(
  line: Line,
  what: string,
  wanted: number,
  found: Cell[],
  layout: string,
  report: Report,
): [] {
  const stray = /\d([;,|])\d/.exec(line.text);
  if (stray?.[1] && found.length < wanted) {
    const message = `${what} has ${quoted(stray[1])} where a colon belongs`;
    report("wrong-separator", { line, start: stray.index + 1 }, message, `write ${layout}`);
  } else {
    const at = found[wanted] ?? { line, start: line.text.trimEnd().length };
    report(
      "field-count",
      at,
      `${what} needs ${wanted} fields, but this has ${found.length}`,
      `write ${layout}`,
    );
  }
  return [];
}

export function characterCells(line: Line, report: Report): Cell[] {
  const cells = cellsOf(line, CHARACTER_FIELDS.length);
  const complete = cells.length === CHARACTER_FIELDS.length;
  if (complete && isWeaponType(cells[WEAPON_AT])) return cells;
  const separator = characterSeparator(line) ?? ":";
  if (separator !== ":") return wrongSeparator(line, separator, CHARACTER_LAYOUT, report);

  const all = cellsOf(line);
  const weaponAt = all.findIndex((cell, index) => index > 1 && isWeaponType(cell));
  if (weaponAt > WEAPON_AT && !looksNumeric(all[1]?.text ?? "")) {
    const at = { line, start: line.text.indexOf(":") };
    report("colon-in-name", at, "a character's name cannot hold a colon", "use a comma or a dash instead");
    return [];
  }
  if (complete && weaponAt >= 0) {
    const message = `${WEAPON_AT - 1} numbers belong between the name and the weapon type, but this has ${weaponAt - 1}`;
    report(
      "field-count",
      all[weaponAt] as Cell,
      message,
      `write ${CHARACTER_LAYOUT}, with no colon in the name`,
    );
    return [];
  }
  return complete
    ? cells
    : wrongCount(line, "a character", CHARACTER_FIELDS.length, cells, CHARACTER_LAYOUT, report);
}

export function numbersCells(line: Line, report: Report): Cell[] {
  const cells = cellsOf(line);
  if (cells.length === NUMBERS_FIELDS) return cells;
  const separator = numbersSeparator(line) ?? ":";
  if (separator !== ":") return wrongSeparator(line, separator, NUMBERS_LAYOUT, report);
  return wrongCount(line, "a challenge's last line", NUMBERS_FIELDS, cells, NUMBERS_LAYOUT, report);
}
