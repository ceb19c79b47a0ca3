import { join } from "node:path";
import { isTerminal, writeError } from "@pelikone/cli-kit";
import { type EstimatedOdds, estimateOdds, GAMES_PER_BLOCK, type Tally } from "@pelikone/combat-engine/odds";
import { type Job, together } from "./blocks.ts";

const QUIET_MS = 1000;
const REDRAW_MS = 200;
/** Unchecked, V8 lets the space for short-lived objects grow for as long as a simulation runs. */
const YOUNG_SPACE_MB = 6;

/** Keeps a line of progress on a terminal, and gives the function that clears it. */
function showProgress({ games, nextBlock }: Job): () => void {
  if (!isTerminal("stderr")) return () => undefined;
  let text = "";
  let timer = setTimeout(function draw(): void {
    const share = Math.min(1, (Atomics.load(nextBlock, 0) * GAMES_PER_BLOCK) / games);
    text = `Simulating: ${Math.floor(share * 100)}%`;
    writeError(`\r${text}`);
    timer = setTimeout(draw, REDRAW_MS);
  }, QUIET_MS);
  return () => {
    clearTimeout(timer);
    writeError(text && `\r${" ".repeat(text.length)}\r`);
  };
}

export async function simulate(task: Omit<Job, "nextBlock">, threads: number): Promise<EstimatedOdds> {
  // Loaded on demand, to keep the other commands quick.
  const { Worker } = await import("node:worker_threads");
  const job: Job = { ...task, nextBlock: new Int32Array(new SharedArrayBuffer(4)) };
  const options = { workerData: job, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_SPACE_MB } };
  const work = (): Promise<Tally | undefined> =>
    new Promise((done, fail) => {
      new Worker(join(__dirname, "simulation-worker.cjs"), options).once("message", done).once("error", fail);
    });
  const workers = Array.from({ length: Math.min(threads, Math.ceil(job.games / GAMES_PER_BLOCK)) }, work);
  const tallies = await Promise.all(workers).finally(showProgress(job));
  return estimateOdds(tallies.reduce(together) as Tally);
}
