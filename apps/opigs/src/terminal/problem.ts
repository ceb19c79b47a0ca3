import { type Paint, printable } from "@pelikone/cli-kit";
import type { Problem } from "@pelikone/opigs-game";
import { widthOf } from "./layout.ts";

/** How much of a long line is shown on each side of the caret. */
const CONTEXT = 80;

export function problemLines(
  file: string,
  { severity, line, column, lineText, message, hint }: Problem,
  paint: Paint,
): string[] {
  const colour = severity === "error" ? "red" : "yellow";
  const characters = Array.from(printable(lineText));
  const from = Math.max(0, column - 1 - CONTEXT);
  const before = (from > 0 ? "..." : "") + characters.slice(from, column - 1).join("");
  const after =
    characters.slice(column - 1, column + CONTEXT).join("") +
    (characters.length > column + CONTEXT ? "..." : "");
  return [
    `${printable(file)}:${line}:${column}: ${paint(colour, severity)}: ${printable(message)}`,
    `  ${line} | ${before}${after}`,
    `  ${" ".repeat(String(line).length)} | ${" ".repeat(widthOf(before))}${paint(colour, "^")}`,
    `  hint: ${printable(hint)}`,
  ];
}
