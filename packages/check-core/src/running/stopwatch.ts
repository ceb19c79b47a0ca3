// Measures the time that is a program's own: what it computes, and what it sleeps or waits for input. Time in which it only
// queues for a processor is the machine's. The system forgets that of a child that has ended, so it is seen by looking often.
import { familyOf, isRunnable, processorSecondsOf } from "./process-family.ts";

const LOOK_MS = 40;
/** A look that comes later than this shows that we were held up ourselves, and the program may have waited for us. */
const LONGEST_GAP_MS = 3 * LOOK_MS;

export class Stopwatch {
  seconds = 0;
  private readonly timer: NodeJS.Timeout;

  constructor(pid: number, onLook: () => void) {
    const startedAt = performance.now();
    const computedBefore = processorSecondsOf(familyOf(pid).processes);
    let [lastLook, asleep] = [startedAt, 0];
    this.timer = setInterval(() => {
      const { processes, threads } = familyOf(pid);
      const now = performance.now();
      if (!threads.some(isRunnable)) asleep += Math.min(LONGEST_GAP_MS, now - lastLook) / 1000;
      lastLook = now;
      const computed = Math.max(0, processorSecondsOf(processes) - computedBefore);
      this.seconds = Math.min((now - startedAt) / 1000, asleep + computed);
      onLook();
    }, LOOK_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}

/** Calls `expire` when a program has had this many more seconds of its own. It gives the function that calls this off. */
export function afterItsSeconds(pid: number, seconds: number, expire: () => void): () => void {
  let pending: NodeJS.Immediate | undefined;
  const stopwatch = new Stopwatch(pid, () => {
    if (stopwatch.seconds < seconds) return;
    stopwatch.stop();
    // The news of its end may still be on the way.
    pending = setImmediate(expire);
  });
  return () => {
    stopwatch.stop();
    clearImmediate(pending);
  };
}
