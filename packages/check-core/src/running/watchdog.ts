// Stops a program whose processes together use too much. The system's own limits hold for one process at a time.
import { spawnSync } from "node:child_process";
import { type Limits, MIB, pastLimit } from "./limits.ts";
import { familyOf, processorSecondsOf, textOf } from "./process-family.ts";

interface Usage {
  processorSeconds: number;
  bytes: number;
  threads: number;
}

const IS_LINUX = process.platform === "linux";
const LOOK_MS = IS_LINUX ? 20 : 250;
/** The sandbox and the supervisor. */
export const OUR_PROCESSES = 2;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

const bytesIn = (files: string[], fields: RegExp): number =>
  1024 * sum(files.flatMap((file) => Array.from(textOf(file).matchAll(fields), ([, size]) => Number(size))));

function usageByProc(pid: number, allowedBytes: number): Usage {
  const { processes, threads } = familyOf(pid);
  const filesNamed = (name: string): string[] => processes.map((member) => `${member}/${name}`);
  const resident = bytesIn(filesNamed("status"), /^Rss(?:Anon|Shmem):\s*(\d+)/gm);
  // That counts a page again in each forked child. The fair shares are slow to read.
  const shares =
    resident > allowedBytes ? bytesIn(filesNamed("smaps_rollup"), /^Pss_(?:Anon|Shmem):\s*(\d+)/gm) : 0;
  return {
    processorSeconds: processorSecondsOf(processes),
    bytes: shares || resident,
    threads: threads.length,
  };
}

/** This tells neither threads nor time, so there the system's limit on time is the only one. */
function usageByPs(group: number): Usage {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pgid=,rss="], { encoding: "utf8" });
  const rows = Array.from((stdout ?? "").matchAll(new RegExp(`^ *${group} +(\\d+)`, "gm")));
  return {
    processorSeconds: 0,
    bytes: 1024 * sum(rows.map(([, size]) => Number(size))),
    threads: rows.length,
  };
}

export const tooSlow = (seconds: number): string => `it did not end within ${seconds} s`;

/** Calls `stop` with the reason. It gives the function that calls the watch off. */
export function watch(pid: number, seconds: number, limits: Limits, stop: (why: string) => void): () => void {
  if (process.platform === "win32") return () => {};
  const allowedBytes = limits.memory * MIB;
  const timer = setInterval(() => {
    const { processorSeconds, bytes, threads } = IS_LINUX ? usageByProc(pid, allowedBytes) : usageByPs(pid);
    if (threads > limits.processes + OUR_PROCESSES) stop(pastLimit("processes", limits));
    else if (bytes > allowedBytes) stop(pastLimit("memory", limits));
    else if (processorSeconds >= seconds) stop(tooSlow(seconds));
  }, LOOK_MS);
  return () => clearInterval(timer);
}
