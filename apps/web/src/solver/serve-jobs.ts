import type { BestSoFar } from "@pelikone/opigs-game";
import type { GameOdds } from "@pelikone/opigs-game/author";

/** How far a job is, if that can be told, and what to show meanwhile: a simulated figure, or the best play so far. */
export interface Progress {
  share: number | undefined;
  soFar?: BestSoFar | undefined;
  estimate?: GameOdds | undefined;
}

/** Now and then, or at once if it `isNews`, it asks for the progress and posts it. */
export type Report = (progress: () => Progress, isNews?: boolean) => void;

const REPORT_MS = 150;

/** Makes this worker answer a `Solver`. */
export function serveJobs(jobs: Record<string, (input: never, report: Report) => unknown>): void {
  let nextReport = 0;
  const report: Report = (progress, isNews) => {
    if (!isNews && performance.now() < nextReport) return;
    postMessage({ progress: progress() });
    nextReport = performance.now() + REPORT_MS;
  };
  self.onmessage = async ({ data: { name, input } }: MessageEvent<{ name: string; input: never }>) => {
    nextReport = performance.now() + REPORT_MS;
    try {
      postMessage({ result: await jobs[name]?.(input, report) });
    } catch (error) {
      postMessage({ failure: error instanceof Error ? error.message : String(error) });
    }
  };
}
