// A region for certain values of the variables that it touches, ready to be applied to any tables.
import type { Meter } from "../odds/budget.ts";
import type { KernelCase } from "./game.ts";
import type { Shape } from "./layout.ts";
import type { Listing, Port } from "./list-states.ts";
import { pull } from "./pull.ts";
import { type Guide, Push, type Tally } from "./push.ts";
import type { Region } from "./region.ts";

/** The values at a port: a table, or one number at an end of the game. */
export type After = Float64Array | number;

export type Piece = ListedPiece | KernelPiece;

let pieces = 0;

/** Memory that is used again and again, since fresh memory is slow to get. */
export class Scratch {
  private numbers = new Float64Array(0);

  of(length: number): Float64Array {
    if (this.numbers.length < length) this.numbers = new Float64Array(length);
    return this.numbers;
  }
}

/** `toTable` copies from the graph's numbers to a table, and otherwise the other way. */
function copy({ cells, lanes }: Port, table: Float64Array, numbers: Float64Array, toTable: boolean): void {
  const count = lanes.length;
  for (let pair = 0; pair < cells.length; pair += 2) {
    const vertex = (cells[pair] as number) * count;
    const cell = cells[pair + 1] as number;
    if (toTable)
      for (let lane = 0; lane < count; lane++)
        table[cell + (lanes[lane] as number)] =
          (table[cell + (lanes[lane] as number)] as number) + (numbers[vertex + lane] as number);
    else
      for (let lane = 0; lane < count; lane++)
        numbers[vertex + lane] = table[cell + (lanes[lane] as number)] as number;
  }
}

export class ListedPiece {
  readonly id = pieces++;
  readonly region: Region;
  readonly listing: Listing;
  readonly ports: readonly Port[];
  readonly lanes: number;
  /** How many numbers a pass over it needs. */
  readonly size: number;

  constructor(region: Region, listing: Listing) {
    this.region = region;
    this.listing = listing;
    this.ports = listing.ports;
    this.lanes = (listing.entries[0] as Port).lanes.length;
    this.size = listing.graph.vertices * this.lanes;
  }

  /** Fills in the value of every state. */
  evaluate(after: After[], values: Float64Array, meter: Meter): void {
    const { ports, lanes } = this;
    meter.spend(200 * ports.length + this.size);
    for (let index = 0; index < ports.length; index++) {
      const [port, table] = [ports[index] as Port, after[index] as After];
      if (typeof table !== "number") copy(port, table, values, false);
      else
        for (let pair = 0; pair < port.cells.length; pair += 2)
          values.fill(
            table,
            (port.cells[pair] as number) * lanes,
            ((port.cells[pair] as number) + 1) * lanes,
          );
    }
    pull(this.listing.graph, values, lanes, meter);
  }

  /** Adds the values of one entry to an empty table. */
  readEntry(entry: number, values: Float64Array, table: Float64Array): void {
    copy(this.listing.entries[entry] as Port, table, values, true);
  }

  /** Leaves the chances at the exits in `chances`, from which `sumAt` and `readPort` take them. */
  push(
    arrivals: (Float64Array | undefined)[],
    chances: Float64Array,
    guide: Guide | undefined,
    tally: Tally,
    meter: Meter,
  ): void {
    meter.spend(200 * this.ports.length + this.size);
    chances.fill(0, 0, this.size);
    for (const [index, table] of arrivals.entries())
      if (table) copy(this.listing.entries[index] as Port, table, chances, false);
    new Push(this.listing.graph, chances, this.lanes, guide, tally).run(meter);
  }

  sumAt(port: number, chances: Float64Array): number {
    const { lanes } = this;
    const { cells } = this.ports[port] as Port;
    let sum = 0;
    for (let pair = 0; pair < cells.length; pair += 2)
      for (let at = (cells[pair] as number) * lanes, end = at + lanes; at < end; at++)
        sum += chances[at] as number;
    return sum;
  }

  /** Adds the chances at one port to a table. */
  readPort(port: number, chances: Float64Array, table: Float64Array): void {
    copy(this.ports[port] as Port, table, chances, true);
  }
}

export class KernelPiece {
  readonly id = pieces++;
  readonly kernel: KernelCase;
  readonly shape: Shape;
  readonly ports: readonly Pick<Port, "place" | "values" | "shape">[];

  constructor(kernel: KernelCase, exits: readonly number[], shape: Shape) {
    this.kernel = kernel;
    this.shape = shape;
    this.ports = exits.map((place) => ({ place, values: [], shape }));
  }

  tablesOf(after: After[]): Float64Array[] {
    return after.map((table) =>
      typeof table === "number" ? new Float64Array(this.shape.size).fill(table) : table,
    );
  }
}
