// What a running program is doing, as far as Linux tells. Elsewhere nothing is known, and the clock alone decides.
import { familyOf, textOf } from "./process-family.ts";

export interface Activity {
  /** "reading" is waiting for a typed line. A "quiet" program waits for something, which may be that or a timer. */
  state: "busy" | "reading" | "quiet";
  /** How often it has been given a processor. */
  turns: number;
  /** The longest that one of its threads has queued for a processor, in seconds. */
  queued: number;
}

const LEAST_EXTENSION_MS = 50;

export function activityOf(pid: number): Activity {
  const found: Activity = { state: "quiet", turns: 0, queued: 0 };
  for (const thread of familyOf(pid).threads) {
    const [, queued = 0, turns = 0] = textOf(`${thread}/schedstat`).split(" ").map(Number);
    const waitsIn = textOf(`${thread}/wchan`);
    found.turns += turns;
    found.queued = Math.max(found.queued, queued / 1e9);
    if (/\) [RD] [^)]*$/.test(textOf(`${thread}/stat`)) || waitsIn.includes("nanosleep"))
      found.state = "busy";
    else if (found.state === "quiet" && /wait_woken|tty_read/.test(waitsIn)) found.state = "reading";
  }
  return found;
}

/**
 * Calls `expire` when a program has had this many more seconds. Time in which it queued for a processor does not count, so
 * a busy machine fails nobody. It gives the function that calls this off.
 */
export function afterItsSeconds(pid: number, seconds: number, expire: () => void): () => void {
  const startedAt = performance.now();
  const queuedBefore = activityOf(pid).queued;
  let isOff = false;
  function look(): void {
    if (isOff) return;
    const queued = Math.max(0, activityOf(pid).queued - queuedBefore);
    const left = 1000 * (seconds + queued) - (performance.now() - startedAt);
    if (left < LEAST_EXTENSION_MS) expire();
    else timer = wait(left);
  }
  // If we were held up ourselves, the news of its end may still be on the way.
  const wait = (milliseconds: number): NodeJS.Timeout => setTimeout(() => setImmediate(look), milliseconds);
  let timer = wait(1000 * seconds);
  return () => {
    isOff = true;
    clearTimeout(timer);
  };
}
