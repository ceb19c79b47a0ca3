// The forward pass: where the chances go, a stage at a time.
import type { Census } from "./census.ts";
import type { Place, State } from "./game.ts";
import type { Shape } from "./layout.ts";
import type { Port } from "./list-states.ts";
import type { Group, Node, Nodes } from "./nodes.ts";
import { KernelPiece, type ListedPiece, Scratch } from "./piece.ts";
import type { Guide, Tally } from "./push.ts";
import type { Region } from "./region.ts";
import type { Values } from "./values.ts";

/** Hears of the choices that a flow meets. */
export interface Listener {
  wants(place: number): boolean;
  /** `worth` is by exit, NaN where it is closed. Both it and the state are good only during the call. */
  hear(place: number, chance: number, worth: number[], best: number, stateOf: () => State): void;
}

export interface Course {
  /** Best play's values. The flow follows them, unless it goes `byShares`. */
  readonly values?: Values | undefined;
  readonly byShares?: boolean | undefined;
  readonly listener?: Listener | undefined;
  readonly census?: Census | undefined;
  /** Places that absorb whatever comes to them. */
  readonly absorbing?: ReadonlySet<number> | undefined;
}

/** The chances at a node. What was spared on the way is one amount for all of them, or else a table of chance times amount. */
interface Mass {
  readonly chances: Float64Array;
  spared: number | Float64Array;
}

/** What can happen is never given less than this, so that no long run of bad luck rounds to impossible. */
export const LEAST = 1e-280;
/** A flow that is asked only how much is absorbed drops this little. */
const NEGLIGIBLE = 1e-17;
const MASS_BYTES = 300;

const scratches = [new Scratch(), new Scratch()] as const;

export function sumOf(chances: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < chances.length; at++) sum += chances[at] as number;
  return sum;
}

function addTo(sums: Float64Array, chances: Float64Array, times: number): Float64Array {
  for (let at = 0; at < chances.length; at++)
    sums[at] = (sums[at] as number) + times * (chances[at] as number);
  return sums;
}

export class Flow {
  absorbed = 0;
  private readonly nodes: Nodes;
  private readonly course: Course;
  private readonly waiting = new Map<number, Map<Node, Mass>>();
  private readonly tallies = new Map<Region, Tally>();
  /** How many tables each kernel gets in this stage. */
  private readonly pushes = new Map<KernelPiece, number>();
  private readonly free = new Map<number, Float64Array[]>();

  constructor(nodes: Nodes, course: Course) {
    this.nodes = nodes;
    this.course = course;
  }

  get isSpent(): boolean {
    return this.waiting.size === 0;
  }

  start(place: number, state: State): void {
    const { layout } = this.nodes;
    const shape = layout.shapeOf(state);
    const chances = this.table(shape.size);
    chances[layout.cellOf(state, shape)] = 1;
    this.wait(this.nodes.nodeAt(place, state), chances, 0);
  }

  /** The nodes where chances wait, and their tables. */
  *frontier(): Iterable<[Node, Float64Array]> {
    for (const masses of this.waiting.values())
      for (const [node, { chances }] of masses) yield [node, chances];
  }

  /** A second flow from here on, which finds the chance of ever coming to one of these places. */
  towards(absorbing: ReadonlySet<number>): Flow {
    const { values, byShares } = this.course;
    const twin = new Flow(this.nodes, { values, byShares, absorbing });
    for (const [node, chances] of this.frontier())
      twin.wait(node, addTo(twin.table(chances.length), chances, 1), 0);
    return twin;
  }

  /** Gives back the memory of what still waits. */
  close(): void {
    for (const masses of this.waiting.values()) for (const mass of masses.values()) this.recycle(mass);
    this.waiting.clear();
  }

  advance(stage: number): void {
    const { nodes, course, tallies, pushes } = this;
    const masses = this.waiting.get(stage);
    if (!masses) return;
    const groups =
      nodes.layout.stages.isLoop(stage) && !nodes.layout.isFlat
        ? nodes.groupsFrom([...masses.keys()], () => true, stage).reverse()
        : Array.from(masses.keys(), (node) => nodes.groupOf(node));
    for (const { piece, members } of groups)
      if (piece instanceof KernelPiece) {
        const tables = typeof masses.get(members[0] as Node)?.spared === "object" ? 2 : 1;
        pushes.set(piece, (pushes.get(piece) ?? 0) + tables);
      }
    for (const group of groups) this.pass(group, masses);
    pushes.clear();
    this.waiting.delete(stage);
    for (const [region, tally] of tallies) {
      course.census?.addTally(region, tally);
      this.absorbed += tally.absorbed;
    }
    tallies.clear();
  }

  private pass(group: Group, waiting: Map<Node, Mass>): void {
    const masses = group.members.map((node) => waiting.get(node));
    if (!masses.some(Boolean)) return;
    const { piece } = group;
    const given = masses.find(Boolean) as Mass;
    const isEven = masses.every(
      (mass) => !mass || (mass.spared === given.spared && typeof mass.spared === "number"),
    );
    const amounts = isEven ? undefined : masses.map((mass) => mass && this.sparedTable(mass));
    const spared = isEven ? (given.spared as number) : 0;
    if (piece instanceof KernelPiece) this.passKernel(group, piece, given.chances, amounts?.[0] ?? spared);
    else
      this.passListed(
        group,
        piece,
        masses.map((mass) => mass?.chances),
        amounts ?? spared,
      );
    for (const [index, mass] of masses.entries()) {
      if (mass) this.recycle(mass);
      waiting.delete(group.members[index] as Node);
    }
  }

  private passKernel(group: Group, piece: KernelPiece, chances: Float64Array, spared: Mass["spared"]): void {
    const { values, byShares } = this.course;
    const after = values && !byShares ? piece.tablesOf(values.after(group)[1]) : undefined;
    const times = this.pushes.get(piece) ?? 1;
    const amounts = typeof spared === "number" ? undefined : piece.kernel.push(spared, after, times);
    for (const [port, table] of piece.kernel.push(chances, after, times).entries()) {
      const copy = (cells: Float64Array): Float64Array => addTo(this.table(cells.length), cells, 1);
      this.leave(
        group,
        port,
        sumOf(table),
        () => copy(table),
        amounts ? () => copy(amounts[port] as Float64Array) : (spared as number),
      );
    }
  }

  private passListed(
    group: Group,
    piece: ListedPiece,
    arrivals: (Float64Array | undefined)[],
    spared: number | (Float64Array | undefined)[],
  ): void {
    const { meter } = this.nodes;
    const { region } = piece;
    const { census } = this.course;
    meter.borrow(16 * piece.size);
    const guide = this.guideIn(group, piece);
    const [chances, amounts] = [
      scratches[0].of(piece.size),
      typeof spared === "number" ? undefined : scratches[1].of(piece.size),
    ];
    piece.push(arrivals, chances, guide, this.tallyOf(region), meter);
    // What is spared is observed inside a piece only if that has watched places.
    if (amounts || (spared !== 0 && region.isWatched)) {
      const tally = this.newTally(region);
      piece.push(
        amounts ? (spared as Float64Array[]) : arrivals,
        scratches[1].of(piece.size),
        guide && { ...guide, onChoice: undefined },
        tally,
        meter,
      );
      if (region.isWatched) census?.addSpared(region, tally, amounts ? 1 : (spared as number));
    }
    for (let port = 0; port < piece.ports.length; port++) {
      const read = (numbers: Float64Array): Float64Array => {
        const table = this.table(((piece.ports[port] as Port).shape as Shape).size);
        piece.readPort(port, numbers, table);
        return table;
      };
      this.leave(
        group,
        port,
        piece.sumAt(port, chances),
        () => read(chances),
        amounts ? () => read(amounts) : (spared as number),
      );
    }
  }

  /** Takes the chances at a port on to the next node. The tables are read only if they are needed. */
  private leave(
    group: Group,
    port: number,
    sum: number,
    tableOf: () => Float64Array,
    sparedOf: number | (() => Float64Array),
  ): void {
    const { nodes } = this;
    const { census, absorbing } = this.course;
    if (sum === 0 || (absorbing && sum < NEGLIGIBLE)) return;
    const { places, observed, spare } = nodes.game;
    const start = nodes.loadPort(group, port);
    const hasTable = (places[start] as Place).rule.kind !== "end";
    const chances = hasTable ? tableOf() : undefined;
    const spared = typeof sparedOf === "number" ? sparedOf : hasTable ? sparedOf() : 0;
    let alongAxes: (number | undefined)[] | undefined;
    const passing = (place: number): boolean => {
      if (!census) return !absorbing?.has(place);
      census.visits[place] = (census.visits[place] as number) + sum;
      if (!(places[place] as Place).isWatched) return true;
      alongAxes ??= observed.map((slot) =>
        this.sumAlong(slot, chances as Float64Array, group.piece.ports[port]?.shape as Shape),
      );
      for (let which = 0; which < observed.length; which++) {
        const [slot, sums] = [observed[which] as number, census.sums[which] as Float64Array];
        const extra = slot !== spare ? 0 : typeof spared === "number" ? spared * sum : sumOf(spared);
        sums[place] =
          (sums[place] as number) + (alongAxes[which] ?? sum * (nodes.state[slot] as number)) + extra;
      }
      return true;
    };
    const target = nodes.arrive((group.members[0] as Node).site.place, start, passing);
    if (target === undefined) this.absorbed += sum;
    else if (typeof target === "number" && census)
      census.visits[target] = (census.visits[target] as number) + sum;
    if (!chances) return;
    if (typeof target !== "object") {
      this.recycle({ chances, spared });
      return;
    }
    if (sum < LEAST)
      for (let at = 0; at < chances.length; at++) chances[at] = ((chances[at] as number) / sum) * LEAST;
    const more = census ? nodes.spared : 0;
    this.wait(target, chances, typeof spared === "number" ? spared + more : addTo(spared, chances, more));
  }

  /** The sum of chance times a variable, if that is an axis. */
  private sumAlong(slot: number, chances: Float64Array, { lengths, strides }: Shape): number | undefined {
    const axis = this.nodes.layout.axes.findIndex((each) => each.slot === slot);
    if (axis < 0) return undefined;
    const [stride, length, min] = [
      strides[axis] as number,
      lengths[axis] as number,
      this.nodes.layout.axes[axis]?.min as number,
    ];
    let sum = 0;
    for (let at = 0; at < chances.length; )
      for (let value = min; value < min + length; value++)
        for (const end = at + stride; at < end; at++) sum += value * (chances[at] as number);
    return sum;
  }

  private wait(node: Node, chances: Float64Array, spared: Mass["spared"]): void {
    const stage = this.nodes.layout.stages.rank[node.site.place] as number;
    const masses = this.waiting.get(stage) ?? new Map<Node, Mass>();
    const mass = masses.get(node);
    this.waiting.set(stage, masses);
    this.nodes.meter.spend(300 + 3 * chances.length);
    if (!mass) {
      masses.set(node, { chances, spared });
      return;
    }
    if (mass.spared !== spared)
      addTo(
        this.sparedTable(mass),
        typeof spared === "number" ? chances : spared,
        typeof spared === "number" ? spared : 1,
      );
    addTo(mass.chances, chances, 1);
    this.recycle({ chances, spared });
  }

  private sparedTable(mass: Mass): Float64Array {
    if (typeof mass.spared === "number")
      mass.spared = addTo(this.table(mass.chances.length), mass.chances, mass.spared);
    return mass.spared;
  }

  private guideIn(group: Group, piece: ListedPiece): Guide | undefined {
    const { values, byShares, listener } = this.course;
    const { states, graph, entries } = piece.listing;
    const { region, lanes } = piece;
    const isHeard = listener !== undefined && region.choices.some((place) => listener.wants(place));
    if (!values || region.choices.length === 0 || (byShares && !isHeard)) return undefined;
    const inside = values.inside(group, false);
    const worth: number[] = [];
    const onChoice: Guide["onChoice"] = (vertex, lane, chance, best) => {
      const place = states.tagOf(graph.stateOf[vertex] as number);
      if (!listener?.wants(place)) return;
      worth.length = (region.game.places[place] as Place).next.length;
      worth.fill(Number.NaN);
      for (let edge = graph.first[vertex] as number; edge < (graph.first[vertex + 1] as number); edge++)
        worth[graph.option[edge] as number] = inside[(graph.to[edge] as number) * lanes + lane] as number;
      listener.hear(place, chance, worth, graph.option[best] as number, () => {
        const state = this.nodes.load(group.members[0] as Node);
        const entry = entries[0] as Port;
        states.read(graph.stateOf[vertex] as number, state);
        region.layout.readCell(entry.lanes[lane] as number, entry.shape as Shape, region.laneAxes, state);
        return state;
      });
    };
    return { values: inside, isFollowed: !byShares, onChoice: isHeard ? onChoice : undefined };
  }

  private tallyOf(region: Region): Tally {
    const tally = this.tallies.get(region) ?? this.newTally(region);
    while (tally.taken.length < region.trails.length) tally.taken.push(0);
    this.tallies.set(region, tally);
    return tally;
  }

  private newTally({ trails, places }: Region): Tally {
    const { absorbing } = this.course;
    const known: boolean[] = [];
    function isBlocked(index: number): boolean {
      for (let trail = known[index] === undefined ? trails[index] : undefined; trail; trail = trail.before)
        known[index] ||= absorbing?.has(trail.place) as boolean;
      return known[index] as boolean;
    }
    const blocks = absorbing && [...places].some((place) => absorbing.has(place));
    return {
      taken: trails.map(() => 0),
      isBlocked: blocks ? isBlocked : undefined,
      forever: new Set(),
      endless: 0,
      absorbed: 0,
    };
  }

  private table(size: number): Float64Array {
    this.nodes.meter.hold(8 * size + MASS_BYTES);
    return this.free.get(size)?.pop()?.fill(0) ?? new Float64Array(size);
  }

  private recycle({ chances, spared }: Mass): void {
    for (const table of typeof spared === "number" ? [chances] : [chances, spared]) {
      const free = this.free.get(table.length) ?? [];
      this.nodes.meter.release(table.byteLength + MASS_BYTES);
      if (free.length * table.byteLength < 2 ** 22) free.push(table);
      this.free.set(table.length, free);
    }
  }
}
