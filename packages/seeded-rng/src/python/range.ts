import { whole } from "./keywords.ts";

export interface Range extends Iterable<number> {
  readonly length: number;
  at(index: number): number | undefined;
}

/** Python's `range`, as a population that is never built. */
export function range(start: number, stop?: number, step = 1): Range {
  const [first, end] = stop === undefined ? [0, start] : [start, stop];
  for (const value of [first, end, step]) whole("range", "each argument", Number(value));
  if (step === 0) throw new RangeError("range() cannot take a step of 0");
  const length = Math.max(
    0,
    Number((BigInt(end) - BigInt(first) + BigInt(step - Math.sign(step))) / BigInt(step)),
  );
  if (!Number.isSafeInteger(Math.max(0, length - 1) * step))
    throw new RangeError("range() spans less than 2^53; past that, use randrange() with bigints");
  return {
    length,
    at: (index) =>
      index >= -length && index < length ? first + (index < 0 ? index + length : index) * step : undefined,
    *[Symbol.iterator](): Generator<number> {
      for (let index = 0; index < length; index++) yield first + index * step;
    },
  };
}
