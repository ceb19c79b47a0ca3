// A pseudo-terminal that loses nothing. The library drops what is unread when its child ends, so that child only keeps
// the terminal open, and programs are started on it separately.
import { randomInt } from "node:crypto";
import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { beforeLeaving, ifPossible } from "@pelikone/cli-kit";
import { openTerminals } from "./start-program.ts";

type Library = typeof import("@lydell/node-pty");

export interface PseudoTerminal {
  /** The program's end of it. */
  descriptor: number;
  press: (keys: string) => void;
  /** Waits until all that has been written to it has been heard. */
  drain: () => Promise<void>;
  close: () => void;
}

// With no echo and no \r added, the screen holds what the program wrote. The terminal's name says that this is in force.
const KEEP_OPEN = "stty -echo -opost; tty; exec sleep 100000";
/** For a program that has stopped the terminal's output. */
const LONGEST_DRAIN_MS = 30_000;

export async function openPseudoTerminal(
  library: Library,
  hear: (text: string) => void,
): Promise<PseudoTerminal> {
  const env = { PATH: "/usr/bin:/bin" };
  const keeper = library.spawn("/bin/sh", ["-c", KEEP_OPEN], { cwd: "/", env, name: "dumb", cols: 500 });
  const ours = keeper as typeof keeper & NodeJS.EventEmitter & { fd: number };
  openTerminals.add(ours);
  let isOpen = true;
  const callOff = beforeLeaving(() => keeper.kill("SIGKILL"));
  const closed = new Promise<void>((done) =>
    keeper.onExit(() => {
      isOpen = false;
      callOff();
      done();
    }),
  );
  // Its number is free again as soon as the library has closed it, which is before it tells of the exit.
  ours.on("close", () => openTerminals.delete(ours));

  let awaited: { end: string; heard: string; done: (before: string) => void } | undefined;
  keeper.onData((text) => {
    if (!awaited) return hear(text);
    awaited.heard += text;
    const { end, heard, done } = awaited;
    const at = heard.indexOf(end, heard.length - text.length - end.length);
    if (at < 0) return;
    awaited = undefined;
    done(heard.slice(0, at) + heard.slice(at + end.length));
  });
  const heardUntil = (end: string): Promise<string> =>
    new Promise((done) => {
      const timer = setTimeout(() => finish(awaited?.heard ?? ""), LONGEST_DRAIN_MS);
      const finish = (heard: string): void => {
        clearTimeout(timer);
        awaited = undefined;
        done(heard);
      };
      awaited = { end, heard: "", done: finish };
      closed.then(() => finish(""));
    });

  const stop = (): void => void (isOpen && ifPossible(() => keeper.kill("SIGKILL")));
  const theirs = await open(await heardUntil("\n"), constants.O_RDWR | constants.O_NOCTTY).catch(
    (error: unknown) => {
      stop();
      throw error;
    },
  );
  let draining = Promise.resolve();
  async function drainNow(): Promise<void> {
    const marker = `${randomInt(2 ** 47)}${randomInt(2 ** 47)}`;
    const heard = heardUntil(marker);
    theirs.write(marker).catch(() => {});
    hear(await heard);
  }
  return {
    descriptor: theirs.fd,
    press: (keys) => void (isOpen && keeper.write(keys)),
    drain() {
      draining = draining.then(drainNow);
      return draining;
    },
    close() {
      stop();
      theirs.close().catch(() => {});
    },
  };
}
