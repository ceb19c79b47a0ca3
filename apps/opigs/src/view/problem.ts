import type { Place } from "@pelikone/adventure-parser";
import { type Paint, printable } from "@pelikone/cli-kit";
import { widthOf } from "./words.ts";

export interface Problem extends Place {
  severity: "error" | "warning";
  code: string;
  message: string;
  hint: string;
}

/** How much of a long line is shown on each side of the caret. */
const CONTEXT = 80;

export function problemLines(file: string, problem: Problem, paint: Paint): string[] {
  const { severity, line, column, lineText, message, hint } = problem;
  const colour = severity === "error" ? "red" : "yellow";
  const characters = Array.from(printable(lineText));
  const from = Math.max(0, column - 1 - CONTEXT);
  const before = (from > 0 ? "..." : "") + characters.slice(from, column - 1).join("");
  const after =
    characters.slice(column - 1, column + CONTEXT).join("") +
    (characters.length > column + CONTEXT ? "..." : "");
  const gutter = " ".repeat(String(line).length);
  return [
    `${printable(file)}:${line}:${column}: ${paint(colour, severity)}: ${printable(message)}`,
    `  ${line} | ${before}${after}`,
    `  ${gutter} | ${" ".repeat(widthOf(before))}${paint(colour, "^")}`,
    `  hint: ${printable(hint)}`,
  ];
}
