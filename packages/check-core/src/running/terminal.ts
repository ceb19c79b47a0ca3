import { once } from "node:events";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { activityOf } from "./activity.ts";
import type { Launch } from "./command.ts";
import type { Ending } from "./ending.ts";
import { openPseudoTerminal, type PseudoTerminal, terminalLibrary } from "./pseudo-terminal.ts";
import { MAX_OUTPUT_BYTES, TOO_MUCH_OUTPUT } from "./run-program.ts";
import { type Started, startProgram } from "./start-program.ts";
import { afterItsSeconds } from "./stopwatch.ts";
import { tooSlow } from "./watchdog.ts";

export type OnTerminal = <T>(launch: Launch, talk: (terminal: Terminal) => Promise<T>) => Promise<T>;

const LOOK_MS = 10;
/** Telling that a program waits for input takes time that is not the program's. */
const SECONDS_FOR_A_WAIT = 1;

/** Whether a terminal takes this as a plain line: it has a length limit, and control characters are its commands. */
export const canBeTyped = (line: string): boolean =>
  Buffer.byteLength(line) < 1000 && !/[^\P{Cc}\t]/u.test(line);

/** A program on a pseudo-terminal. Its stdout and stderr are one screen, as a person sees them. */
export class Terminal {
  screen = "";
  /** Set once it has ended and all that it wrote is on the screen. */
  ending: Ending | undefined;
  /** Hears each new piece of the screen. */
  listener: ((text: string) => void) | undefined;
  private device!: PseudoTerminal;
  private program!: Started;
  private seconds = 0;
  private over: Promise<void> = Promise.resolve();
  private turnsWhenTyped = -1;
  private changed = (): void => {};

  hear(text: string): void {
    if (this.screen.length > MAX_OUTPUT_BYTES) this.program.end(TOO_MUCH_OUTPUT);
    else {
      this.screen += text;
      this.listener?.(text);
    }
    this.changed();
  }

  async start(launch: Launch, device: PseudoTerminal): Promise<void> {
    this.device = device;
    this.seconds = launch.seconds;
    this.program = await startProgram(launch, device);
    const { child } = this.program;
    const report = child.stdio[3] as Readable | null;
    this.over = once(child, "exit").then(async () => {
      await Promise.all([device.drain(), report && finished(report, { writable: false })]);
      this.ending = this.program.ending(this.screen);
    });
    // Whoever waits for it hears of a failure.
    this.over.catch(() => {});
  }

  get isReading(): boolean {
    return activityOf(this.program.pid).state !== "busy";
  }

  /** Ends the program, and waits until it is gone. */
  async end(fault?: string): Promise<void> {
    this.program?.end(fault);
    await this.over;
  }

  type(line: string): void {
    this.press(`${line}\n`);
  }

  endInput(): void {
    // Python 2's read-ahead needs Ctrl-D twice.
    this.press("\x04\x04");
  }

  /**
   * Waits until `isDone` holds or the program ends, and gives what `isDone` then says. With `quiet`, it also stops when
   * the program waits for input: it is seen to, or it has done nothing for that many seconds. A program that lets its
   * timeout pass is ended, after `onLate` has had a look at it.
   */
  async until(isDone: () => boolean, quiet?: number, onLate?: () => void): Promise<boolean> {
    if (isDone() || this.ending) return isDone();
    this.program.extend(SECONDS_FOR_A_WAIT);
    const callOffs: (() => void)[] = [];
    const isLate = await new Promise<boolean>((done, fail) => {
      this.changed = () => (isDone() ? done(false) : undefined);
      this.over.then(() => done(false), fail);
      callOffs.push(afterItsSeconds(this.program.pid, this.seconds, () => done(true)));
      if (quiet !== undefined)
        callOffs.push(this.whenWaiting(Math.min(quiet, 0.9 * this.seconds), () => done(false)));
    }).finally(() => {
      this.changed = () => {};
      for (const callOff of callOffs) callOff();
    });
    if (!isDone() && !this.ending) await this.device.drain();
    if (isDone() || !isLate) return isDone();
    onLate?.();
    await this.end(tooSlow(this.seconds));
    return false;
  }

  private press(keys: string): void {
    if (this.ending) return;
    const { state, turns } = activityOf(this.program.pid);
    this.turnsWhenTyped = state === "reading" ? turns : -1;
    this.device.press(keys);
  }

  private whenWaiting(quiet: number, tell: () => void): () => void {
    let [shown, since, before] = [this.screen.length, performance.now(), -1];
    const timer = setInterval(() => {
      const { exitCode, signalCode } = this.program.child;
      const { state, turns } = activityOf(this.program.pid);
      const isOver = exitCode !== null || signalCode !== null;
      // A program that has not woken since the last line still waits for that one.
      if (state === "busy" || isOver || shown !== this.screen.length || turns === this.turnsWhenTyped)
        [shown, since] = [this.screen.length, performance.now()];
      // Its threads are looked at one by one, so two looks must agree.
      else if ((state === "reading" && turns === before) || performance.now() - since > 1000 * quiet) tell();
      before = turns;
    }, LOOK_MS);
    return () => clearInterval(timer);
  }
}

/** Undefined where no terminal can be had. */
export async function terminals(): Promise<OnTerminal | undefined> {
  const library = process.platform === "win32" ? undefined : await terminalLibrary().catch(() => undefined);
  const probe = library && (await openPseudoTerminal(library, () => {}).catch(() => undefined));
  if (!library || !probe) return undefined;
  probe.close();
  return async (launch, talk) => {
    const terminal = new Terminal();
    const device = await openPseudoTerminal(library, (text) => terminal.hear(text));
    try {
      await terminal.start(launch, device);
      return await talk(terminal);
    } finally {
      await terminal.end().finally(device.close);
    }
  };
}
