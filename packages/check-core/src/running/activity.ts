// What a running program is doing, as far as Linux tells. Elsewhere nothing is known, and the clock alone decides.
import { familyOf, isRunnable, textOf } from "./process-family.ts";

export interface Activity {
  /** "reading" is waiting for a typed line. A "quiet" program waits for something, which may be that or a timer. */
  state: "busy" | "reading" | "quiet";
  /** How often it has been given a processor. */
  turns: number;
}

export function activityOf(pid: number): Activity {
  const found: Activity = { state: "quiet", turns: 0 };
  for (const thread of familyOf(pid).threads) {
    const [, , turns = 0] = textOf(`${thread}/schedstat`).split(" ").map(Number);
    const waitsIn = textOf(`${thread}/wchan`);
    found.turns += turns;
    if (isRunnable(thread) || waitsIn.includes("nanosleep")) found.state = "busy";
    else if (found.state === "quiet" && /wait_woken|tty_read/.test(waitsIn)) found.state = "reading";
  }
  return found;
}
