import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

/** The folder in which every measured process runs. */
export const scratch: string = mkdtempSync(join(tmpdir(), "pelikone-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const BARE_NODE: string[] = ["-e", "0"];

export const repository: string = join(import.meta.dirname, "../..");

/** Node's arguments for one of our programs, unpacked from its tarball as an installer would. */
export function app(name: string, line: string, checkout = repository): string[] {
  const folder = join(scratch, `${name}-of-${basename(checkout)}`);
  if (!existsSync(folder)) {
    mkdirSync(folder);
    execFileSync("pnpm", ["pack", "--out", join(folder, "app.tgz")], { cwd: join(checkout, "apps", name) });
    execFileSync("tar", ["xzf", "app.tgz"], { cwd: folder });
  }
  const { bin } = JSON.parse(readFileSync(join(folder, "package/package.json"), "utf8"));
  return [
    join(folder, "package", Object.values<string>(bin)[0] as string),
    ...line.split(" ").filter(Boolean),
  ];
}

/** Runs Node to its end, and gives what it printed. */
export function run(args: string[], input = ""): string {
  // Settings such as NODE_EXTRA_CA_CERTS slow every start, which would flatter the ratios.
  const env = { PATH: process.env.PATH };
  const result = spawnSync(process.execPath, args, {
    cwd: scratch,
    env,
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (result.status !== 0) throw new Error(`node ${args.join(" ")} failed: ${result.stderr}`);
  return result.stdout;
}

/** Measures the contenders in turn, round after round, and gives the least of each: other work only ever adds. */
export function leastOf<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => number>,
): Record<Name, number> {
  const least: Record<string, number> = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries<() => number>(contenders)) {
      least[name] = Math.min(least[name] ?? Number.POSITIVE_INFINITY, measure());
    }
  }
  return least as Record<Name, number>;
}

/** Measures two things in turn, and gives the pair whose ratio is the median: a slow spell falls on both of a pair. */
export function medianPair(rounds: number, first: () => number, second: () => number): [number, number] {
  const pairs = Array.from({ length: rounds }, (): [number, number] => [first(), second()]);
  return pairs.sort(([a, b], [c, d]) => a / b - c / d)[rounds >> 1] as [number, number];
}

/** A measure of a whole process, in milliseconds. */
export function wallTime(args: string[], input = ""): () => number {
  return () => {
    const start = performance.now();
    run(args, input);
    return performance.now() - start;
  };
}

export function peakMegabytes(args: string[]): number {
  const hook = join(scratch, "peak.cjs");
  // Not maxRSS, which starts from the size of the parent process.
  const peak = String.raw`/VmHWM:\s*(\d+)/.exec(require("fs").readFileSync("/proc/self/status", "utf8"))[1]`;
  writeFileSync(
    hook,
    `if (require("worker_threads").isMainThread) process.on("exit", () => require("fs").writeFileSync("peak", ${peak}));`,
  );
  run(["--require", hook, ...args]);
  return (Number(readFileSync(join(scratch, "peak"), "utf8")) * 1024) / 1e6;
}

/** A measure of one loop of contender.ts, in a process of its own, in nanoseconds a step. */
export function loopTime(name: string, ...args: string[]): () => number {
  return () => Number(run([join(import.meta.dirname, "contender.js"), name, ...args]));
}
