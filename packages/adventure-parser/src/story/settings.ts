// Reads "key value, key value".

import { numberHint, wholeNumber } from "../adventure/records.ts";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { keywordHint, nearest } from "../text/suggest.ts";
import { commaParts, part } from "./cells.ts";
import { MAX_QUANTITY } from "./limits.ts";
import type { Reading } from "./reading.ts";
import type { Setting, Settings } from "./vocabulary.ts";

/** The settings of a line. A value that could not be read is noted in `cells`, so that it does not count as missing. */
export class Found {
  readonly values: Record<string, number | string> = {};
  readonly lists: Record<string, string[]> = {};
  /** By key, and for an item by "key name". */
  readonly cells: Map<string, Cell> = new Map();
  readonly raw: [key: string, value: Cell][] = [];
  readonly quantities: Map<string, number> = new Map();
  hasUnknown = false;
}

const keyPatterns = new Map<string, RegExp>();

/** Matches a key in any case and spacing, as "xp per level" for xpPerLevel. */
function patternOf(key: string): RegExp {
  if (!keyPatterns.has(key))
    keyPatterns.set(key, new RegExp(`^${key.replace(/[A-Z]/g, " *$&")}(?!\\p{L})`, "iu"));
  return keyPatterns.get(key) as RegExp;
}

export function readNumber(
  key: string,
  [min, max]: readonly [number, number],
  cell: Cell,
  { report }: Reading,
): number {
  const value = wholeNumber(cell.text, ["cash", "costs", "potionPrice"].includes(key));
  if (Number.isNaN(value)) {
    const hint = /^\d+ +\p{L}/u.test(cell.text) ? "put a comma between two settings" : numberHint(cell.text);
    report("not-a-number", cell, `${key} must be a whole number, not ${quoted(cell.text)}`, hint);
  } else if (value < min || value > max) {
    report(
      "out-of-range",
      cell,
      `${key} cannot be ${quoted(cell.text)}`,
      `write a number from ${min} to ${max}`,
    );
  }
  return value;
}

/** A number before a pack's item is a count. Before anything else it is a part of the name, as in "3 wishes". */
export function splitQuantity(cell: Cell, reading: Reading): [quantity: number, name: Cell] {
  const length = /^\d+(?= )/.exec(cell.text)?.[0].length ?? 0;
  const name = part(cell, length);
  if (length > 0 && reading.isPacked(name.text))
    return [readNumber("a count", [1, MAX_QUANTITY], part(cell, 0, length), reading), name];
  if (length > 0 && reading.packs.length > 0 && !reading.isPacked(cell.text))
    reading.doubt(
      "count-in-name",
      cell,
      `${quoted(name.text)} is in no pack, so the number is only a part of this item's name`,
      "to count it, list it in a @pack",
    );
  return [1, cell];
}

function readLanguage(cell: Cell, reading: Reading): string {
  if (/^[a-z]{2,3}(?:-[a-z\d]{2,8}){0,4}$/i.test(cell.text))
    return cell.text.replace(/^[a-z]+/i, (code) => code.toLowerCase());
  const hint = "write a language's tag, such as en, fi, ar or pt-BR";
  reading.report("unknown-keyword", cell, `language cannot be ${quoted(cell.text)}`, hint);
  return "";
}

function readValue(
  key: string,
  setting: Exclude<Setting, { kind: "raw" }>,
  cell: Cell,
  reading: Reading,
): number | string {
  switch (setting.kind) {
    case "number":
      return readNumber(key, setting.range, cell, reading);
    case "item":
    case "items":
      return reading.item(cell);
    case "language":
      return readLanguage(cell, reading);
    case "keyword": {
      const word = setting.words.find((each) => each === cell.text.toLowerCase());
      if (!word)
        reading.report(
          "unknown-keyword",
          cell,
          `${key} cannot be ${quoted(cell.text)}`,
          keywordHint(cell.text, setting.words),
        );
      return word ?? "";
    }
    case "scene": {
      const [before, target] = reading.splitAtArrow(cell) ?? [];
      if (target && before?.text === "") return reading.scene(target);
      reading.report("missing-setting", cell, `${key} needs an arrow and a scene`, `write ${key} -> Scene`);
      return -1;
    }
  }
}

export function noteSetting(
  found: Found,
  name: string,
  value: Cell,
  reading: Reading,
  at: Cell = value,
): void {
  if (found.cells.has(name))
    reading.report("repeated-setting", at, `${quoted(name)} is given twice`, "delete one of them");
  found.cells.set(name, value);
}

/** Reads a setting that is a word alone. */
export function readFlag(key: string, value: Cell, found: Found, reading: Reading): true {
  noteSetting(found, key, value, reading);
  if (value.text !== "")
    reading.report("unknown-setting", value, `${key} takes no value`, "put a comma between two settings");
  return true;
}

function readSetting(cell: Cell, settings: Settings, found: Found, reading: Reading): void {
  const keys = Object.keys(settings);
  const key = keys.find((each) => patternOf(each).test(cell.text));
  if (!key) {
    const word = /^\p{L}+|^\S+/u.exec(cell.text)?.[0] ?? "";
    const meant = nearest(word, keys);
    const hint = meant
      ? `did you mean ${meant}?`
      : `write a key and then its value; the keys here are ${keys.join(", ")}`;
    reading.report("unknown-setting", cell, `unknown setting ${quoted(word)}`, hint);
    found.hasUnknown = true;
    return;
  }
  const setting = settings[key] as Setting;
  const valueCell = part(cell, patternOf(key).exec(cell.text)?.[0].length ?? 0);
  if (setting.kind === "raw") return void found.raw.push([key, valueCell]);
  const [quantity, rest] = setting.kind === "items" ? splitQuantity(valueCell, reading) : [1, valueCell];
  const value = readValue(key, setting, rest, reading);
  const isItem = setting.kind === "item" || setting.kind === "items";
  noteSetting(found, isItem ? `${key} ${value}` : key, valueCell, reading, cell);
  if (quantity !== 1) found.quantities.set(String(value), quantity);
  if (isItem) found.lists[key] = [...(found.lists[key] ?? []), String(value)];
  else found.values[key] = value;
}

export function readSettings(
  cell: Cell,
  settings: Settings,
  reading: Reading,
  found: Found = new Found(),
): Found {
  for (const setting of commaParts(cell)) readSetting(setting, settings, found, reading);
  return found;
}
