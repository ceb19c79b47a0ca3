import type { Stamp } from "./datfile.ts";

export function isRealStamp({ year, month, day, hour, minute, second }: Stamp): boolean {
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  return year <= 9999 && day >= 1 && day <= days && hour < 24 && minute < 60 && second < 60;
}

/** The numbers of yyyy-mm-dd-hh-mm-ss, whether or not such a time exists. */
export function parseStamp(text: string): Stamp | undefined {
  if (!/^\d{4}(-\d\d){5}$/.test(text)) return undefined;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = text.split("-").map(Number);
  return { year, month, day, hour, minute, second };
}

export function formatStamp({ year, month, day, hour, minute, second }: Stamp): string {
  return [year, month, day, hour, minute, second]
    .map((part, index) => String(part).padStart(index ? 2 : 4, "0"))
    .join("-");
}
