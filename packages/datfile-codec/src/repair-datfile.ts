import { type Datfile, type DatfileProblem, FIELDS, type Stamp } from "./datfile.ts";
import { bytesOf, decode } from "./decode.ts";
import { parseDatfile, parseText } from "./parse-datfile.ts";
import { NAME } from "./schema.ts";
import { formatStamp } from "./stamp.ts";

/** A kind of change that a repair makes. */
export type RepairCode =
  | "encoding"
  | "line-ending"
  | "no-last-newline"
  | "stray-space"
  | "small-x"
  | "blank-line"
  | "future-time"
  | "damaged-extras";

/**
 * The mended record and what was changed (nothing, for a sound file), or what has no single meaning. `codes` has the
 * kind of each of the `changes`.
 */
export type RepairResult =
  | { ok: true; record: Datfile; changes: string[]; codes?: RepairCode[] }
  | { ok: false; errors: DatfileProblem[] };

type Note = (code: RepairCode, change: string) => void;

export interface RepairTime {
  stamp: Stamp;
  instant: number;
}

function mendEndings(text: string, note: Note): string {
  const unix = text.replace(/\r{0,2}\n\r?|\r/g, "\n");
  if (unix !== text) note("line-ending", "changed the line endings to \\n");
  if (unix === "" || unix.endsWith("\n")) return unix;
  note("no-last-newline", "added the last newline");
  return `${unix}\n`;
}

/** Tidies the first five lines. `origins` maps each line of the result to its number in the file. */
function mendLines(text: string, note: Note): { text: string; origins: number[] } {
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
      note("stray-space", `line ${index + 1}: removed stray spaces`);
    }
    if (field && field !== "name" && /^[+-]x$/.test(mended)) {
      mended = mended.toUpperCase();
      note("small-x", `line ${index + 1}: changed x to X`);
    }
    kept.push(`${mended}\n`);
    origins.push(index + 1);
  }
  if (blanks > 0) note("blank-line", `removed ${blanks} blank ${blanks === 1 ? "line" : "lines"}`);
  return { text: kept.join(""), origins };
}

function broughtBack(record: Datfile, now: RepairTime, note: Note): Datfile {
  const { clock, stamp } = record;
  if (clock ? clock.seenAt <= now.instant : formatStamp(stamp) <= formatStamp(now.stamp)) return record;
  note("future-time", `moved the time back from ${formatStamp(stamp)} to ${formatStamp(now.stamp)}`);
  if (!clock) return { ...record, stamp: now.stamp };
  const shift = clock.seenAt - now.instant;
  const [caredAt = null, diedAt = null] = [clock.caredAt, clock.diedAt].map((at) =>
    at === null ? at : at - shift,
  );
  const moved = { ...clock, hourEndedAt: clock.hourEndedAt - shift, seenAt: now.instant, caredAt, diedAt };
  return { ...record, stamp: now.stamp, clock: moved };
}

/** Mends each fault that has one meaning, and brings a time in the future back to `now`. */
export function repairDatfile(input: Uint8Array | string, now: RepairTime): RepairResult {
  const changes: string[] = [];
  const codes: RepairCode[] = [];
  const note: Note = (code, change) => {
    codes.push(code);
    changes.push(change);
  };
  const mended = (record: Datfile): RepairResult => ({
    ok: true,
    record,
    changes,
    ...(codes.length > 0 && { codes }),
  });
  let result = parseDatfile(input);
  let origins: number[] = [];
  if (!result.ok && result.errors[0]?.code !== "too-large") {
    const { text, wrongEncoding, wasLatin1 } = decode(bytesOf(input));
    if (wrongEncoding) note("encoding", `changed ${wrongEncoding} to plain UTF-8`);
    const tidied = mendLines(mendEndings(text, note), note);
    origins = tidied.origins;
    result = parseText({ text: tidied.text, wasLatin1 });
  }
  const located = (problem: DatfileProblem): DatfileProblem => ({
    ...problem,
    line: origins[problem.line - 1] ?? problem.line,
  });
  if (!result.ok) return { ok: false, errors: result.errors.map(located) };
  if (result.warning?.code === "newer-format") return { ok: false, errors: [located(result.warning)] };
  if (!result.warning) return mended(broughtBack(result.record, now, note));
  note("damaged-extras", "dropped the damaged extra lines, and restarted the clock");
  return mended({ ...result.record, stamp: now.stamp });
}
