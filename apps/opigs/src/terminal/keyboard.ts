import { beforeLeaving, ifPossible, lineReader, type ReadLine } from "@pelikone/cli-kit";

const SIGNAL_KEYS: Record<number, NodeJS.Signals> = { 3: "SIGINT", 26: "SIGTSTP" };

/** A terminal's input: whole lines at a prompt, and single keys, which are no answer, while the game is talking. */
export class Keyboard {
  /** Whether a key has been pressed since this was last cleared. */
  wasPressed = false;
  private readonly chunks: (Buffer | undefined)[] = [];
  private readonly nextLine: ReadLine;
  private wake: (() => void) | undefined;

  constructor() {
    const { stdin } = process;
    const arrive = (chunk?: Buffer): void => {
      if (chunk && stdin.isRaw) this.pressed(chunk);
      else this.chunks.push(chunk);
      this.wake?.();
    };
    stdin
      .on("data", arrive)
      .on("end", arrive)
      .on("error", () => arrive());
    beforeLeaving(() => this.listenForKeys(false));
    this.nextLine = lineReader(async () => {
      while (this.chunks.length === 0) await this.wait();
      return this.chunks.shift();
    });
  }

  listenForKeys(on: boolean): void {
    ifPossible(() => process.stdin.isRaw !== on && process.stdin.setRawMode(on));
  }

  /** Waits for any input, or at most this long. */
  wait(milliseconds?: number): Promise<void> {
    return new Promise((done) => {
      const timer = milliseconds === undefined ? undefined : setTimeout(done, milliseconds);
      this.wake = () => {
        clearTimeout(timer);
        done();
      };
      if (this.chunks.includes(undefined) && milliseconds === undefined) done();
    });
  }

  readLine(): Promise<string | undefined> {
    return this.nextLine();
  }

  private pressed(chunk: Buffer): void {
    this.wasPressed = true;
    // Raw mode turns Ctrl-C and Ctrl-Z into keys, so they are sent on to the whole job, as the terminal would.
    for (const signal of Array.from(chunk, (byte) => SIGNAL_KEYS[byte])) {
      if (!signal) continue;
      this.listenForKeys(false);
      ifPossible(() => process.kill(process.platform === "win32" ? process.pid : 0, signal));
    }
  }
}
