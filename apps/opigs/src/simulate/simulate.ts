import { join } from "node:path";
import { isTerminal, writeError } from "@pelikone/cli-kit";
import { type EstimatedOdds, estimateOdds, GAMES_PER_BLOCK, type Tally } from "@pelikone/combat-engine/odds";
import { type Job, playBlocks, together } from "./blocks.ts";

const QUIET_MS = 1000;
const REDRAW_MS = 200;

function progressLine(): { show: (share: number) => void; clear: () => void } {
  const visible = isTerminal("stderr");
  let [nextAt, width] = [Date.now() + QUIET_MS, 0];
  return {
    show(share) {
      if (!visible || Date.now() < nextAt) return;
      const text = `Simulating: ${Math.floor(share * 100)}%`;
      [nextAt, width] = [Date.now() + REDRAW_MS, text.length];
      writeError(`\r${text}`);
    },
    clear: () => writeError(width > 0 ? `\r${" ".repeat(width)}\r` : ""),
  };
}

/** Shares the games between this thread and `threads - 1` workers. */
export async function simulate(task: Omit<Job, "nextBlock">, threads: number): Promise<EstimatedOdds> {
  // Loaded on demand, to keep the other commands quick.
  const { Worker } = await import("node:worker_threads");
  const job: Job = { ...task, nextBlock: new Int32Array(new SharedArrayBuffer(4)) };
  const helpers = Math.min(threads, Math.ceil(job.games / GAMES_PER_BLOCK)) - 1;
  const helped = Array.from(
    { length: helpers },
    () =>
      new Promise<Tally | undefined>((done, fail) => {
        new Worker(join(__dirname, "simulation-worker.cjs"), { workerData: job })
          .once("message", done)
          .once("error", fail);
      }),
  );
  const progress = progressLine();
  const own = playBlocks(job, progress.show);
  const tallies = await Promise.all(helped).finally(progress.clear);
  return estimateOdds(tallies.reduce(together, own) as Tally);
}
