import { fstatSync } from "node:fs";

/** Asks the file system first, since opening a standard stream slows the start. */
export function isTerminal(stream: "stdin" | "stdout" | "stderr"): boolean {
  try {
    return (
      fstatSync({ stdin: 0, stdout: 1, stderr: 2 }[stream]).isCharacterDevice() && !!process[stream].isTTY
    );
  } catch {
    return false;
  }
}

/** The columns of the terminal on stdout; undefined through a pipe. */
export function terminalWidth(): number | undefined {
  return isTerminal("stdout") ? process.stdout.columns || 80 : undefined;
}

const COLOURS = { bold: 1, dim: 2, italic: 3, red: 31, green: 32, yellow: 33, cyan: 36 };

export type Colour = keyof typeof COLOURS;
export type Paint = (colour: Colour, text: string) => string;

export const noPaint: Paint = (_colour, text) => text;

/** Colours for stdout: none through a pipe, on a dumb terminal, or under NO_COLOR. */
export function stdoutPaint(): Paint {
  if (process.env.NO_COLOR || process.env.TERM === "dumb" || !isTerminal("stdout")) return noPaint;
  return (colour, text) => `\x1b[${COLOURS[colour]}m${text}\x1b[0m`;
}
