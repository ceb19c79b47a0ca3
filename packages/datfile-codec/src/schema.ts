import * as z from "zod/mini";
import type { Datfile, DatfileClock } from "./datfile.ts";
import { isRealStamp } from "./stamp.ts";

export const NAME: RegExp = /^[^\p{Cc}\p{Surrogate}]{1,256}$/u;
export const OWN_PREFIX = "pelikone-";
export const MAX_HOURS = 1e9;
const HOUR = 3_600_000;

/** Whether a clock could belong to a pet with these values. One with a NaN cannot. */
export function isCoherent({
  happiness,
  food,
  sleep,
  clock,
}: Pick<Datfile, "happiness" | "food" | "sleep" | "clock">): boolean {
  if (!clock) return true;
  const dead = [happiness, food, sleep].some((value) => Math.abs(value) === 10);
  const inOrder = [clock.hourEndedAt, clock.caredAt, clock.diedAt].every(
    (at) => at === null || at <= clock.seenAt,
  );
  const couldLive =
    clock.diedAt === null && clock.seenAt - clock.hourEndedAt < HOUR && !(clock.asleep && sleep >= 9);
  return inOrder && (dead || couldLive);
}

function buildSchema(): z.ZodMiniType<Datfile> {
  const natural = z.int().check(z.gte(0));
  const value = z.int().check(z.gte(-10), z.lte(10));
  const instant = z.int().check(z.gte(-8.64e15), z.lte(8.64e15));
  const clock: z.ZodMiniType<DatfileClock> = z.object({
    hours: z.int().check(z.gte(0), z.lte(MAX_HOURS)),
    hourEndedAt: instant,
    seenAt: instant,
    caredAt: z.nullable(instant),
    diedAt: z.nullable(instant),
    asleep: z.boolean(),
  });
  const isOtherLine = (line: string): boolean =>
    !/[\r\n\p{Surrogate}]/u.test(line) && !line.startsWith(OWN_PREFIX);
  return z
    .object({
      stamp: z
        .object({
          year: natural,
          month: natural,
          day: natural,
          hour: natural,
          minute: natural,
          second: natural,
        })
        .check(z.refine(isRealStamp)),
      happiness: value,
      food: value,
      sleep: value,
      name: z.string().check(z.regex(NAME)),
      clock: z.optional(clock),
      onHoliday: z.boolean(),
      otherLines: z.array(z.string().check(z.refine(isOtherLine))),
      latin1Lines: z.optional(z.array(natural)),
    })
    .check(z.refine(isCoherent, { path: ["clock"] }));
}

let schema: z.ZodMiniType<Datfile> | undefined;

/**
 * The first field of a caller's record that no file can hold, if there is one. Reading needs no such check, as
 * the grammar of the lines admits nothing else, and so it is spared the milliseconds that zod takes to start.
 */
export function invalidField(record: Datfile): string | undefined {
  schema ??= buildSchema();
  return schema.safeParse(record).error?.issues[0]?.path.join(".");
}
