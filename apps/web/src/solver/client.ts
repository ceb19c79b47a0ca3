import type { Jobs } from "./jobs.ts";
import type { Progress } from "./serve-jobs.ts";

type Reply = { progress: Progress } | { result: unknown } | { failure: string };

/** A worker that does one job at a time. A job that is cancelled never answers. */
export class Solver {
  private readonly spawn: () => Worker;
  private worker: Worker | undefined;
  isBusy = false;

  constructor(spawn: () => Worker) {
    this.spawn = spawn;
  }

  run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    onProgress?: (progress: Progress) => void,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    this.cancel();
    return new Promise((done, fail) => {
      this.worker ??= this.spawn();
      const { worker } = this;
      this.isBusy = true;
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) return onProgress?.(data.progress);
        this.isBusy = false;
        if ("failure" in data) fail(new Error(data.failure));
        else done(data.result as Awaited<ReturnType<Jobs[Name]>>);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.close();
        fail(new Error(event.message || "it could not be loaded"));
      };
      worker.postMessage({ name, input });
    });
  }

  /** An idle worker is kept, with all that it has solved. */
  cancel(): void {
    if (this.isBusy) this.close();
  }

  close(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}

export const siteWorker = (): Worker =>
  new Worker(new URL("worker.js", document.baseURI), { type: "module" });
