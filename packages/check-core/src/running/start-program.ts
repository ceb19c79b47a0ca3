import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync } from "node:fs";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { beforeLeaving, causeOf } from "@pelikone/cli-kit";
import { CheckError } from "../check-error.ts";
import type { Launch } from "./command.ts";
import { endProcesses, RUN_MARK } from "./end-processes.ts";
import { type Ending, endingOf } from "./ending.ts";
import { environmentIn } from "./environment.ts";
import { fittedTo } from "./limits.ts";
import { Stopwatch } from "./stopwatch.ts";
import type { Streams } from "./streams.ts";
import { BASH, readReport, supervised } from "./supervisor.ts";
import { tooSlow, watch } from "./watchdog.ts";

export interface Started {
  child: ChildProcess;
  pid: number;
  /** Ends it and its descendants, perhaps for a fault of its own. They also end when it does, and when we do. */
  end: (fault?: string) => void;
  /** Raises the ceiling on its wall time. */
  extend: (seconds: number) => void;
  /** How it ended, given what it wrote to stderr. It throws if the program never ran. */
  ending: (said: string) => Ending;
}

/** However busy the machine is, a run ends after this many timeouts by the clock. */
const CEILING = 10;
const DISTINCT_IDS = 100;
const TERMINAL_SETTINGS = { NO_COLOR: "1", PYTHONUNBUFFERED: "1" };
/** The first terminal that a session's leader opens becomes its /dev/tty. */
const TAKE_TERMINAL = ["/bin/sh", "-c", ': <"$0"; exec "$@"'];

/** Its streams are Node's pipes, unless it is given others or a terminal. */
export function startProgram(
  launch: Launch,
  streams: Pick<Streams, "given"> | { descriptor: number; path: string } = {
    given: ["pipe", "pipe", "pipe"],
  },
): Promise<Started> {
  const terminal = "path" in streams ? streams : undefined;
  const { command, folder, seconds, zone, runNumber = 0 } = launch;
  const { limits, confinement } = command;
  const given = [...command.words, ...launch.args];
  const own = limits ? fittedTo(limits, given) : given;
  const name = command.typed ?? own[0] ?? "";
  const cell = confinement?.enclose(folder);
  if (terminal && cell?.user) chownSync(terminal.path, cell.user, -1);
  const isCountedAlone = cell?.isCountedAlone ?? false;
  const [program = "", ...args] = BASH
    ? [
        ...(terminal ? [...TAKE_TERMINAL, terminal.path] : []),
        ...(cell?.words ?? []),
        ...supervised(own, {
          name,
          folder,
          seconds,
          limits,
          isCountedAlone,
          skippedIds: runNumber % DISTINCT_IDS,
        }),
      ]
    : own;
  const stdio = "path" in streams ? Array<number>(3).fill(streams.descriptor) : streams.given;
  const mark = randomUUID();
  const child = spawn(program, args, {
    argv0: BASH ? program : name,
    cwd: folder,
    env: { ...environmentIn(folder, command, zone), ...(terminal && TERMINAL_SETTINGS), [RUN_MARK]: mark },
    stdio: [...stdio, BASH ? "pipe" : "ignore"],
    detached: process.platform !== "win32",
  });
  const { pid } = child;
  if (pid === undefined) {
    cell?.release();
    return new Promise((_, fail) =>
      child.on("error", (error) => fail(new CheckError(`cannot start ${name}: ${causeOf(error)}`))),
    );
  }

  let report = "";
  (child.stdio[3] as Readable | null)?.on("data", (chunk: Buffer) => {
    report += chunk.toString();
  });
  let isStopped = false;
  let fault: string | undefined;
  const endAll = (): void => endProcesses(pid, cell?.endsTogether ? undefined : mark, cell?.user);
  function end(why?: string): void {
    if (isStopped || child.exitCode !== null || child.signalCode !== null) return;
    isStopped = true;
    fault = why;
    endAll();
  }
  const startedAt = performance.now();
  let ceiling = CEILING * seconds;
  let wasStarved = false;
  const stopwatch = new Stopwatch(pid, () => {
    if (performance.now() - startedAt <= 1000 * ceiling || isStopped) return;
    wasStarved = stopwatch.seconds < seconds;
    end(tooSlow(seconds));
  });
  const callOffs = [() => stopwatch.stop(), beforeLeaving(endAll)];
  if (limits) callOffs.push(watch(pid, seconds, limits, end));
  child.on("exit", () => {
    endAll();
    for (const callOff of callOffs) callOff();
    cell?.release();
  });

  function ending(said: string): Ending {
    const status = child.signalCode ? 128 + constants.signals[child.signalCode] : (child.exitCode ?? 1);
    const { hasStarted, signal = child.signalCode ?? undefined } = readReport(report, status);
    if (BASH && !hasStarted && !isStopped)
      throw new CheckError(`cannot start ${name}: ${said.trim().split("\n")[0] || "its sandbox failed"}`);
    if (wasStarved)
      throw new CheckError(
        `the machine was too busy to give ${name} its ${seconds} s; try again when it is quieter`,
      );
    return endingOf(launch, { status, signal: isStopped ? undefined : signal, fault }, said);
  }
  function extend(more: number): void {
    ceiling += more;
  }
  return Promise.resolve({ child, pid, end, extend, ending });
}
