import type { Span } from "@pelikone/pet-core";
import { asUtc, DAY, instantOf, stampAt, type Zone } from "./local-time.ts";

/** When the owner can come each day, in minutes after local midnight. A `to` past 1440 is on the next day. */
export type VisitingHours = readonly { readonly from: number; readonly to: number }[];

export const DAYTIME: VisitingHours = [{ from: 7 * 60, to: 23 * 60 }];
const MINUTES_A_DAY = 1440;
const MOST_SPANS = 24;

/** Reads hours like "07:30-08:30,18-22", at most 24 spans; undefined if they are not such. A span may pass midnight. */
export function parseVisitingHours(text: string): VisitingHours | undefined {
  const minuteOf = (time: string): number => {
    const [, hour, minute = "0"] = /^\s*(\d\d?)(?:[:.]([0-5]\d))?\s*$/.exec(time) ?? [];
    const minutes = Number(hour) * 60 + Number(minute);
    return minutes <= MINUTES_A_DAY ? minutes : Number.NaN;
  };
  const hours = text.split(",").map((span) => {
    const [from = Number.NaN, to = Number.NaN, ...more] = span.split(/[-–]/).map(minuteOf);
    return { from, to: more.length > 0 ? Number.NaN : to + (to < from ? MINUTES_A_DAY : 0) };
  });
  return hours.length <= MOST_SPANS && hours.every(({ from, to }) => from < to) ? hours : undefined;
}

/** The owner's hours from yesterday to three days on, as instants, with overlaps joined. */
export function freeSpans(hours: VisitingHours, now: number, zone: Zone): Span[] {
  const today = new Date(asUtc(stampAt(now, zone)));
  const spans = [-1, 0, 1, 2, 3].flatMap((days) => {
    const date = new Date(today.getTime() + days * DAY);
    const day = { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
    const at = (minute: number): number => instantOf({ ...day, hour: 0, minute, second: 0 }, zone);
    return hours.map(({ from, to }) => ({ from: at(from), to: at(to) }));
  });
  const joined: { from: number; to: number }[] = [];
  for (const span of spans.sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && span.from <= last.to) last.to = Math.max(last.to, span.to);
    else joined.push(span);
  }
  return joined;
}
