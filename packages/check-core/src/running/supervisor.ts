// A shell between the sandbox and the program. It sets the system's limits, and reports on descriptor 3 what a sandbox's
// exit status cannot tell: that the program was reached at all, and whether a status such as 139 came from a signal.
import { existsSync } from "node:fs";
import { constants } from "node:os";
import type { Limits } from "./limits.ts";
import { OUR_PROCESSES } from "./watchdog.ts";

export const BASH: string | undefined = [
  "/bin/bash",
  "/usr/bin/bash",
  "/run/current-system/sw/bin/bash",
].find((path) => existsSync(path));

const NAME = "pelikone-supervisor";
const STARTED = "started\n";
const BY_SIGNAL = 128;
/** The system refuses a little later than the watchdog does, since only the watchdog can name the cause. */
const SPARE_PROCESSES = OUR_PROCESSES + 8;

export interface Supervision {
  /** The program's `argv[0]`. */
  name: string;
  folder: string;
  seconds: number;
  limits: Limits | undefined;
  /** Whether the system counts its processes apart from the user's other ones. */
  isCountedAlone: boolean;
  /** Process ids to use up first. In a sandbox they start from 1, and some programs take theirs as a seed. */
  skippedIds: number;
}

export function supervised(words: string[], how: Supervision): string[] {
  const { name, folder, seconds, limits, isCountedAlone, skippedIds } = how;
  const limiting = limits && [
    `ulimit -c 0 -f ${1024 * limits.fileSize} -t ${Math.ceil(seconds) + 1}; ulimit -S -t ${Math.ceil(seconds)}`,
    isCountedAlone ? `ulimit -u ${limits.processes + SPARE_PROCESSES}` : "",
    // If the machine runs out of memory before the watchdog looks, this is what the system should end.
    "[ -w /proc/self/oom_score_adj ] && echo 1000 >/proc/self/oom_score_adj",
  ];
  const script = [
    'cd -- "$1" || exit; shift; unset OLDPWD',
    "exec 4>&2 2>/dev/null",
    // It inherits the terminals of other runs and what the teacher's shell left open, and no sandbox takes those away.
    `for held in /dev/fd/*; do ((\${held##*/} > 4)) && eval "exec \${held##*/}>&-"; done`,
    ...(limiting ?? []),
    `for ((id = 0; id < ${skippedIds}; id++)); do (:); done`,
    `exec 2>&3; printf '${STARTED}' >&3`,
    '(exec -a "$@" 2>&4 3>&- 4>&-)',
    "exit",
  ];
  return [BASH as string, "--norc", "-pc", script.join("\n"), NAME, folder, name, ...words];
}

/** After the first line, the shell has something to say only if a signal ended the program. */
export function readReport(
  report: string,
  status: number,
): { hasStarted: boolean; signal: string | undefined } {
  const isSignal = report.length > STARTED.length && status > BY_SIGNAL;
  const [signal] =
    Object.entries(constants.signals).find(([, number]) => number === status - BY_SIGNAL) ?? [];
  return { hasStarted: report.startsWith(STARTED), signal: isSignal ? signal : undefined };
}

/** Why the shell could not start the program, if that is what was said. */
export function refusalIn(said: string): string | undefined {
  if (!said.startsWith(`${NAME}: `)) return undefined;
  const cause = said.split("\n")[0]?.replace(/^.*: /s, "") ?? "";
  if (/bad interpreter|required file/.test(said)) return "the program that its first line names is missing";
  return /not found|No such file/.test(cause) ? "no such file or folder" : cause.toLowerCase();
}
