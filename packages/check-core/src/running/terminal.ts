import { constants } from "node:os";
import { activityOf, afterItsSeconds } from "./activity.ts";
import { openPseudoTerminal, type PseudoTerminal } from "./pseudo-terminal.ts";
import { MAX_OUTPUT_BYTES } from "./run-program.ts";
import { type Launch, type Started, startProgram } from "./start-program.ts";

export type OnTerminal = <T>(launch: Launch, talk: (terminal: Terminal) => Promise<T>) => Promise<T>;

const LOOK_MS = 10;
const SETTINGS = { NO_COLOR: "1", PYTHONUNBUFFERED: "1" };

/** Whether a terminal takes this as a plain line: it has a length limit, and control characters are its commands. */
export const canBeTyped = (line: string): boolean =>
  Buffer.byteLength(line) < 1000 && !/[^\P{Cc}\t]/u.test(line);

/** A program on a pseudo-terminal. Its stdout and stderr are one screen, as a person sees them. */
export class Terminal {
  screen = "";
  /** The exit status, once it has ended and all that it wrote is on the screen. */
  status: number | undefined;
  signal: string | null = null;
  private device!: PseudoTerminal;
  private program!: Started;
  private turnsWhenTyped = -1;
  private changed = (): void => {};
  /** Hears each new piece of the screen. */
  listener: ((text: string) => void) | undefined;

  hear(text: string): void {
    if (this.screen.length > MAX_OUTPUT_BYTES) this.program.end();
    else {
      this.screen += text;
      this.listener?.(text);
    }
    this.changed();
  }

  async start(launch: Launch, device: PseudoTerminal): Promise<void> {
    const { descriptor } = device;
    this.device = device;
    this.program = await startProgram(launch, [descriptor, descriptor, descriptor], SETTINGS);
    this.program.child.on("exit", async (status, signal) => {
      await device.drain();
      this.signal = signal;
      this.status = signal ? 128 + constants.signals[signal] : (status ?? 1);
      this.changed();
    });
  }

  get isReading(): boolean {
    return activityOf(this.program.pid).state !== "busy";
  }

  end(): void {
    if (this.program?.child.exitCode === null) this.program.end();
  }

  type(line: string): void {
    this.press(`${line}\n`);
  }

  endInput(): void {
    // Python 2's read-ahead needs Ctrl-D twice.
    this.press("\x04\x04");
  }

  /**
   * Waits until `isDone` holds, the program ends or the time is up, and gives what `isDone` then says. With `quiet`, it
   * also stops when the program waits for input: it is seen to, or it has done nothing for that many seconds.
   */
  async until(isDone: () => boolean, seconds: number, quiet?: number): Promise<boolean> {
    if (isDone() || this.status !== undefined) return isDone();
    const stops: (() => void)[] = [];
    await new Promise<void>((done) => {
      this.changed = () => (isDone() || this.status !== undefined ? done() : undefined);
      stops.push(afterItsSeconds(this.program.pid, seconds, done));
      if (quiet !== undefined) stops.push(this.whenWaiting(quiet, done));
    });
    this.changed = () => {};
    for (const stop of stops) stop();
    if (!isDone() && this.status === undefined) await this.device.drain();
    return isDone();
  }

  private press(keys: string): void {
    if (this.status !== undefined) return;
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
  const library =
    process.platform === "win32" ? undefined : await import("@lydell/node-pty").catch(() => undefined);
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
      terminal.end();
      device.close();
    }
  };
}
