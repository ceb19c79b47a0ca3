import { printable } from "@pelikone/cli-kit";
import type { Result } from "./case.ts";
import { screenLines } from "./screens.ts";
import { differenceLines, excerpt, visible } from "./visible.ts";

const LAST_LINES = 5;

const lastLines = (text: string): string[] =>
  text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .slice(-LAST_LINES);

/** What went wrong and what the program was given, as lines that are safe to print. A case that did not fail has none. */
export function failureLines(result: Result): string[] {
  if (result.status !== "failed") return [];
  const { message, screens, hint, advice, output = "", files, runs, input, zone, stderr } = result;
  const difference = screens?.difference ?? result.difference;
  return [
    ...message.split("\n"),
    ...(screens ? screenLines(screens) : []),
    ...(difference ? differenceLines(difference.expected, difference.actual) : []),
    ...[hint, ...(advice?.trim().split("\n") ?? [])].flatMap((line) => (line ? `hint:     ${line}` : [])),
    ...Object.entries(files).map(([name, text]) => `before:   ${name} held ${excerpt(text)}`),
    ...(runs.flat().length > 0 ? runs : []).map(
      (args) => `run with: ${args.map((word) => excerpt(word)).join(" ") || "no arguments"}`,
    ),
    ...(zone ? [`zone:     TZ=${zone}`] : []),
    ...(input && !screens ? [`input:    ${excerpt(input)}`] : []),
    ...lastLines(screens ? "" : output).map((line) => `printed:  ${excerpt(line)}`),
    ...stderr
      .split("\n")
      .flatMap((line) => (line.trim() ? `stderr:   ${visible(line.replaceAll("\t", "  ").trimEnd())}` : [])),
  ].map(printable);
}
