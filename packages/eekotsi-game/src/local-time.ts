import type { Stamp } from "@pelikone/datfile-codec";

/** A time zone: a name such as "Europe/Helsinki", or "local" for the one that this runtime's `Date` uses. */
export type Zone = string;

export const MINUTE = 60_000;
export const HOUR: number = 60 * MINUTE;
export const DAY: number = 24 * HOUR;
const ISO_TIME =
  /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:\.(\d+))?)?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;

const formats = new Map<Zone, Intl.DateTimeFormat>();

export function asUtc({ year, month, day, hour, minute, second }: Stamp): number {
  // Date.UTC would read the years 0-99 as 1900-1999.
  return new Date(0).setUTCFullYear(year, month - 1, day) + ((hour * 60 + minute) * 60 + second) * 1000;
}

/** The milliseconds in an offset like "+02:00", "-0930" or "GMT+01:39:49". */
function offsetIn(text: string): number {
  const [, sign, ...parts] = /([+-])(\d\d):?(\d\d)?:?(\d\d)?$/.exec(text) ?? [];
  const [hours = 0, minutes = 0, seconds = 0] = parts.map((part) => Number(part ?? 0));
  if (hours > 23 || minutes > 59) return Number.NaN;
  return (sign === "-" ? -1 : 1) * (hours * HOUR + minutes * MINUTE + seconds * 1000);
}

export function stampAt(instant: number, zone: Zone): Stamp {
  // Intl takes longer to start than a shell prompt can wait, so the local zone goes through Date.
  if (zone === "local") {
    const at = new Date(instant);
    const [year, month, day] = [at.getFullYear(), at.getMonth() + 1, at.getDate()];
    return { year, month, day, hour: at.getHours(), minute: at.getMinutes(), second: at.getSeconds() };
  }
  if (typeof zone !== "string") throw new TypeError('a zone is a name such as "Europe/Helsinki", or "local"');
  const format =
    formats.get(zone) ?? new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  formats.set(zone, format);
  const at = new Date(instant + offsetIn(format.format(instant)));
  const [year, month, day] = [at.getUTCFullYear(), at.getUTCMonth() + 1, at.getUTCDate()];
  return { year, month, day, hour: at.getUTCHours(), minute: at.getUTCMinutes(), second: at.getUTCSeconds() };
}

/** A local time that occurs twice is the later instant; one that was skipped moves forward. */
export function instantOf(stamp: Stamp, zone: Zone): number {
  const wall = asUtc(stamp);
  const withOffsetOf = (instant: number): number => wall + instant - asUtc(stampAt(instant, zone));
  const [before, after] = [withOffsetOf(wall - DAY), withOffsetOf(wall + DAY)];
  return asUtc(stampAt(after, zone)) === wall ? after : before;
}

/** The instant of a real ISO 8601 time that eekotsi.dat can hold, or undefined. Without an offset it is in `zone`. */
export function parseTime(text: string, zone: Zone): number | undefined {
  const match = ISO_TIME.exec(text);
  if (!match) return undefined;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = match
    .slice(1, 7)
    .map((part) => Number(part ?? 0));
  const stamp = { year, month, day, hour, minute, second };
  const rolledOver =
    new Date(asUtc(stamp)).getUTCMonth() + 1 !== month || hour > 23 || minute > 59 || second > 59;
  const milliseconds = Number((match[7] ?? "").padEnd(3, "0").slice(0, 3));
  const instant = (match[8] ? asUtc(stamp) - offsetIn(match[8]) : instantOf(stamp, zone)) + milliseconds;
  if (rolledOver || Number.isNaN(instant)) return undefined;
  const localYear = stampAt(instant, zone).year;
  return localYear >= 0 && localYear <= 9999 ? instant : undefined;
}

export const twoDigits = (part: number): string => String(part).padStart(2, "0");

/** A local time, and how many calendar days after today it is. */
export interface LocalTime extends Stamp {
  days: number;
}

export function localTime(instant: number, now: number, zone: Zone): LocalTime {
  const dayOf = (stamp: Stamp): number => Math.floor(asUtc(stamp) / DAY);
  const stamp = stampAt(instant, zone);
  return { ...stamp, days: dayOf(stamp) - dayOf(stampAt(now, zone)) };
}

/** "2007-11-27 13:24". */
export function fullTime({ year, month, day, hour, minute }: Stamp): string {
  const date = `${String(year).padStart(4, "0")}-${twoDigits(month)}-${twoDigits(day)}`;
  return `${date} ${twoDigits(hour)}:${twoDigits(minute)}`;
}
