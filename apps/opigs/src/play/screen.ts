import { isTerminal, lineReader, printable, type ReadLine, write } from "@pelikone/cli-kit";
import { stdoutStyle } from "../view/style.ts";
import type { Style } from "../view/words.ts";

/** Where a game is shown and answered. */
export interface Screen {
  readonly style: Style;
  show(lines: string[]): void;
  /** undefined at the end of input. */
  ask(prompt: string): Promise<string | undefined>;
  pause(milliseconds: number): Promise<void>;
}

export function standardScreen(fast: boolean): Screen {
  const style = stdoutStyle();
  const paced = !fast && isTerminal("stdout");
  const echoed = isTerminal("stdin") && isTerminal("stdout");
  let readLine: ReadLine | undefined;
  return {
    style,
    show: (lines) => write(lines.map((line) => `${line}\n`).join("")),
    async ask(prompt) {
      write(prompt);
      readLine ??= lineReader();
      const answer = await readLine();
      // A transcript through a pipe reads as it would on a terminal.
      if (answer === undefined || !echoed) write(`${printable(answer ?? "")}\n`);
      return answer?.trim();
    },
    pause: async (milliseconds) =>
      paced ? new Promise((done) => setTimeout(done, milliseconds)) : undefined,
  };
}

/** A path as people type or paste it: a terminal adds quotes to a dropped file. */
export function typedPath(answer: string): string {
  return answer.replace(/^(["'])(.+)\1$/, "$2");
}
