// A process with its descendants, as Linux's /proc tells of them.
import { readdirSync, readFileSync } from "node:fs";
import { ifPossible } from "@pelikone/cli-kit";

export const textOf = (path: string): string => ifPossible(() => readFileSync(path, "latin1")) ?? "";

/** The folders in /proc of each process, and of each thread. Elsewhere than on Linux there are none. */
export function familyOf(root: number): { processes: string[]; threads: string[] } {
  const processes = [`/proc/${root}`];
  const threads: string[] = [];
  for (const member of processes) {
    for (const id of ifPossible(() => readdirSync(`${member}/task`)) ?? []) {
      threads.push(`${member}/task/${id}`);
      for (const child of textOf(`${member}/task/${id}/children`).match(/\d+/g) ?? [])
        processes.push(`/proc/${child}`);
    }
  }
  return { processes, threads };
}
