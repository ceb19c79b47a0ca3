import { join } from "node:path";
import type { Counts, Simulation } from "@pelikone/opigs-game/author";

/** Unchecked, V8 lets the space for short-lived objects grow for as long as a simulation runs. */
const YOUNG_SPACE_MB = 6;
const REPORT_MS = 200;

export async function runOnThreads(
  simulation: Simulation,
  threads: number,
  progress: (share: number) => void,
): Promise<(Counts | undefined)[]> {
  // Loaded on demand, to keep the other commands quick.
  const { Worker } = await import("node:worker_threads");
  const nextBlock = new Int32Array(new SharedArrayBuffer(4));
  const options = {
    workerData: { simulation, nextBlock },
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_SPACE_MB },
  };
  const work = (): Promise<Counts | undefined> =>
    new Promise((done, fail) => {
      new Worker(join(__dirname, "simulation-worker.cjs"), options).once("message", done).once("error", fail);
    });
  const timer = setInterval(
    () => progress(Math.min(1, Atomics.load(nextBlock, 0) / simulation.blocks)),
    REPORT_MS,
  );
  const length = Math.min(threads, simulation.blocks);
  return Promise.all(Array.from({ length }, work)).finally(() => clearInterval(timer));
}
