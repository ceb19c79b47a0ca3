// What a program may use besides time, and how to tell that it ran into one of these.
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ifPossible } from "@pelikone/cli-kit";

export interface Limits {
  /** In MiB, for all its processes together. */
  memory: number;
  /** Threads count too. */
  processes: number;
  /** In MiB, for each file that it writes. */
  fileSize: number;
}

export const DEFAULT_LIMITS: Limits = { memory: 1024, processes: 256, fileSize: 64 };
export const MIB: number = 2 ** 20;

/** What the common languages say when the system refuses them. */
const COMPLAINTS: [keyof Limits, RegExp][] = [
  ["fileSize", /File too large|File size limit exceeded|\bEFBIG\b/],
  [
    "processes",
    /fork.*unavailable|[Cc]annot fork|can't start new thread|unable to create native thread|BlockingIOError|spawn.* EAGAIN/,
  ],
  ["memory", /OutOfMemoryError|heap out of memory|^MemoryError|bad_alloc/m],
];

export function pastLimit(kind: keyof Limits, limits: Limits): string {
  const wordings: Record<keyof Limits, string> = {
    memory: `it used more memory than the limit of ${limits.memory} MiB`,
    processes: `it had more processes and threads than the limit of ${limits.processes}`,
    fileSize: `it wrote a file larger than the limit of ${limits.fileSize} MiB`,
  };
  return wordings[kind];
}

function holdsFileOf(folder: string, bytes: number): boolean {
  const sizeOf = (name: string): number | undefined => ifPossible(() => lstatSync(join(folder, name)).size);
  return ifPossible(() => readdirSync(folder))?.some((name) => sizeOf(name) === bytes) ?? false;
}

/** The limit that a failed program ran into, by what it said and by the files that it left. */
export function limitMet(said: string, folder: string, limits: Limits): keyof Limits | undefined {
  if (holdsFileOf(folder, limits.fileSize * MIB)) return "fileSize";
  return COMPLAINTS.find(([, complaint]) => complaint.test(said))?.[0];
}

/** Java sizes its heap and its threads by the machine, unless it is told of a smaller one. */
export function fittedTo({ memory }: Limits, [program = "", ...args]: string[]): string[] {
  const settings = [`-XX:MaxRAM=${memory}m`, "-XX:MaxRAMPercentage=70", "-XX:ActiveProcessorCount=1"];
  const [, compiler] = /(?:^|\/)java(c?)$/.exec(program) ?? [];
  if (compiler === undefined) return [program, ...args];
  return [program, ...settings.map((setting) => (compiler ? `-J${setting}` : setting)), ...args];
}
