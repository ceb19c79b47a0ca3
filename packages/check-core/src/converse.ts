// A dialogue as a person has it: each line is typed only when its prompt is on the screen.
import { stripVTControlCharacters } from "node:util";
import type { Failure, Turn } from "./case.ts";
import type { Terminal } from "./running/terminal.ts";
import { excerpt } from "./visible.ts";

/** The exact text is judged elsewhere. Here it only has to be recognised, among echoes, colours and stderr. */
const squashed = (text: string): string => stripVTControlCharacters(text).replace(/\s+/g, "").toLowerCase();

/**
 * Judges the order of prompts and answers. `piped` is what the program printed through pipes: a line that it words in
 * its own way, as a tolerance or a pattern allows, is not waited for. A program that has done nothing for `quiet` seconds is
 * taken to wait for input.
 */
export async function converse(
  terminal: Terminal,
  turns: Turn[],
  piped: string | undefined,
  quiet: number,
): Promise<Failure | undefined> {
  const known = piped === undefined ? undefined : squashed(piped);
  let seen = 0;
  for (const [index, { prompt, line }] of turns.entries()) {
    const awaited = prompt
      .split("\n")
      .filter((text) => squashed(text) !== "" && (known?.includes(squashed(text)) ?? true));
    const hasAppeared = (): boolean => {
      const screen = squashed(terminal.screen);
      for (let text = awaited[0]; text !== undefined; text = awaited[0]) {
        const at = screen.indexOf(squashed(text), seen);
        if (at < 0) return false;
        seen = at + squashed(text).length;
        awaited.shift();
      }
      return true;
    };
    if (line === undefined) terminal.endInput();
    if (await terminal.until(hasAppeared, line === undefined ? undefined : quiet)) {
      if (line !== undefined) terminal.type(line);
      continue;
    }
    const missing = excerpt(awaited[0] ?? "");
    const absent = { message: `on a terminal, it did not print ${missing}`, output: terminal.screen };
    if (terminal.ending || line === undefined) return absent;

    const before = terminal.screen;
    terminal.type(line);
    // A program that stays silent even now, or speaks only as it ends, keeps its input or output in a buffer.
    const speaksAtEnd = before === "" && index === turns.length - 2;
    if (speaksAtEnd || !(await terminal.until(hasAppeared, quiet))) return undefined;
    return {
      message: `it waited for input line ${index + 1} before it printed ${missing}`,
      hint: "print the prompt first, and then read the answer",
    };
  }
  return undefined;
}
