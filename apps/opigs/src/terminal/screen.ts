import { setImmediate, setTimeout } from "node:timers/promises";
import { isTerminal, lineReader, printable, type ReadLine, stdoutPaint, write } from "@pelikone/cli-kit";
import type { Language, Line } from "@pelikone/opigs-game";
import { WORDS } from "../words.ts";
import { Keyboard } from "./keyboard.ts";
import { printRows, rowsOf } from "./layout.ts";

/** Signals are heard only when the program waits, so it waits for an instant this often. */
const BREATH_MS = 50;

/** Where a game is shown and answered. On a terminal it pauses, and stops when a screenful is unread. */
export class Screen {
  readonly isTerminal = isTerminal("stdout");
  language: Language = "en";
  private readonly paced: boolean;
  private readonly attended: boolean;
  private readonly keyboard: Keyboard | undefined;
  private readLine: ReadLine | undefined;
  private unreadRows = 0;
  private nextBreath = 0;

  constructor(fast: boolean, attended: boolean) {
    this.paced = !fast && this.isTerminal;
    this.attended = attended;
    this.keyboard = this.paced && isTerminal("stdin") ? new Keyboard() : undefined;
  }

  async show(lines: Line[], pause = 0): Promise<void> {
    const { keyboard } = this;
    const { more } = WORDS[this.language];
    const rows = lines.flatMap(rowsOf);
    keyboard?.listenForKeys(true);
    // An automatic game runs on by itself, until a key shows that somebody is there.
    while (keyboard && (this.attended || keyboard.wasPressed) && rows.length > this.rowsFree()) {
      if (this.unreadRows === 0) printRows(rows.splice(0, this.rowsFree()));
      write(stdoutPaint()("dim", more));
      await keyboard.wait();
      write(`\r${" ".repeat(more.length)}\r`);
      this.unreadRows = 0;
    }
    printRows(rows);
    this.unreadRows += rows.length;
    if (this.paced && pause > 0 && !keyboard?.wasPressed)
      await (keyboard ? keyboard.wait(pause) : setTimeout(pause));
    else if (Date.now() >= this.nextBreath) this.nextBreath = (await setImmediate(Date.now())) + BREATH_MS;
  }

  /** undefined at the end of input. */
  async ask(prompt: string): Promise<string | undefined> {
    // Before the prompt shows, or a quick answer would be taken for a key that skips.
    this.keyboard?.listenForKeys(false);
    write(`${rowsOf({ text: prompt.trimEnd() }).join("\n")} `);
    this.readLine ??= this.keyboard ? this.keyboard.readLine.bind(this.keyboard) : lineReader();
    const answer = await this.readLine();
    // A transcript through a pipe reads as it would on a terminal.
    if (answer === undefined || !this.isTerminal || !isTerminal("stdin"))
      write(`${printable(answer ?? "")}\n`);
    this.unreadRows = 0;
    if (this.keyboard) this.keyboard.wasPressed = false;
    return answer?.trim();
  }

  /** The last row is for the prompt. */
  private rowsFree(): number {
    return Math.max(4, process.stdout.rows || 24) - 1 - this.unreadRows;
  }
}
