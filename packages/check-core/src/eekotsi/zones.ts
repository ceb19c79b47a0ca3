// We cannot set a program's clock, but a time zone can put it just past midnight, or in summer.

/** The zone that is always `hours` ahead of UTC. Its name has the opposite sign. */
export const fixedZone = (hours: number): string => `Etc/GMT${hours > 0 ? "-" : "+"}${Math.abs(hours)}`;

/** How many milliseconds the zone's clocks are ahead of UTC. */
export function offsetIn(timeZone: string | undefined, time: number): number {
  if (timeZone === undefined) return 0;
  const wall = new Date(time).toLocaleString("sv", { timeZone });
  return Date.parse(`${wall.replace(" ", "T")}Z`) - Math.floor(time / 1000) * 1000;
}

export function zoneAfterMidnight(now: number): string {
  const hour = new Date(now).getUTCHours();
  return fixedZone(hour <= 11 ? -hour : 24 - hour);
}

export function zoneInSummer(now: number): string {
  return offsetIn("Europe/Helsinki", now) === 3 * 3_600_000 ? "Europe/Helsinki" : "Australia/Sydney";
}
