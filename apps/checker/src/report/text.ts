import { type Paint, printable } from "@pelikone/cli-kit";
import { countsOf, type Result } from "./result.ts";
import { differenceLines, excerpt } from "./visible.ts";

const STDERR_LINES = 5;
const MARKS = { passed: ["green", "ok  "], failed: ["red", "FAIL"], skipped: ["yellow", "skip"] } as const;

/** What went wrong, what the program was given, and how to see it again. */
export function failureLines(result: Result & { status: "failed" }): string[] {
  const { message, difference, hint, files, runs, input, stderr, repeat } = result;
  const lastErrors = stderr
    .split("\n")
    .filter((line) => line.trim() !== "")
    .slice(-STDERR_LINES);
  return [
    message,
    ...(difference ? differenceLines(difference.expected, difference.actual) : []),
    ...(hint ? [`hint:     ${hint}`] : []),
    ...Object.entries(files).map(([name, text]) => `before:   ${name} held ${excerpt(text)}`),
    ...(runs.flat().length > 0 ? runs : []).map(
      (args) => `run with: ${args.map((word) => excerpt(word)).join(" ") || "no arguments"}`,
    ),
    ...(input ? [`input:    ${excerpt(input)}`] : []),
    ...lastErrors.map((line) => `stderr:   ${excerpt(line)}`),
    `repeat:   ${repeat}`,
  ].map(printable);
}

export function resultLines(result: Result, paint: Paint): string[] {
  const [colour, mark] = MARKS[result.status];
  const details = result.status === "failed" ? failureLines(result) : [];
  return [
    `${paint(colour, mark)} ${result.name}: ${result.about}`,
    ...details.map((line) => `       ${line}`),
  ];
}

export function closingLine(results: Result[]): string {
  const { passed, failed, skipped } = countsOf(results);
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
