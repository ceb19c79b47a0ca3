// A process with its descendants, as Linux's /proc tells of them.
import { readdirSync, readFileSync } from "node:fs";
import { ifPossible } from "@pelikone/cli-kit";

const TICKS_PER_SECOND = 100;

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

/** Whether it runs, queues for a processor or waits for the disk. */
export const isRunnable = (thread: string): boolean => /\) [RD] [^)]*$/.test(textOf(`${thread}/stat`));

/** Their own time and that of their ended children, each as user and as system. */
export const processorSecondsOf = (processes: string[]): number =>
  processes
    .flatMap((member) =>
      textOf(`${member}/stat`)
        .replace(/^.*\) /s, "")
        .split(" ")
        .slice(11, 15),
    )
    .reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_PER_SECOND;
