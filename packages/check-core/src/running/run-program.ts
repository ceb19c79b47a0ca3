import { once } from "node:events";
import type { Launch } from "./command.ts";
import type { Ending } from "./ending.ts";
import { startProgram } from "./start-program.ts";
import { afterItsSeconds } from "./stopwatch.ts";
import { streamsWith } from "./streams.ts";
import { tooSlow } from "./watchdog.ts";

export const MAX_OUTPUT_BYTES: number = 2 ** 20;
export const TOO_MUCH_OUTPUT = "it printed more than 1 MiB";
/** How long the pipes may stay open after the program, if a process that we cannot end holds them. */
const DRAIN_MS = 1000;

export interface Run extends Ending {
  stdout: string;
  stderr: string;
  seconds: number;
}

/** Runs a program through pipes, under its limits. No process of it outlives the run. */
export async function runProgram(launch: Launch, input: string | Uint8Array): Promise<Run> {
  const startedAt = performance.now();
  const streams = streamsWith(input);
  const { child, pid, end, ending } = await startProgram(launch, streams).catch((error: unknown) => {
    for (const pipe of streams.takeOver(undefined)) pipe.destroy();
    throw error;
  });
  const pipes = streams.takeOver(child);
  let bytes = 0;
  const callOff = afterItsSeconds(pid, launch.seconds, () => end(tooSlow(launch.seconds)));
  const chunks = pipes.map((pipe) => {
    const kept: Buffer[] = [];
    pipe.on("data", (chunk: Buffer) => {
      if (bytes <= MAX_OUTPUT_BYTES) kept.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_OUTPUT_BYTES) end(TOO_MUCH_OUTPUT);
    });
    return kept;
  });
  let drain: NodeJS.Timeout | undefined;
  child.on("exit", () => {
    callOff();
    drain = setTimeout(
      () => setImmediate(() => [...pipes, ...child.stdio].map((pipe) => pipe?.destroy())),
      DRAIN_MS,
    );
  });
  await Promise.all([child, ...pipes].map((each) => once(each, "close")));
  clearTimeout(drain);
  const [stdout = "", stderr = ""] = chunks.map((kept) => Buffer.concat(kept).toString());
  const { status, mishap = bytes > MAX_OUTPUT_BYTES ? TOO_MUCH_OUTPUT : undefined } = ending(stderr);
  return { stdout, stderr, status, mishap, seconds: (performance.now() - startedAt) / 1000 };
}
