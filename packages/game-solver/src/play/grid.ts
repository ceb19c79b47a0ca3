// A key game keeps a large number only roughly, on a grid. The grid has 0 and 1, which often mean something of their own, and
// goes on in even steps to well past what the number is needed for. From there each step is twice the last.

export interface Grid {
  readonly step: number;
  /** Where the even steps end. */
  readonly even: number;
}

/** A number up to this is kept exactly, whatever it is needed for. */
const FEW = 24;

/** With about so many points up to what is needed. */
export function gridFor(needed: number, points: number): Grid {
  let step = 1;
  while (needed > FEW && needed > 1.5 * points * step) step *= 2;
  return { step, even: 1 + step * Math.ceil(Math.max(FEW, 1.25 * needed) / step) };
}

/** The points at or below a value, and above it. */
export function pointsAround(value: number, { step, even }: Grid): [below: number, above: number] {
  if (value <= 1) return [value, value + 1];
  if (value < even) return [value - ((value - 1) % step), value - ((value - 1) % step) + step];
  let length = step;
  while (value >= even + 2 * length - step) length *= 2;
  return [even + length - step, even + 2 * length - step];
}
