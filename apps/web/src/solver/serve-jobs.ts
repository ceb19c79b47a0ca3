const REPORT_MS = 150;

/** Makes this worker answer a `Solver`. */
export function serveJobs(
  jobs: Record<string, (input: never, progress: (share: number) => void) => unknown>,
): void {
  let nextReport = 0;
  const progress = (share: number): void => {
    if (performance.now() < nextReport) return;
    nextReport = performance.now() + REPORT_MS;
    postMessage({ progress: share });
  };
  self.onmessage = async ({ data: { name, input } }: MessageEvent<{ name: string; input: never }>) => {
    try {
      postMessage({ result: await jobs[name]?.(input, progress) });
    } catch (error) {
      reportError(error);
    }
  };
}
