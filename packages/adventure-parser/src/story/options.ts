// Reads a choice, with the settings in its brackets.
import type { Effect, Expression, Option } from "@pelikone/story-model";
import { operation } from "@pelikone/story-model";
import { RANGES } from "../fields.ts";
import type { Cell } from "../lines.ts";
import { part } from "./cells.ts";
import { literalKey, spaced } from "./names.ts";
import type { Reading } from "./reading.ts";
import { type Found, noteSetting, readFlag, readNumber, readSettings } from "./settings.ts";
import { readChange } from "./stats.ts";
import { SETTINGS } from "./vocabulary.ts";

function readPrice(cell: Cell, found: Found, reading: Reading): Effect {
  const length = /^[+$ ]*\d+(?= +\p{L})/u.exec(cell.text)?.[0].length ?? cell.text.length;
  const number = part(cell, 0, length);
  const stat = part(cell, length);
  const price = {
    type: "pay" as const,
    stat: "cash",
    amount: readNumber("costs", RANGES.amount, number, reading),
  };
  if (stat.text === "") {
    noteSetting(found, "costs", cell, reading);
    reading.needsHero.push([cell, "a price with no stat after it"]);
  } else {
    reading.later.push((scope) => {
      price.stat = scope.target(stat);
    });
  }
  return reading.placed(price, cell, new Map([["amount", number]]));
}

function readEffect(key: string, cell: Cell, reading: Reading): Effect {
  if (key === "set") return readChange(cell, reading);
  const effect = { type: key as "gain" | "drop", item: "" };
  const [lead = "", kind = ""] = /^(item|codeword) +/i.exec(cell.text) ?? [];
  const name = part(cell, lead.length);
  if (key === "gain") {
    effect.item = reading.item(name);
    if (kind !== "") reading.give(effect.item, kind.toLowerCase() === "codeword", name);
    else reading.givenByChoices.push(effect.item);
  } else
    reading.later.push((scope) => {
      effect.item = scope.item(name);
    });
  return reading.placed(effect, name);
}

function readCondition(
  option: Option,
  key: "needs" | "without",
  cell: Cell,
  found: Found,
  reading: Reading,
): void {
  reading.mention(cell);
  noteSetting(found, `${key} ${literalKey(cell.text)}`, cell, reading);
  reading.later.push((scope) => {
    const item = (): Expression => reading.placed({ type: "item", name: scope.item(cell) }, cell);
    option.conditions.push(
      key === "needs" ? scope.condition(cell, key) : reading.placed(operation("not", item()), cell),
    );
  });
}

export function readOption(whole: Cell, label: Cell, after: Cell, reading: Reading): Option {
  const open = after.text.indexOf("(");
  const closed = after.text.endsWith(")");
  if (label.text === "")
    reading.report("bad-name", whole, "a choice needs a label", "write - What to do -> Scene");
  if (open >= 0 && !closed)
    reading.report(
      "unknown-setting",
      part(after, open),
      "the conditions must end the line, in brackets",
      "end it with )",
    );
  const settings = open >= 0 && closed ? part(after, open + 1, after.text.length - 1) : part(after, 0, 0);
  const found = readSettings(settings, SETTINGS.choice, reading);
  const to = reading.scene(open < 0 ? after : part(after, 0, open));
  const option: Option = { label: spaced(label.text), to, conditions: [], effects: [] };
  const { effects } = option;
  for (const [key, cell] of found.raw) {
    if (key === "needs" || key === "without") readCondition(option, key, cell, found, reading);
    else if (key === "costs") effects.push(readPrice(cell, found, reading));
    else if (key === "once" || key === "hidden") option[key] = readFlag(key, cell, found, reading);
    else if (key !== "weight") effects.push(readEffect(key, cell, reading));
    else {
      noteSetting(found, key, cell, reading);
      reading.later.push((scope) => {
        option.weight = scope.expression(cell, key);
      });
    }
  }
  return reading.placed(option, whole, found.cells);
}
