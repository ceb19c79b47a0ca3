// A pseudo-terminal that loses nothing. The library's own wrapper drops what is unread when its child ends, and gives the
// terminal to that child alone, so only its call for opening one is used.
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { closeSync, constants, writeSync } from "node:fs";
import { open } from "node:fs/promises";
import { ReadStream } from "node:tty";
import { errorCode } from "@pelikone/cli-kit";

export interface TerminalLibrary {
  open(columns: number, rows: number): { master: number; slave: number; pty: string };
}

export interface PseudoTerminal {
  /** The program's end of it. */
  descriptor: number;
  path: string;
  press: (keys: string) => void;
  /** Waits until all that has been written to it has been heard. */
  drain: () => Promise<void>;
  close: () => void;
}

const LOADER = "@lydell/node-pty/requireBinary.js";
/** For a program that has stopped the terminal's output. */
const LONGEST_DRAIN_MS = 5000;
const RETRY_MS = 10;

export async function terminalLibrary(): Promise<TerminalLibrary> {
  const loader: { requireBinary(file: string): TerminalLibrary } = await import(LOADER);
  return loader.requireBinary("pty.node");
}

/** Keys that the program has no room for wait their turn. A blocking write would stop the checker itself. */
function keyboardOf(master: number, isOpen: () => boolean): (keys: string) => void {
  const waiting: Buffer[] = [];
  function flush(): void {
    for (let keys = waiting[0]; keys && isOpen(); keys = waiting[0]) {
      try {
        const rest = keys.subarray(writeSync(master, keys));
        if (rest.length > 0) waiting[0] = rest;
        else waiting.shift();
      } catch (error) {
        if (errorCode(error) === "EAGAIN") setTimeout(flush, RETRY_MS);
        return;
      }
    }
  }
  return (keys) => void (waiting.push(Buffer.from(keys)) === 1 && flush());
}

export async function openPseudoTerminal(
  library: TerminalLibrary,
  hear: (text: string) => void,
): Promise<PseudoTerminal> {
  const { master, slave, pty: path } = library.open(500, 24);
  // The library's descriptor does not block, and programs expect one that does.
  const theirs = await open(path, constants.O_RDWR | constants.O_NOCTTY).finally(() => closeSync(slave));
  const screen = new ReadStream(master).setEncoding("utf8").on("error", () => {});

  let awaited: { end: string; heard: string; done: (before: string) => void } | undefined;
  screen.on("data", (text: string) => {
    if (!awaited) return hear(text);
    awaited.heard += text;
    const { end, heard, done } = awaited;
    const at = heard.indexOf(end, heard.length - text.length - end.length);
    if (at >= 0) done(heard.slice(0, at) + heard.slice(at + end.length));
  });
  const drainNow = (): Promise<void> =>
    new Promise((drained) => {
      const end = `${randomInt(2 ** 47)}${randomInt(2 ** 47)}`;
      const giveUp = (): void => done(awaited?.heard ?? "");
      const timer = setTimeout(giveUp, LONGEST_DRAIN_MS);
      function done(heard: string): void {
        if (awaited?.end !== end) return;
        clearTimeout(timer);
        awaited = undefined;
        hear(heard);
        drained();
      }
      awaited = { end, heard: "", done };
      theirs.write(end).catch(giveUp);
    });
  let draining = Promise.resolve();

  // With no echo and no \r added, the screen holds what the program wrote.
  await once(spawn("/bin/sh", ["-c", "stty -echo -opost"], { stdio: [theirs.fd], env: {} }), "exit");
  return {
    descriptor: theirs.fd,
    path,
    press: keyboardOf(master, () => !screen.destroyed),
    drain() {
      draining = draining.then(drainNow);
      return draining;
    },
    close() {
      screen.destroy();
      theirs.close().catch(() => {});
    },
  };
}
