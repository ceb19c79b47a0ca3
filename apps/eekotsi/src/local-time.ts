import type { Stamp } from "@pelikone/datfile-codec";

const MINUTE = 60_000;
const DAY = 86_400_000;
const ISO_TIME =
  /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:\.(\d+))?)?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;

export function stampAt(instant: number): Stamp {
  const date = new Date(instant);
  return {
    year: date.getFullYear(),
    month: date.getMonth() + 1,
    day: date.getDate(),
    hour: date.getHours(),
    minute: date.getMinutes(),
    second: date.getSeconds(),
  };
}

function asUtc({ year, month, day, hour, minute, second }: Stamp): number {
  // Date.UTC would read the years 0-99 as 1900-1999.
  return new Date(0).setUTCFullYear(year, month - 1, day) + ((hour * 60 + minute) * 60 + second) * 1000;
}

/** A local time that occurs twice is the later instant; one that was skipped moves forward. */
export function instantOf(stamp: Stamp): number {
  const wall = asUtc(stamp);
  const withOffsetOf = (instant: number): number => wall + instant - asUtc(stampAt(instant));
  const [before, after] = [withOffsetOf(wall - DAY), withOffsetOf(wall + DAY)];
  return asUtc(stampAt(after)) === wall ? after : before;
}

function zoneOffset(zone: string): number {
  const [, sign, hours = "0", minutes = "0"] = /^([+-])(\d\d):?(\d\d)?$/.exec(zone) ?? [];
  if (Number(hours) > 23 || Number(minutes) > 59) return Number.NaN;
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
}

/** A real ISO 8601 time that eekotsi.dat can hold. Without a zone it is local. */
export function parseIsoTime(text: string): number | undefined {
  const match = ISO_TIME.exec(text);
  if (!match) return undefined;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = match
    .slice(1, 7)
    .map((part) => Number(part ?? 0));
  const stamp = { year, month, day, hour, minute, second };
  const rolledOver =
    new Date(asUtc(stamp)).getUTCMonth() + 1 !== month || hour > 23 || minute > 59 || second > 59;
  const milliseconds = Number((match[7] ?? "").padEnd(3, "0").slice(0, 3));
  const instant = (match[8] ? asUtc(stamp) - zoneOffset(match[8]) : instantOf(stamp)) + milliseconds;
  const localYear = stampAt(instant).year;
  return !rolledOver && localYear >= 0 && localYear <= 9999 ? instant : undefined;
}

/** "2007-11-27 13:24", in local time. */
export function formatTime(instant: number): string {
  const { year, month, day, hour, minute } = stampAt(instant);
  const two = (part: number): string => String(part).padStart(2, "0");
  return `${String(year).padStart(4, "0")}-${two(month)}-${two(day)} ${two(hour)}:${two(minute)}`;
}
