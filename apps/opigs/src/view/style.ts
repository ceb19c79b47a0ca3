import { isTerminal, stdoutPaint } from "@pelikone/cli-kit";
import type { Style } from "./words.ts";

export function stdoutStyle(): Style {
  return { paint: stdoutPaint(), bars: isTerminal("stdout") };
}
