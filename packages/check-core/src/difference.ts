import type { Failure } from "./case.ts";

/** Lines with their endings; the last may have none. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function classicCause(expected: string, actual: string): string | undefined {
  if (actual.includes("\r"))
    return "a line ends in \\r\\n (CRLF), or holds a \\r; end each line with \\n alone";
  if (`${actual}\n` === expected) return "the last newline is missing; the last line ends in \\n too";
  if (actual.includes("\x1b")) return "the line holds a colour code; print it as plain text";
  if (actual.startsWith("\ufeff")) return "the text starts with a byte order mark; leave it out";
  if (actual !== "" && actual.replace(/\s/g, "") === expected.replace(/\s/g, ""))
    return "only the spacing differs";
  return undefined;
}

export function lineFailure(message: string, expected: string, actual = ""): Failure {
  const hint = classicCause(expected, actual);
  return { message, difference: { expected, actual }, ...(hint && { hint }) };
}

/** The first line at which two texts part. */
export function firstDifference(place: string, expected: string, actual: string): Failure | undefined {
  const [wanted, found] = [linesOf(expected), linesOf(actual)];
  const index = [...wanted, ""].findIndex((line, at) => line !== (found[at] ?? ""));
  return index < 0
    ? undefined
    : lineFailure(`${place} differs at line ${index + 1}`, wanted[index] ?? "", found[index]);
}
