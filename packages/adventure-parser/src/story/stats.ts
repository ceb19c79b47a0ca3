// Reads @stat, and the changes that steps and choices make to stats.
import type { Change, Expression, Stat } from "@pelikone/story-model";
import { MOST_OF_LOCAL, partsOf, USUAL_MAX } from "@pelikone/story-model";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { commaParts, part } from "./cells.ts";
import { spaced } from "./names.ts";
import type { Reading, Scope } from "./reading.ts";
import { unread } from "./scope.ts";
import { noteSetting, readFlag, readSettings } from "./settings.ts";
import { DICE_OR_NUMBER } from "./tokens.ts";
import { EXPRESSION_WORDS, SETTINGS } from "./vocabulary.ts";

const LIMIT = 1e9;
/** A stat with `max initial` can be made to start at least this high, whatever its dice. */
const LEAST_CEILING = 1000;
const NAME = /^\p{L}(?:[\p{L}\p{M}\p{N} _'’-]*[\p{L}\p{M}\p{N}])?$/u;

export function readSigned(what: string, cell: Cell, { report }: Reading): number {
  const value = /^[-−–+]?\d+$/.test(cell.text) ? Number(cell.text.replace(/[−–]/, "-")) : Number.NaN;
  if (Math.abs(value) <= LIMIT) return value + 0;
  const hint = `write a number from -${LIMIT} to ${LIMIT}`;
  report(
    Number.isNaN(value) ? "not-a-number" : "out-of-range",
    cell,
    `${what} cannot be ${quoted(cell.text)}`,
    hint,
  );
  return 0;
}

/** A name that expressions will use. */
export function readName(name: Cell, what: string, reading: Reading): string {
  if (
    !NAME.test(name.text) ||
    EXPRESSION_WORDS.includes(name.text.toLowerCase()) ||
    DICE_OR_NUMBER.test(name.text)
  ) {
    const hint = `${what}'s name is words that start with a letter, and is not a word of expressions or dice`;
    reading.report("bad-name", name, `${what} cannot be named ${quoted(name.text)}`, hint);
  }
  return spaced(name.text);
}

function readLimits(stat: Stat, settings: Cell, above: readonly Stat[], reading: Reading): Map<string, Cell> {
  const found = readSettings(settings, SETTINGS.stat, reading);
  for (const [key, cell] of found.raw) {
    if (key === "hidden") stat.hidden = readFlag(key, cell, found, reading);
    else if (key !== "at") noteSetting(found, key, cell, reading);
    if (key === "max" && cell.text.toLowerCase() === "initial") stat.maxIsInitial = true;
    else if (key === "max" && /\p{L}|\d *[-+*/]/u.test(cell.text))
      reading.later.push((scope) => {
        stat.top = scope.limit(cell, above);
        stat.max = Math.max(stat.min, Math.min(LIMIT, scope.rangeOf(stat.top)[1]));
        if (stat.at.some(({ value }) => value !== stat.min))
          reading.report(
            "out-of-range",
            cell,
            "a max that moves cannot have an at",
            "ask for it with @if instead",
          );
      });
    else if (key === "min" || key === "max") stat[key] = readSigned(key, cell, reading);
  }
  if (stat.min > stat.max)
    reading.report(
      "out-of-range",
      settings,
      `the min of ${stat.min} is over the max of ${stat.max}`,
      "change one of them",
    );
  for (const [, cell] of found.raw.filter(([key]) => key === "at")) {
    const [number, target] = reading.splitAtArrow(cell) ?? [];
    if (!number || !target) {
      reading.report(
        "missing-setting",
        cell,
        "at needs a number, an arrow and a scene",
        "write at 0 -> Scene",
      );
      continue;
    }
    const value = readSigned("at", number, reading);
    noteSetting(found, `at ${value}`, number, reading);
    if (value !== stat.min && (value !== stat.max || stat.maxIsInitial))
      reading.report(
        "out-of-range",
        number,
        `${value} is neither the min nor the max of ${stat.name}`,
        `add min ${value} or max ${value}`,
      );
    stat.at.push({ value, to: reading.scene(target) });
  }
  return found.cells;
}

/** `all` holds the stats above it now, and will hold the rest. */
export function readStat(whole: Cell, rest: Cell, all: readonly Stat[], reading: Reading): Stat {
  const colon = rest.text.indexOf(":");
  const name = part(rest, 0, Math.max(0, colon));
  const stat: Stat = {
    name: spaced(name.text),
    start: unread(),
    min: 0,
    max: USUAL_MAX,
    maxIsInitial: false,
    hidden: false,
    at: [],
  };
  const [start] = commaParts(part(rest, colon + 1));
  if (colon <= 0 || !start) {
    reading.report(
      "bad-name",
      rest,
      "@stat needs a name, a colon and a starting value",
      "write it like @stat Luck: 1d6 + 6",
    );
    return reading.placed(stat, whole);
  }
  readName(name, "a stat", reading);
  const cells = readLimits(stat, part(rest, start.start - rest.start + start.text.length), [...all], reading);
  const count = all.length;
  reading.later.push((scope) => {
    stat.start = scope.expression(start);
    const later = all.slice(count).map((each) => each.name);
    const early = partsOf(stat.start).find(
      (node) => "name" in node && node.type !== "item" && later.includes(node.name),
    );
    if (early)
      reading.report(
        "unknown-name",
        reading.cellOf(early) as Cell,
        `${stat.name} starts before this stat does`,
        "a start may read only the stats above it",
      );
    if (stat.maxIsInitial)
      stat.max = Math.min(USUAL_MAX, Math.max(LEAST_CEILING, stat.min, scope.rangeOf(stat.start)[1]));
  });
  return reading.placed(stat, name, cells);
}

/** Gives the value of a number that is taken or let, and refuses one that can never fit. */
export function withinLocal(value: Expression, at: Cell, scope: Scope, reading: Reading): Expression {
  const [lowest, highest] = scope.rangeOf(value);
  if (lowest > MOST_OF_LOCAL || highest < -MOST_OF_LOCAL)
    reading.refuse(
      "out-of-range",
      at,
      `a number that is taken or let stays between -${MOST_OF_LOCAL} and ${MOST_OF_LOCAL}`,
      "keep this one in a @stat with a higher max",
    );
  return value;
}

export function readChange(cell: Cell, reading: Reading): Change {
  const change: Change = { type: "set", stat: "", operator: "=", value: unread() };
  const sign = /[-−–+*/!<>]?=+/.exec(cell.text);
  if (!sign || !/^[-−–+]?=$/.test(sign[0]))
    reading.report(
      "bad-expression",
      cell,
      "a change is a stat, then =, += or -=, and then a value",
      "write it like Gold += 2",
    );
  else {
    change.operator = sign[0].replace(/[−–]/, "-") as Change["operator"];
    const [stray] = sign[0] === "=" ? (/^[-−–+]/.exec(cell.text.slice(sign.index + 1)) ?? []) : [];
    if (stray)
      reading.doubt(
        "equals-sign",
        part(cell, sign.index),
        `=${stray} sets the stat to a new value, and does not ${stray === "+" ? "add to" : "take from"} it`,
        `write ${stray}= for that; if the new value is meant, put a space after the =`,
      );
    reading.later.push((scope) => {
      const target = part(cell, 0, sign.index);
      const initial = scope.initialOf(target);
      Object.assign(change, initial ? { stat: initial, isInitial: true } : { stat: scope.target(target) });
      change.value = scope.expression(part(cell, sign.index + sign[0].length));
      if (change.operator === "=" && scope.valueNamed(change.stat)?.type === "local")
        withinLocal(change.value, cell, scope, reading);
    });
  }
  return reading.placed(change, cell);
}
