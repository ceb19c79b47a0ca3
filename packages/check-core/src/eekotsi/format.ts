// What the assignment fixes about eekotsi.dat and the output.
import type { Failure } from "../case.ts";
import { lineFailure, linesOf } from "../difference.ts";

const LABELS = ["I", "R", "U"];
const MAX_NAME = 256;

export interface Expected {
  /** I, R and U under each reading; with none, any values will do. */
  readings: string[];
  name: string | null;
}

export const stampOf = (time: number): string =>
  new Date(time).toISOString().slice(0, 19).replace(/[T:]/g, "-");

/** NaN unless the line is a real date and time. */
export function timeOf(line: string): number {
  const time = Date.parse(line.replace(/^(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)\n$/, "$1T$2:$3:$4Z"));
  return Number.isFinite(time) && `${stampOf(time)}\n` === line ? time : Number.NaN;
}

const unsigned = (value: string): string => value.replace(/^[+-](?=[0X]$)/, "");
const signed = (value: string): string => (/^[+-]/.test(value) ? value : `+${value}`);

/** Holds three lines to the reading that they follow furthest. `shape` captures a line's value. */
function valuesFailure(
  lines: string[],
  readings: string[],
  shape: (label: string) => { pattern: RegExp; prefix: string; place: string },
): Failure | undefined {
  let candidates = readings.map((reading) => reading.split(" ").map(unsigned));
  for (const [index, label] of LABELS.entries()) {
    const { pattern, prefix, place } = shape(label);
    const value = pattern.exec(lines[index] ?? "")?.[1];
    const matching = candidates.filter((values) => values[index] === unsigned(value ?? ""));
    if (value === undefined || (readings.length > 0 && matching.length === 0)) {
      const allowed = [...new Set(candidates.map((values) => values[index] ?? ""))];
      const message = `${place} should give ${label} as ${allowed.join(" or ") || "a sign and a digit or X"}`;
      return lineFailure(message, `${prefix}${signed(allowed[0] ?? "X")}\n`, lines[index]);
    }
    candidates = matching;
  }
  return undefined;
}

export function fileFailure(
  file: string,
  text: string | undefined,
  { readings, name }: Expected,
): Failure | undefined {
  if (text === undefined) return { message: `there is no ${file}` };
  const [stamp = "", ...lines] = linesOf(text);
  if (Number.isNaN(timeOf(stamp))) {
    return lineFailure(`line 0 of ${file} should be a time in this form`, `${stampOf(Date.now())}\n`, stamp);
  }
  const wrongValue = valuesFailure(lines, readings, (label) => ({
    pattern: /^([+-][\dX])\n$/,
    prefix: "",
    place: `line ${LABELS.indexOf(label) + 1} of ${file}`,
  }));
  if (wrongValue) return wrongValue;
  const wanted = name ?? ([...(lines[3] ?? "").replace(/[\r\n]/g, "")].slice(0, MAX_NAME).join("") || "Kiki");
  const what = name === null ? `a name of 1 to ${MAX_NAME} characters` : "the name";
  return lines[3] === `${wanted}\n`
    ? undefined
    : lineFailure(`line 4 of ${file} should be ${what}`, `${wanted}\n`, lines[3]);
}

/** The output of a pet whose sound file is `saved`. */
export function outputFailure(stdout: string, saved: string): Failure | undefined {
  const [, happiness, food, sleep, name = ""] = saved.split("\n");
  const lines = linesOf(stdout);
  // Only the file is said to have a sign before 0 and X.
  const wrongValue = valuesFailure(lines, [`${happiness} ${food} ${sleep}`], (label) => ({
    pattern: new RegExp(`^${label}: ([+-]\\d|[+-]?[0X])\\n$`),
    prefix: `${label}: `,
    place: `line ${LABELS.indexOf(label) + 1} of the output`,
  }));
  if (wrongValue) return wrongValue;
  const separator = (index: number): Failure | undefined =>
    /^[^\p{L}\p{N}\s][^\p{L}\p{N}]*$/u.test(lines[index] ?? "")
      ? undefined
      : lineFailure(`line ${index + 1} of the output should be a separator`, "------\n", lines[index]);
  const reaction = lines[4]?.startsWith(name)
    ? undefined
    : lineFailure("line 5 of the output should start with the name", `${name} ...\n`, lines[4]);
  const picture = lines.slice(6).join("").trim() ? undefined : { message: "the output has no picture" };
  return separator(3) ?? reaction ?? separator(5) ?? picture;
}
