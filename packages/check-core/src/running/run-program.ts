import type { Readable, Writable } from "node:stream";
import { afterItsSeconds } from "./activity.ts";
import { type Launch, startProgram } from "./start-program.ts";

export const MAX_OUTPUT_BYTES: number = 2 ** 20;
/** How long the pipes may stay open after the program, if a process that we cannot end holds them. */
const DRAIN_MS = 1000;

export interface Run {
  stdout: string;
  stderr: string;
  status: number;
  /** Why it did not end properly. */
  mishap: string | undefined;
  seconds: number;
}

/** Runs a program under limits on time and output. No process of it outlives the run. */
export async function runProgram(launch: Launch, input: string, seconds: number): Promise<Run> {
  const startedAt = performance.now();
  const { child, pid, end } = await startProgram(launch, ["pipe", "pipe", "pipe"]);
  const pipes = [child.stdout, child.stderr] as Readable[];
  let mishap: string | undefined;
  let bytes = 0;
  const stop = (why: string): void => {
    if (mishap === undefined) end();
    mishap ??= why;
  };
  const callOff = afterItsSeconds(pid, seconds, () => stop(`it did not end within ${seconds} s`));
  const chunks = pipes.map((pipe) => {
    const kept: Buffer[] = [];
    pipe.on("data", (chunk: Buffer) => {
      if (bytes <= MAX_OUTPUT_BYTES) kept.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_OUTPUT_BYTES) stop("it printed more than 1 MiB");
    });
    return kept;
  });
  // A program may end without reading its input.
  (child.stdin as Writable).on("error", () => {}).end(input);
  let drain: NodeJS.Timeout | undefined;
  child.on("exit", () => {
    callOff();
    drain = setTimeout(() => setImmediate(() => pipes.map((pipe) => pipe.destroy())), DRAIN_MS);
  });
  return new Promise((done) =>
    child.on("close", (status, signal) => {
      clearTimeout(drain);
      mishap ??= signal ? `it crashed with ${signal}` : undefined;
      const [stdout = "", stderr = ""] = chunks.map((kept) => Buffer.concat(kept).toString());
      done({ stdout, stderr, status: status ?? 1, mishap, seconds: (performance.now() - startedAt) / 1000 });
    }),
  );
}
