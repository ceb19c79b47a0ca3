// Our own lines after the fifth: "pelikone-<key>: <text>".
import type { Datfile, DatfileClock } from "./datfile.ts";
import { isCoherent, MAX_HOURS, OWN_PREFIX } from "./schema.ts";
import { formatStamp, parseStamp } from "./stamp.ts";
import { formatValue, parseValue } from "./value.ts";

const FORMAT_VERSION = 1;
const REQUIRED_KEYS = ["format", "written", "clock"];
const CLOCK = /^hours=(\d+) hour-ended=(\S+) seen=(\S+) cared=(\S+) died=(\S+) asleep=(yes|no)$/;

type FiveLines = Omit<Datfile, "clock" | "onHoliday" | "otherLines">;

export interface OwnLine {
  text: string;
  line: number;
}

export interface Extras {
  clock?: DatfileClock;
  onHoliday: boolean;
  trouble?: { code: "damaged-extras" | "newer-format"; message: string; line: number };
}

/** Lines 1-4 on one line. When they differ from this copy, someone has edited them. */
function written({ stamp, happiness, food, sleep }: FiveLines): string {
  return [formatStamp(stamp), ...[happiness, food, sleep].map(formatValue)].join(" ");
}

function isWritten(text: string): boolean {
  const [stamp = "", ...values] = text.split(" ");
  return (
    !!parseStamp(stamp) && values.length === 3 && values.every((value) => parseValue(value) !== undefined)
  );
}

function formatInstant(instant: number | null): string {
  return instant === null ? "-" : new Date(instant).toISOString();
}

/** NaN unless the text is exactly what `formatInstant` writes. */
function parseInstant(text = ""): number {
  const instant = Date.parse(text);
  return !Number.isNaN(instant) && formatInstant(instant) === text ? instant : Number.NaN;
}

function parseClock(text: string): DatfileClock | undefined {
  const [, hours, hourEnded, seen, cared, died, asleep] = CLOCK.exec(text) ?? [];
  if (hours === undefined || Number(hours) > MAX_HOURS) return undefined;
  return {
    hours: Number(hours),
    hourEndedAt: parseInstant(hourEnded),
    seenAt: parseInstant(seen),
    caredAt: cared === "-" ? null : parseInstant(cared),
    diedAt: died === "-" ? null : parseInstant(died),
    asleep: asleep === "yes",
  };
}

function formatClock({ hours, hourEndedAt, seenAt, caredAt, diedAt, asleep }: DatfileClock): string {
  const [ended, seen, cared, died] = [hourEndedAt, seenAt, caredAt, diedAt].map(formatInstant);
  return `hours=${hours} hour-ended=${ended} seen=${seen} cared=${cared} died=${died} asleep=${asleep ? "yes" : "no"}`;
}

/** No zone is a whole day from UTC, so a clock further than that from line 1 is not the one written with it. */
function fitsStamp({ stamp }: FiveLines, clock: DatfileClock): boolean {
  const asUtc = Date.parse(formatStamp(stamp).replace(/-(\d\d)-(\d\d)-(\d\d)$/, "T$1:$2:$3Z"));
  return Math.abs(asUtc - clock.seenAt) < 24 * 3_600_000;
}

export function formatExtras(record: Datfile): string[] {
  const { clock, onHoliday } = record;
  const clockLines = clock ? [`written: ${written(record)}`, `clock: ${formatClock(clock)}`] : [];
  const lines = [
    ...(clock ? [`format: ${FORMAT_VERSION}`] : []),
    ...(onHoliday ? ["holiday: on"] : []),
    ...clockLines,
  ];
  return lines.map((line) => OWN_PREFIX + line);
}

export function parseExtras(lines: readonly OwnLine[], five: FiveLines): Extras {
  // Read generously: a damaged holiday line must not start the pet's time.
  const onHoliday = lines.some(({ text }) => text.startsWith(`${OWN_PREFIX}h`) && !/:\s*off\s*$/.test(text));
  const damaged = (line: number, message: string): Extras => ({
    onHoliday,
    trouble: { code: "damaged-extras", message, line },
  });

  for (const { text, line } of lines) {
    const version = /^pelikone-format:\s*(\d{1,9})\s*$/.exec(text)?.[1];
    if (Number(version) > FORMAT_VERSION) {
      const message = `format version ${version} is newer than version ${FORMAT_VERSION}, which this program knows`;
      return { onHoliday, trouble: { code: "newer-format", message, line } };
    }
  }

  const fields = new Map<string, OwnLine>();
  for (const { text, line } of lines) {
    const [, key, value = ""] =
      /^pelikone-(format(?=: 1$)|holiday(?=: (?:on|off)$)|written|clock): (.*)$/.exec(text) ?? [];
    if (key === undefined) return damaged(line, "this extra line is damaged");
    if (fields.has(key)) return damaged(line, `there are two ${OWN_PREFIX}${key} lines`);
    fields.set(key, { text: value, line });
  }
  const missing = REQUIRED_KEYS.filter((key) => !fields.has(key));
  if (missing.length === REQUIRED_KEYS.length) return { onHoliday };
  const [copy, clockLine] = [fields.get("written"), fields.get("clock")];
  if (missing.length > 0 || !copy || !clockLine) {
    return damaged(lines.at(-1)?.line ?? 1, `the ${OWN_PREFIX}${missing[0]} line is missing`);
  }

  const clock = parseClock(clockLine.text);
  if (!isWritten(copy.text)) return damaged(copy.line, "this extra line is damaged");
  if (!clock) return damaged(clockLine.line, "the clock line is damaged");
  if (copy.text !== written(five)) return { onHoliday };
  if (!isCoherent({ ...five, clock }) || !fitsStamp(five, clock)) {
    return damaged(clockLine.line, "the clock line does not fit the pet");
  }
  return { clock, onHoliday };
}
