import { randomUUID } from "node:crypto";
import { beforeLeaving } from "@pelikone/cli-kit";
import { environmentIn } from "./command.ts";
import { endProcesses, RUN_MARK } from "./end-processes.ts";
import { type Launch, MAX_OUTPUT_BYTES } from "./run-program.ts";

/** A program on a pseudo-terminal. Its stdout and stderr are one screen, as a person sees them. */
export interface Terminal {
  screen: string;
  /** The exit status, once it has ended. */
  status: number | undefined;
  /** Waits until `isDone` holds, the program ends or the time is up. It gives what `isDone` then says. */
  until: (isDone: () => boolean, seconds: number) => Promise<boolean>;
  type: (line: string) => void;
  endInput: () => void;
}

export type OnTerminal = <T>(launch: Launch, talk: (terminal: Terminal) => Promise<T>) => Promise<T>;

// With no echo and no \r added, the screen holds what the program wrote. The dot says that this is in force.
const PREPARE = 'stty -echo -opost; printf .; exec "$@"';
const PREPARE_SECONDS = 30;

/** Whether a terminal takes this as a plain line: it has a length limit, and control characters are its commands. */
export const canBeTyped = (line: string): boolean =>
  Buffer.byteLength(line) < 1000 && !/[^\P{Cc}\t]/u.test(line);

/** Undefined where no terminal can be had. */
export async function terminals(): Promise<OnTerminal | undefined> {
  const pty =
    process.platform === "win32" ? undefined : await import("@lydell/node-pty").catch(() => undefined);
  if (!pty) return undefined;

  const onTerminal: OnTerminal = async ({ command, args, folder, zone }, talk) => {
    const mark = randomUUID();
    const env = {
      ...environmentIn(folder, command, zone),
      [RUN_MARK]: mark,
      NO_COLOR: "1",
      PYTHONUNBUFFERED: "1",
    };
    const child = pty.spawn("/bin/sh", ["-c", PREPARE, "sh", ...command.words, ...args], {
      cwd: folder,
      env,
      name: "dumb",
      cols: 500,
    });
    const end = (): void => endProcesses(child.pid, mark);
    const callOff = beforeLeaving(end);
    let changed = (): void => {};
    const send = (keys: string): void => {
      if (terminal.status === undefined) child.write(keys);
    };
    const terminal: Terminal = {
      screen: "",
      status: undefined,
      type: (line) => send(`${line}\n`),
      // Python 2's read-ahead needs Ctrl-D twice.
      endInput: () => send("\x04\x04"),
      until: (isDone, seconds) =>
        new Promise((done) => {
          const finish = (): void => {
            clearTimeout(timer);
            changed = () => {};
            done(isDone());
          };
          const timer = setTimeout(finish, seconds * 1000);
          changed = () => (isDone() || terminal.status !== undefined ? finish() : undefined);
          changed();
        }),
    };
    child.onData((text) => {
      if (terminal.screen.length > MAX_OUTPUT_BYTES) return end();
      terminal.screen += text;
      changed();
    });
    child.onExit(({ exitCode, signal }) => {
      terminal.status = signal ? 128 + signal : exitCode;
      changed();
    });
    try {
      await terminal.until(() => terminal.screen !== "", PREPARE_SECONDS);
      terminal.screen = terminal.screen.slice(1);
      return await talk(terminal);
    } finally {
      end();
      callOff();
    }
  };
  const probe = { command: { words: ["true"], home: "." }, args: [], folder: "/" };
  const works = await onTerminal(probe, (terminal) =>
    terminal.until(() => terminal.status === 0, PREPARE_SECONDS),
  ).catch(() => false);
  return works ? onTerminal : undefined;
}
