import { readdirSync, readFileSync } from "node:fs";
import { ifPossible } from "@pelikone/cli-kit";

/** The variable by which the descendants of one run are known. */
export const RUN_MARK = "PELIKONE_CHECK_RUN";

/** Ends a program's process group and, where /proc tells, the descendants that left it. */
export function endProcesses(pid: number, mark: string): void {
  const kill = (id: number): boolean | undefined => ifPossible(() => process.kill(id, "SIGKILL"));
  kill(process.platform === "win32" ? pid : -pid);
  for (const entry of ifPossible(() => readdirSync("/proc")) ?? []) {
    const environment = /^\d+$/.test(entry)
      ? ifPossible(() => readFileSync(`/proc/${entry}/environ`))
      : undefined;
    if (environment?.includes(`${RUN_MARK}=${mark}\0`)) kill(Number(entry));
  }
}
