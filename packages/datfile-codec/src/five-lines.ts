import { type Datfile, type DatfileProblem, FIELDS } from "./datfile.ts";
import { NAME } from "./schema.ts";
import { isRealStamp, parseStamp } from "./stamp.ts";
import { parseValue } from "./value.ts";

type Fault = Pick<DatfileProblem, "code" | "message"> & { column?: number };

function shown(text: string): string {
  const escaped = text
    .slice(0, 40)
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
  return `"${escaped}${text.length > 40 ? "..." : ""}"`;
}

function nameFault(text: string): Fault | undefined {
  if (NAME.test(text)) return undefined;
  const control = text.search(/\p{Cc}/u);
  if (control >= 0)
    return { code: "bad-name", message: "the name holds a control character", column: control + 1 };
  return { code: "bad-name", message: "the name is longer than 256 characters", column: 257 };
}

function timeFault(text: string): Fault | undefined {
  const stamp = parseStamp(text);
  if (!stamp)
    return { code: "bad-time", message: `the time must be yyyy-mm-dd-hh-mm-ss, not ${shown(text)}` };
  return isRealStamp(stamp)
    ? undefined
    : { code: "bad-time", message: `${text} is not a real date and time` };
}

function faultOf(field: (typeof FIELDS)[number], text: string | undefined): Fault | undefined {
  if (text === undefined) return { code: "missing-line", message: `the file ends before the ${field} line` };
  if (text === "" || (field !== "name" && text.trim() === "")) {
    return { code: "blank-line", message: `a blank line stands where the ${field} should be` };
  }
  if (field === "name") return nameFault(text);
  if (text !== text.trim()) {
    const column = text === text.trimStart() ? text.trimEnd().length + 1 : 1;
    return { code: "stray-space", message: `there is a stray space around the ${field}`, column };
  }
  if (field === "time") return timeFault(text);
  if (parseValue(text) !== undefined) return undefined;
  return {
    code: "bad-value",
    message: `${field} must be + or - and then a digit or a capital X, not ${shown(text)}`,
  };
}

export function fiveLineProblems(lines: readonly string[]): DatfileProblem[] {
  const problems: DatfileProblem[] = [];
  for (const [index, field] of FIELDS.entries()) {
    const fault = faultOf(field, lines[index]);
    if (fault) problems.push({ column: 1, ...fault, line: index + 1 });
    // Every later line is out of place, and would only add noise.
    if (fault?.code === "missing-line" || fault?.code === "blank-line") return problems;
  }
  // Without its name line, a file of ours would name the pet after the format line.
  const isFormatLine = (line = ""): boolean => /^pelikone-format: \d+$/.test(line);
  const rest = lines.slice(FIELDS.length);
  if (isFormatLine(lines[4]) && rest.length > 0 && !rest.some(isFormatLine)) {
    problems.push({ code: "missing-line", message: "the name line is missing", line: 5, column: 1 });
  }
  return problems;
}

/** The values of five lines that have no problems. */
export function readFiveLines(lines: readonly string[]): Omit<Datfile, "onHoliday" | "otherLines"> {
  const [happiness = 0, food = 0, sleep = 0] = lines.slice(1, 4).map(parseValue);
  return {
    stamp: parseStamp(lines[0] ?? "") as Datfile["stamp"],
    happiness,
    food,
    sleep,
    name: lines[4] ?? "",
  };
}
