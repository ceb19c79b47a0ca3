import { printable } from "@pelikone/cli-kit";
import type { Result } from "./case.ts";
import { differenceLines, excerpt } from "./visible.ts";

const LAST_LINES = 5;

const lastLines = (text: string): string[] =>
  text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .slice(-LAST_LINES);

/** What went wrong and what the program was given, as lines that are safe to print. A case that did not fail has none. */
export function failureLines(result: Result): string[] {
  if (result.status !== "failed") return [];
  const { message, difference, hint, output = "", files, runs, input, zone, stderr } = result;
  return [
    message,
    ...(difference ? differenceLines(difference.expected, difference.actual) : []),
    ...(hint ? [`hint:     ${hint}`] : []),
    ...Object.entries(files).map(([name, text]) => `before:   ${name} held ${excerpt(text)}`),
    ...(runs.flat().length > 0 ? runs : []).map(
      (args) => `run with: ${args.map((word) => excerpt(word)).join(" ") || "no arguments"}`,
    ),
    ...(zone ? [`zone:     TZ=${zone}`] : []),
    ...(input ? [`input:    ${excerpt(input)}`] : []),
    ...lastLines(output).map((line) => `printed:  ${excerpt(line)}`),
    ...lastLines(stderr).map((line) => `stderr:   ${excerpt(line)}`),
  ].map(printable);
}
