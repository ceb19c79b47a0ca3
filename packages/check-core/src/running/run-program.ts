import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { beforeLeaving, causeOf } from "@pelikone/cli-kit";
import { CheckError } from "../check-error.ts";
import { type Command, environmentIn } from "./command.ts";
import { endProcesses, RUN_MARK } from "./end-processes.ts";

export const MAX_OUTPUT_BYTES: number = 2 ** 20;
/** How long the pipes may stay open after the program, if a process that we cannot end holds them. */
const DRAIN_MS = 1000;

export interface Run {
  stdout: string;
  stderr: string;
  status: number;
  /** Why it did not end properly. */
  mishap: string | undefined;
  hung: boolean;
  seconds: number;
}

/** One start of a program. */
export interface Launch {
  command: Command;
  args: string[];
  folder: string;
  zone?: string | undefined;
}

/** Runs a program under limits on time and output. No process of it outlives the run. */
export function runProgram(
  { command, args: added, folder, zone }: Launch,
  input: string,
  seconds: number,
): Promise<Run> {
  return new Promise((done, fail) => {
    const mark = randomUUID();
    const [program = "", ...args] = [...command.words, ...added];
    const startedAt = performance.now();
    const tooSlow = `it did not end within ${seconds} s`;
    const env = { ...environmentIn(folder, command, zone), [RUN_MARK]: mark };
    const child = spawn(program, args, { cwd: folder, env, detached: process.platform !== "win32" });
    child.on("error", (error) => fail(new CheckError(`cannot start ${program}: ${causeOf(error)}`)));
    const { pid } = child;
    if (pid === undefined) return;

    const end = (): void => endProcesses(pid, mark);
    const chunks: Record<"stdout" | "stderr", Buffer[]> = { stdout: [], stderr: [] };
    let mishap: string | undefined;
    let bytes = 0;
    const stop = (why: string): void => {
      if (mishap === undefined) end();
      mishap ??= why;
    };
    let timer = setTimeout(stop, seconds * 1000, tooSlow);
    const callOff = beforeLeaving(end);
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].on("data", (chunk: Buffer) => {
        if (bytes <= MAX_OUTPUT_BYTES) chunks[stream].push(chunk);
        bytes += chunk.length;
        if (bytes > MAX_OUTPUT_BYTES) stop("it printed more than 1 MiB");
      });
    }
    // A program may end without reading its input.
    child.stdin.on("error", () => {}).end(input);
    child.on("exit", () => {
      end();
      callOff();
      clearTimeout(timer);
      timer = setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], DRAIN_MS);
    });
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      mishap ??= signal ? `it crashed with ${signal}` : undefined;
      const [stdout, stderr] = [
        Buffer.concat(chunks.stdout).toString(),
        Buffer.concat(chunks.stderr).toString(),
      ];
      done({
        stdout,
        stderr,
        status: status ?? 1,
        mishap,
        hung: mishap === tooSlow,
        seconds: (performance.now() - startedAt) / 1000,
      });
    });
  });
}
