import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { basename } from "node:path";
import { CheckError } from "../check-error.ts";
import { type Command, onPath } from "../running/command.ts";
import { DEFAULT_LIMITS, type Limits } from "../running/limits.ts";
import { runProgram } from "../running/run-program.ts";

/** The work is there, and does not compile. That is the student's to answer for. */
export class BuildFailure extends CheckError {}

const BUILD_SECONDS = 120;
const MAX_MESSAGE = 4000;
const NO_SUCH_COMMAND = 127;

export const shellCommand = (script: string): string[] =>
  process.platform === "win32" ? ["cmd", "/c", script] : ["/bin/sh", "-c", script];

export const isInstalled = (program: string): boolean =>
  process.platform === "win32" || basename(program) !== program || onPath(program) !== undefined;

/** A command that the teacher has mistyped would give every student 0. */
export function refuseIfMistyped([program = "{}"]: readonly string[], script: string | undefined): void {
  if (program !== "{}" && !isInstalled(program))
    throw new CheckError(
      `there is no command ${program}, so nobody was graded; a student's own program is given as ./${program}`,
    );
  const [tool] = /^[\w+-]+(?=\s|$)/.exec(script?.trim() ?? "") ?? [];
  if (tool && !isInstalled(tool) && spawnSync("/bin/sh", ["-c", `command -v ${tool}`]).status !== 0)
    throw new CheckError(`there is no command ${tool} for the build, so nobody was graded`);
}

/** `how` has what the build's command shares with the program's. A suite's limits can only raise a build's. */
export async function build(
  words: string[],
  folder: string,
  how: Pick<Command, "passed" | "confinement"> & { limits: Limits },
): Promise<void> {
  const raised = (kind: keyof Limits): number => Math.max(DEFAULT_LIMITS[kind], how.limits[kind]);
  const limits = { memory: raised("memory"), processes: raised("processes"), fileSize: raised("fileSize") };
  // Compilers keep their settings and caches at home.
  const passed = { ...(!how.confinement && { HOME: homedir() }), ...how.passed };
  const command = { ...how, words, home: folder, passed, limits };
  const { status, mishap, stdout, stderr } = await runProgram(
    { command, args: [], folder, seconds: BUILD_SECONDS },
    "",
  );
  const said = (stdout + stderr).slice(0, MAX_MESSAGE).trimEnd();
  if (status === NO_SUCH_COMMAND) throw new CheckError(`the build needs a command that is missing: ${said}`);
  if (mishap || status !== 0)
    throw new BuildFailure(`the build failed${mishap ? `: ${mishap}` : ""}\n${said}`.trimEnd());
}
