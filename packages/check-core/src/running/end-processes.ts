import { readdirSync, statSync } from "node:fs";
import { ifPossible } from "@pelikone/cli-kit";
import { textOf } from "./process-family.ts";

/** The variable by which the descendants of one run are known. */
export const RUN_MARK = "PELIKONE_CHECK_RUN";

/** A process may start another between our look and its end. */
const MOST_SWEEPS = 50;

const kill = (id: number): boolean | undefined => ifPossible(() => process.kill(id, "SIGKILL"));

/** Ends a program's process group. Given a `mark`, it also ends those that left the group, and all of the run's own `user`. */
export function endProcesses(pid: number, mark: string | undefined, user: number | undefined): void {
  kill(process.platform === "win32" ? pid : -pid);
  if (mark === undefined) return;
  const isTheRuns = (id: string): boolean =>
    user === undefined
      ? textOf(`/proc/${id}/environ`).includes(`${RUN_MARK}=${mark}\0`)
      : ifPossible(() => statSync(`/proc/${id}`).uid) === user;
  const ended = new Set<string>();
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const ids = ifPossible(() => readdirSync("/proc")) ?? [];
    const left = ids.filter((id) => /^\d+$/.test(id) && !ended.has(id) && isTheRuns(id));
    if (left.length === 0) return;
    for (const id of left) {
      kill(Number(id));
      ended.add(id);
    }
  }
}
