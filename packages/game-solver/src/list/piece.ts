// A region for certain values of the variables that it touches, ready to be applied to any tables.

import type { Meter } from "../budget.ts";
import type { KernelCase, State } from "../game.ts";
import type { Shape } from "./layout.ts";
import type { Endpoint, Listing } from "./list-states.ts";
import { pull } from "./pull.ts";
import { type PathCounts, Push, type Steering } from "./push.ts";
import type { Region } from "./region.ts";

/** The values at an exit: a table, or one number at an end of the game. */
export type After = Float64Array | number;

export type Piece = ListedPiece | KernelPiece;

let pieces = 0;

/** `toTable` copies from the graph's numbers to a table, and otherwise the other way. */
function copy(
  { cells, lanes }: Endpoint,
  table: Float64Array,
  numbers: Float64Array,
  toTable: boolean,
): void {
  const count = lanes.length;
  for (let pair = 0; pair < cells.length; pair += 2) {
    const vertex = cells[pair] * count;
    const cell = cells[pair + 1];
    if (toTable) for (let lane = 0; lane < count; lane++) table[cell + lanes[lane]] += numbers[vertex + lane];
    else for (let lane = 0; lane < count; lane++) numbers[vertex + lane] = table[cell + lanes[lane]];
  }
}

export class ListedPiece {
  readonly id = pieces++;
  readonly region: Region;
  readonly listing: Listing;
  readonly exits: readonly Endpoint[];
  readonly lanes: number;
  /** How many numbers a pass over it needs. */
  readonly size: number;

  constructor(region: Region, listing: Listing) {
    this.region = region;
    this.listing = listing;
    this.exits = listing.exits;
    this.lanes = listing.entries[0].lanes.length;
    this.size = listing.graph.vertices * this.lanes;
  }

  laneOf(state: State): number {
    const { lanes, shape } = this.listing.entries[0];
    return lanes.indexOf(this.region.layout.cellOf(state, shape as Shape, this.region.laneAxes));
  }

  /** Fills in the value of every state. */
  evaluate(after: After[], values: Float64Array, meter: Meter): void {
    const { exits, lanes } = this;
    meter.spend(200 * exits.length + this.size);
    for (let index = 0; index < exits.length; index++) {
      const exit = exits[index];
      const table = after[index];
      if (typeof table !== "number") copy(exit, table, values, false);
      else
        for (let pair = 0; pair < exit.cells.length; pair += 2)
          values.fill(table, exit.cells[pair] * lanes, (exit.cells[pair] + 1) * lanes);
    }
    pull(this.listing.graph, values, lanes, meter);
  }

  /** Adds the values of one entry to an empty table. */
  readEntry(entry: number, values: Float64Array, table: Float64Array): void {
    copy(this.listing.entries[entry], table, values, true);
  }

  /** Leaves the chances at the exits in `chances`, from which `sumAt` and `readExit` take them. */
  push(
    arrivals: (Float64Array | undefined)[],
    chances: Float64Array,
    steering: Steering | undefined,
    counts: PathCounts,
    meter: Meter,
  ): void {
    meter.spend(200 * this.exits.length + this.size);
    chances.fill(0, 0, this.size);
    for (const [index, table] of arrivals.entries())
      if (table) copy(this.listing.entries[index], table, chances, false);
    new Push(this.listing.graph, chances, this.lanes, steering, counts).run(meter);
  }

  sumAt(exit: number, chances: Float64Array): number {
    const { lanes } = this;
    const { cells } = this.exits[exit];
    let sum = 0;
    for (let pair = 0; pair < cells.length; pair += 2)
      for (let at = cells[pair] * lanes, end = at + lanes; at < end; at++) sum += chances[at];
    return sum;
  }

  /** Adds the chances at one exit to a table. */
  readExit(exit: number, chances: Float64Array, table: Float64Array): void {
    copy(this.exits[exit], table, chances, true);
  }
}

export class KernelPiece {
  readonly id = pieces++;
  readonly kernel: KernelCase;
  readonly shape: Shape;
  readonly exits: readonly Pick<Endpoint, "place" | "values" | "shape">[];

  constructor(kernel: KernelCase, exits: readonly number[], shape: Shape) {
    this.kernel = kernel;
    this.shape = shape;
    this.exits = exits.map((place) => ({ place, values: [], shape }));
  }

  tablesOf(after: After[]): Float64Array[] {
    return after.map((table) =>
      typeof table === "number" ? new Float64Array(this.shape.size).fill(table) : table,
    );
  }
}
