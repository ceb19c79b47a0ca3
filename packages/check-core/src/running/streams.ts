// The three streams of a program that has no terminal. Node's own pipes are sockets, which Linux cannot open again as
// /dev/stdin or /dev/stdout. So there the input is a file, and the outputs are named pipes.
import { type ChildProcess, execFileSync } from "node:child_process";
import { chmodSync, closeSync, constants, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { tryTo } from "../check-error.ts";
import { FOLDER_PREFIX } from "./temporary-folder.ts";

export interface Streams {
  readonly given: readonly (number | "pipe")[];
  /** Call it once, with the child or without. It gives our ends of stdout and stderr. */
  takeOver(child: ChildProcess | undefined): Readable[];
}

type Pipe = [reading: number, writing: number];

/** Making them takes a process, so several are made at once. */
const PIPES_AT_ONCE = 16;
const sparePipes: Pipe[] = [];

/** What is opened in the folder stays open without it. */
function inPassingFolder<Result>(work: (folder: string) => Result): Result {
  return tryTo("make a program's streams", () => {
    const folder = mkdtempSync(join(tmpdir(), FOLDER_PREFIX));
    try {
      return work(folder);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}

function newPipe(): Pipe {
  if (sparePipes.length === 0)
    inPassingFolder((folder) => {
      const paths = Array.from({ length: PIPES_AT_ONCE }, (_, number) => join(folder, String(number)));
      // The program may run as another user.
      execFileSync("mkfifo", ["-m", "622", ...paths], { env: { PATH: `${process.env.PATH}:/usr/bin:/bin` } });
      for (const path of paths)
        sparePipes.push([openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), openSync(path, "w")]);
    });
  return sparePipes.pop() as Pipe;
}

function fileOf(input: string | Uint8Array): number {
  return inPassingFolder((folder) => {
    const path = join(folder, "input");
    writeFileSync(path, input);
    chmodSync(path, 0o444);
    return openSync(path, "r");
  });
}

export function streamsWith(input: string | Uint8Array): Streams {
  if (process.platform !== "linux")
    return {
      given: ["pipe", "pipe", "pipe"],
      takeOver(child) {
        // A program may end without reading its input.
        (child?.stdin as Writable | undefined)?.on("error", () => {}).end(input);
        return child ? ([child.stdout, child.stderr] as Readable[]) : [];
      },
    };
  const pipes = [newPipe(), newPipe()];
  const given = [fileOf(input), ...pipes.map(([, writing]) => writing)];
  return {
    given,
    takeOver() {
      for (const descriptor of given) closeSync(descriptor);
      return pipes.map(([fd]) => new Socket({ fd, readable: true, writable: false }));
    },
  };
}
