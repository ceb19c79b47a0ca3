// Reads a choice, with the settings in its brackets.
import { type Effect, type Expression, type Option, operation } from "@pelikone/story-model";
import type { Cell } from "../text/lines.ts";
import { part } from "./cells.ts";
import { literalKey, spaced } from "./names.ts";
import { readLoss, readPrice } from "./packs.ts";
import type { Reading } from "./reading.ts";
import { type Found, noteSetting, readFlag, readSettings, splitQuantity } from "./settings.ts";
import { readChange } from "./stats.ts";
import { SETTINGS } from "./vocabulary.ts";

function readEffect(key: string, cell: Cell, reading: Reading): Effect {
  if (key === "set") return readChange(cell, reading);
  const [lead = "", kind = ""] = /^(item|codeword) +/i.exec(cell.text) ?? [];
  if (key === "drop") return reading.placed(readLoss(cell, reading), part(cell, lead.length));
  const [quantity, name] = splitQuantity(part(cell, lead.length), reading);
  const item = reading.item(name);
  if (kind !== "") reading.give(item, kind.toLowerCase() === "codeword", name);
  else reading.givenByChoices.push(item);
  return reading.placed({ type: "gain", item, ...(quantity > 1 && { quantity }) }, name);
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
    else if (key === "costs") {
      if (!/\p{L}/u.test(cell.text)) noteSetting(found, key, cell, reading);
      effects.push(readPrice(cell, reading));
    } else if (key === "once" || key === "hidden" || key === "unprinted")
      option[key] = readFlag(key, cell, found, reading);
    else if (key !== "weight") effects.push(readEffect(key, cell, reading));
    else {
      noteSetting(found, key, cell, reading);
      reading.later.push((scope) => {
        option.weight = scope.expression(cell, key);
      });
    }
  }
  if (option.label.includes("{"))
    reading.later.push((scope) => Object.assign(option, { label: scope.prose(option.label, label) }));
  return reading.placed(option, whole, found.cells);
}
