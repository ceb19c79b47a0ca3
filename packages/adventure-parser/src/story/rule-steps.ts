// Reads the steps that use a story's own stats and conditions.
import type { Expression, Step, StepOf } from "@pelikone/story-model";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { commaParts, part } from "./cells.ts";
import type { Reading } from "./reading.ts";
import { unread } from "./scope.ts";
import { readChange, readSigned } from "./stats.ts";

type Row = StepOf<"roll">["rows"][number];

/** The step, whose field is filled in when the story's names are known. */
function withExpression<Field extends string, Filled extends Record<Field, Expression | null>>(
  step: Filled,
  field: Field,
  cell: Cell,
  reading: Reading,
): Filled {
  reading.later.push((scope) => Object.assign(step, { [field]: scope.expression(cell) }));
  return step;
}

/** In a condition => is a slip for >=, unless a scene's name is all that follows it. */
function splitAtWay(cell: Cell, reading: Reading): [Cell, Cell] | undefined {
  const parts = reading.splitAtArrow(cell);
  const isSlip =
    parts &&
    /=>\s*$/.test(cell.text.slice(0, parts[1].start - cell.start)) &&
    !reading.hasScene(parts[1].text);
  return isSlip ? undefined : parts;
}

export function readIf(rest: Cell, reading: Reading): Step {
  const [condition, target] = splitAtWay(rest, reading) ?? [rest];
  if (!target)
    return withExpression({ type: "block" as const, condition: unread() }, "condition", rest, reading);
  const step = { type: "if" as const, condition: unread(), to: reading.scene(target) };
  reading.mention(condition);
  reading.later.push((scope) => {
    step.condition = scope.condition(condition);
  });
  return step;
}

export function readElse(rest: Cell, reading: Reading): Step {
  const step = { type: "else" as const, condition: null as Expression | null };
  const lead = /^if(?!\p{L})/iu.exec(rest.text)?.[0];
  if (rest.text === "") return step;
  if (lead && !splitAtWay(rest, reading))
    return withExpression({ ...step, condition: unread() }, "condition", part(rest, lead.length), reading);
  const hint = "write @else, or @else if and a condition; what it does goes on the lines below";
  reading.report("unknown-setting", rest, `@else cannot be followed by ${quoted(rest.text)}`, hint);
  return step;
}

function readRow(cell: Cell, earlier: Row[], reading: Reading): Row[] {
  const [totals, target] = reading.splitAtArrow(cell) ?? [];
  if (!totals || !target) {
    reading.report(
      "missing-setting",
      cell,
      "a row is a total or a range, an arrow and a scene",
      "write it like 1-2 -> Scene",
    );
    return [];
  }
  const dash = /(?<=\d *)[-–—]/.exec(totals.text)?.index;
  const lowest = readSigned("a total", part(totals, 0, dash), reading);
  const highest = dash === undefined ? lowest : readSigned("a total", part(totals, dash + 1), reading);
  const shared = earlier.find((row) => row.lowest <= highest && lowest <= row.highest);
  if (lowest > highest)
    reading.report("out-of-range", totals, "this range runs backwards", `write ${highest}-${lowest}`);
  else if (shared)
    reading.report(
      "repeated-setting",
      totals,
      `an earlier row has the total ${Math.max(lowest, shared.lowest)} too`,
      "rows may not overlap",
    );
  return [{ lowest, highest, to: reading.scene(target) }];
}

export function readRoll(rest: Cell, reading: Reading): Step {
  const colon = rest.text.indexOf(":");
  const step = { type: "roll" as const, total: unread(), rows: [] as Row[] };
  const rows = colon < 0 ? [] : commaParts(part(rest, colon + 1));
  for (const row of rows) step.rows.push(...readRow(row, step.rows, reading));
  if (rows.length > 0) return withExpression(step, "total", part(rest, 0, colon), reading);
  reading.report(
    "missing-setting",
    rest,
    "@roll needs dice, a colon and rows",
    "write it like @roll 1d6: 1-2 -> Scene, 6 -> Other",
  );
  return step;
}

export function readSet(whole: Cell, rest: Cell, reading: Reading): Step {
  if (rest.text === "")
    reading.report("missing-setting", whole, "@set changes nothing", "write it like @set Gold += 2");
  return { type: "set", changes: commaParts(rest).map((cell) => readChange(cell, reading)) };
}
