const HOUR_MS = 3_600_000;

/** Room for a program whose clock is coarser than ours. */
export const CLOCK_SLACK_MS = 2000;

/** Whether an hour began during a case, or between its file's time and its start. */
export function clockStruck(startedAt: number, endedAt: number): boolean {
  return Math.floor((startedAt - 2 * CLOCK_SLACK_MS) / HOUR_MS) !== Math.floor(endedAt / HOUR_MS);
}
