import type { Meter } from "@pelikone/game-solver";
import { type HealthRange, type HealthTable, sizeOf } from "./health-table.ts";

/** Hands out tables and takes them back. Reusing their memory keeps garbage from piling up beside the budget. */
export class TablePool {
  private readonly spare: Float64Array[] = [];
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  /** Its cells hold whatever they held before. */
  take(box: HealthRange): HealthTable {
    const size = sizeOf(box);
    const fitting = this.spare.findLastIndex(({ length }) => length >= size);
    if (fitting >= 0) return { box, cells: this.spare.splice(fitting, 1)[0] };
    // Tables grow from level to level, so a spare one that is too small now is of no more use.
    this.meter.release(this.spare.pop()?.byteLength ?? 0);
    this.meter.hold(8 * size);
    return { box, cells: new Float64Array(size) };
  }

  takeEmpty(box: HealthRange): HealthTable {
    const table = this.take(box);
    table.cells.fill(0, 0, sizeOf(box));
    return table;
  }

  give(table: HealthTable): void {
    this.spare.push(table.cells);
  }
}
