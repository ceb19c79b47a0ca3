// The tables of chances that a flow carries. They are used again, since fresh memory is slow to get.

import type { Meter } from "../budget.ts";
import { BYTES } from "../costs.ts";
import type { Layout, Shape } from "./layout.ts";

/** The chances at a node. What was surplus on the way is one amount for all of them, or else a table of chance times amount. */
export interface Mass {
  readonly chances: Float64Array;
  surplus: number | Float64Array;
}

export function sumOf(chances: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < chances.length; at++) sum += chances[at];
  return sum;
}

export function addTo(sums: Float64Array, chances: Float64Array, times: number): Float64Array {
  for (let at = 0; at < chances.length; at++) sums[at] += times * chances[at];
  return sums;
}

/** The sum of chance times a variable, if that is an axis. */
export function sumAlong(
  layout: Layout,
  slot: number,
  chances: Float64Array,
  { lengths, strides }: Shape,
): number | undefined {
  const axis = layout.axes.findIndex((each) => each.slot === slot);
  if (axis < 0) return undefined;
  const [stride, length, min] = [strides[axis], lengths[axis], layout.axes[axis]?.min];
  let sum = 0;
  for (let at = 0; at < chances.length; )
    for (let value = min; value < min + length; value++)
      for (const end = at + stride; at < end; at++) sum += value * chances[at];
  return sum;
}

export class MassPool {
  private readonly meter: Meter;
  private readonly free = new Map<number, Float64Array[]>();

  constructor(meter: Meter) {
    this.meter = meter;
  }

  surplusTable(mass: Mass): Float64Array {
    if (typeof mass.surplus === "number")
      mass.surplus = addTo(this.table(mass.chances.length), mass.chances, mass.surplus);
    return mass.surplus;
  }

  table(size: number): Float64Array {
    this.meter.hold(8 * size + BYTES.mass);
    return this.free.get(size)?.pop()?.fill(0) ?? new Float64Array(size);
  }

  recycle({ chances, surplus }: Mass): void {
    for (const table of typeof surplus === "number" ? [chances] : [chances, surplus]) {
      const free = this.free.get(table.length) ?? [];
      this.meter.release(table.byteLength + BYTES.mass);
      if (free.length * table.byteLength < 2 ** 22) free.push(table);
      this.free.set(table.length, free);
    }
  }
}
