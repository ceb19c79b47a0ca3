// Tables of values. Equal tables are stored once, and what is made of them is made once.

import type { Meter } from "../budget.ts";
import { BYTES } from "../costs.ts";

export interface ValueTable {
  readonly id: number;
  readonly cells: Float64Array;
}

let tables = 0;

function hashOf(cells: Float64Array): number {
  const words = new Int32Array(cells.buffer);
  let hash = 0;
  for (let at = 0; at < words.length; at += 2)
    hash = (Math.imul(hash, 0x9e3779b1) + (words[at] ^ words[at + 1])) | 0;
  return hash >> 2;
}

function isEqual(a: Float64Array, b: Float64Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}

export class ValueTables {
  private readonly byHash = new Map<number, ValueTable[]>();
  private readonly byRecipe = new Map<string, ValueTable[]>();
  private readonly meter: Meter;
  private readonly base: ValueTables | undefined;
  /** Many tables turn out to be stored already, and then their memory serves the next. */
  private spare: Float64Array | undefined;

  /** What `base` has is not stored again. */
  constructor(meter: Meter, base?: ValueTables) {
    this.meter = meter;
    this.base = base;
  }

  /** `recipe` names all that the tables depend on. */
  made(recipe: string, make: () => ValueTable[]): ValueTable[] {
    const known = this.byRecipe.get(recipe) ?? this.base?.byRecipe.get(recipe);
    if (known) return known;
    const made = make();
    this.meter.hold(BYTES.recipe + recipe.length);
    this.byRecipe.set(recipe, made);
    return made;
  }

  /** The table that `fill` makes of an empty one. */
  filled(size: number, fill: (cells: Float64Array) => void): ValueTable {
    const bytes = 8 * size + BYTES.table;
    this.meter.hold(bytes);
    this.meter.spend(500 + 6 * size);
    const cells = this.spare?.length === size ? this.spare.fill(0) : new Float64Array(size);
    fill(cells);
    const hash = hashOf(cells);
    const alike = this.byHash.get(hash) ?? [];
    const isTwin = (table: ValueTable): boolean => isEqual(table.cells, cells);
    const twin = alike.find(isTwin) ?? this.base?.byHash.get(hash)?.find(isTwin);
    const table = twin ?? { id: tables++, cells };
    this.spare = twin && cells;
    if (twin) this.meter.release(bytes);
    else this.byHash.set(hash, [...alike, table]);
    return table;
  }
}
