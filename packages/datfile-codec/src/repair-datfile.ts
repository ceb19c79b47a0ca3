import { type Datfile, type DatfileProblem, FIELDS, type Stamp } from "./datfile.ts";
import { bytesOf, decode } from "./decode.ts";
import { parseDatfile, parseText } from "./parse-datfile.ts";
import { NAME } from "./schema.ts";
import { formatStamp } from "./stamp.ts";

/** The mended record and what was changed (nothing, for a sound file), or what has no single meaning. */
export type RepairResult =
  { ok: true; record: Datfile; changes: string[] } | { ok: false; errors: DatfileProblem[] };

interface Now {
  stamp: Stamp;
  instant: number;
}

function mendEndings(text: string, changes: string[]): string {
  const unix = text.replace(/\r{0,2}\n\r?|\r/g, "\n");
  if (unix !== text) changes.push("changed the line endings to \\n");
  if (unix === "" || unix.endsWith("\n")) return unix;
  changes.push("added the last newline");
  return `${unix}\n`;
}

/** Tidies the first five lines. `origins` maps each line of the result to its number in the file. */
function mendLines(text: string, changes: string[]): { text: string; origins: number[] } {
  const lines = text.split("\n").slice(0, -1);
  const kept: string[] = [];
  const origins: number[] = [];
  let blanks = 0;
  let padded = false;
  for (const [index, line] of lines.entries()) {
    const field = FIELDS[kept.length];
    // A name may have spaces around it, so it is trimmed only when the rest of the file shows the habit.
    const isVerbatim = !field || (field === "name" && !padded && NAME.test(line) && line.trim() !== "");
    let mended = isVerbatim ? (padded && /^\s*pelikone-/.test(line) ? line.trim() : line) : line.trim();
    if (field && mended === "") {
      blanks++;
      continue;
    }
    if (field && mended !== line) {
      padded = true;
      changes.push(`line ${index + 1}: removed stray spaces`);
    }
    if (field && field !== "name" && /^[+-]x$/.test(mended)) {
      mended = mended.toUpperCase();
      changes.push(`line ${index + 1}: changed x to X`);
    }
    kept.push(`${mended}\n`);
    origins.push(index + 1);
  }
  if (blanks > 0) changes.push(`removed ${blanks} blank ${blanks === 1 ? "line" : "lines"}`);
  return { text: kept.join(""), origins };
}

function broughtBack(record: Datfile, now: Now, changes: string[]): Datfile {
  const { clock, stamp } = record;
  if (clock ? clock.seenAt <= now.instant : formatStamp(stamp) <= formatStamp(now.stamp)) return record;
  changes.push(`moved the time back from ${formatStamp(stamp)} to ${formatStamp(now.stamp)}`);
  if (!clock) return { ...record, stamp: now.stamp };
  const shift = clock.seenAt - now.instant;
  const [caredAt = null, diedAt = null] = [clock.caredAt, clock.diedAt].map((at) =>
    at === null ? at : at - shift,
  );
  const moved = { ...clock, hourEndedAt: clock.hourEndedAt - shift, seenAt: now.instant, caredAt, diedAt };
  return { ...record, stamp: now.stamp, clock: moved };
}

/** Mends each fault that has one meaning, and brings a time in the future back to `now`. */
export function repairDatfile(input: Uint8Array | string, now: Now): RepairResult {
  const changes: string[] = [];
  let result = parseDatfile(input);
  let origins: number[] = [];
  if (!result.ok && result.errors[0]?.code !== "too-large") {
    const { text, wrongEncoding } = decode(bytesOf(input));
    if (wrongEncoding) changes.push(`changed ${wrongEncoding} to plain UTF-8`);
    const mended = mendLines(mendEndings(text, changes), changes);
    origins = mended.origins;
    result = parseText(mended.text);
  }
  const located = (problem: DatfileProblem): DatfileProblem => ({
    ...problem,
    line: origins[problem.line - 1] ?? problem.line,
  });
  if (!result.ok) return { ok: false, errors: result.errors.map(located) };
  if (result.warning?.code === "newer-format") return { ok: false, errors: [located(result.warning)] };
  if (!result.warning) return { ok: true, record: broughtBack(result.record, now, changes), changes };
  changes.push("dropped the damaged extra lines, and restarted the clock");
  return { ok: true, record: { ...result.record, stamp: now.stamp }, changes };
}
