// The forward pass: the chance of coming to each state, a stage at a time. mass(t) = Σ mass(s) × P(s → t).

import type { State } from "../game.ts";
import { type FlowOptions, loadVertex, newPathCounts, steeringIn } from "./flow-options.ts";
import type { Shape } from "./layout.ts";
import { addTo, type Mass, MassPool, sumAlong, sumOf } from "./masses.ts";
import type { Group, Node, Nodes } from "./nodes.ts";
import { KernelPiece, type ListedPiece } from "./piece.ts";
import type { PathCounts } from "./push.ts";
import type { Region } from "./region.ts";

/** What can happen is never given less than this, so that no long run of bad luck rounds to impossible. */
export const LEAST = 1e-280;
/** A flow that is asked only how much is absorbed drops this little. */
const NEGLIGIBLE = 1e-17;

export class Flow {
  absorbed = 0;
  private readonly nodes: Nodes;
  private readonly options: FlowOptions;
  private readonly waiting = new Map<number, Map<Node, Mass>>();
  private readonly countsByRegion = new Map<Region, PathCounts>();
  /** How many tables each kernel gets in this stage. */
  private readonly pushes = new Map<KernelPiece, number>();
  private readonly pool: MassPool;

  constructor(nodes: Nodes, options: FlowOptions) {
    this.nodes = nodes;
    this.options = options;
    this.pool = new MassPool(nodes.meter);
  }

  get isSpent(): boolean {
    return this.waiting.size === 0;
  }

  /** The earliest stage at which chances wait, and those chances, which the caller may take away. */
  next(): [stage: number, masses: ReadonlyMap<Node, Mass>] {
    return [...this.waiting].reduce((first, each) => (each[0] < first[0] ? each : first));
  }

  start(place: number, state: State): void {
    const { layout } = this.nodes;
    const shape = layout.shapeOf(state);
    const chances = this.pool.table(shape.size);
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
    const { values, byShares } = this.options;
    const twin = new Flow(this.nodes, { values, byShares, absorbing });
    for (const [node, chances] of this.frontier())
      twin.wait(node, addTo(twin.pool.table(chances.length), chances, 1), 0);
    return twin;
  }

  /** Gives back the memory of what still waits. */
  close(): void {
    for (const masses of this.waiting.values()) for (const mass of masses.values()) this.pool.recycle(mass);
    this.waiting.clear();
  }

  advance(stage: number): void {
    const { nodes, options, countsByRegion, pushes } = this;
    const masses = this.waiting.get(stage);
    if (!masses) return;
    const groups =
      nodes.layout.stages.isLoop(stage) && !nodes.layout.isFlat
        ? nodes.groupsFrom([...masses.keys()], () => true, stage).reverse()
        : Array.from(masses.keys(), (node) => nodes.groupOf(node));
    for (const { piece, members } of groups)
      if (piece instanceof KernelPiece) {
        const tables = typeof masses.get(members[0])?.surplus === "object" ? 2 : 1;
        pushes.set(piece, (pushes.get(piece) ?? 0) + tables);
      }
    for (const group of groups) this.pass(group, masses);
    pushes.clear();
    this.waiting.delete(stage);
    for (const [region, counts] of countsByRegion) {
      options.census?.addCounts(region, counts);
      this.absorbed += counts.absorbed;
    }
    countsByRegion.clear();
  }

  private pass(group: Group, waiting: Map<Node, Mass>): void {
    const masses = group.members.map((node) => waiting.get(node));
    if (!masses.some(Boolean)) return;
    const { piece } = group;
    const given = masses.find(Boolean) as Mass;
    const isEven = masses.every(
      (mass) => !mass || (mass.surplus === given.surplus && typeof mass.surplus === "number"),
    );
    const amounts = isEven ? undefined : masses.map((mass) => mass && this.pool.surplusTable(mass));
    const surplus = isEven ? (given.surplus as number) : 0;
    if (piece instanceof KernelPiece) this.passKernel(group, piece, given.chances, amounts?.[0] ?? surplus);
    else
      this.passListed(
        group,
        piece,
        masses.map((mass) => mass?.chances),
        amounts ?? surplus,
      );
    for (const [index, mass] of masses.entries()) {
      if (mass) this.pool.recycle(mass);
      waiting.delete(group.members[index]);
    }
  }

  private passKernel(
    group: Group,
    piece: KernelPiece,
    chances: Float64Array,
    surplus: Mass["surplus"],
  ): void {
    const { values, byShares, census } = this.options;
    const { place } = group.members[0];
    if (census) census.visits[place] += sumOf(chances);
    const after = values && !byShares ? piece.tablesOf(values.after(group)[1]) : undefined;
    const times = this.pushes.get(piece) ?? 1;
    const amounts = typeof surplus === "number" ? undefined : piece.kernel.push(surplus, after, times);
    for (const [exit, table] of piece.kernel.push(chances, after, times).entries()) {
      const copy = (cells: Float64Array): Float64Array => addTo(this.pool.table(cells.length), cells, 1);
      this.leave(
        group,
        exit,
        sumOf(table),
        () => copy(table),
        amounts ? () => copy(amounts[exit]) : (surplus as number),
      );
    }
  }

  private passListed(
    group: Group,
    piece: ListedPiece,
    arrivals: (Float64Array | undefined)[],
    surplus: number | (Float64Array | undefined)[],
  ): void {
    const { meter } = this.nodes;
    const { region } = piece;
    const { census, onTrap } = this.options;
    meter.borrow(16 * piece.size);
    const steering = steeringIn(this.options, this.nodes, group, piece);
    const { workspace } = region.layout;
    const chances = workspace.chances.of(piece.size);
    const amounts = typeof surplus === "number" ? undefined : workspace.surplus.of(piece.size);
    piece.push(arrivals, chances, steering, this.countsOf(region), meter);
    for (const { vertex, lane, chance } of this.countsOf(region).traps.splice(0))
      onTrap?.(loadVertex(this.nodes, group, vertex, lane), this.nodes.state, chance);
    // The surplus goes the same ways as the chances. It is carried too, if it differs by cell or a place inside wants its mean.
    if (amounts || (surplus !== 0 && region.isWatched)) {
      const counts = newPathCounts(this.options, region);
      piece.push(
        amounts ? (surplus as Float64Array[]) : arrivals,
        workspace.surplus.of(piece.size),
        steering && { ...steering, onChoice: undefined },
        counts,
        meter,
      );
      if (region.isWatched) census?.addSurplus(region, counts, amounts ? 1 : (surplus as number));
    }
    for (let exit = 0; exit < piece.exits.length; exit++) {
      const read = (numbers: Float64Array): Float64Array => {
        const table = this.pool.table((piece.exits[exit].shape as Shape).size);
        piece.readExit(exit, numbers, table);
        return table;
      };
      this.leave(
        group,
        exit,
        piece.sumAt(exit, chances),
        () => read(chances),
        amounts ? () => read(amounts) : (surplus as number),
      );
    }
  }

  /** Takes the chances at an exit on to the next node. The tables are read only if they are needed. */
  private leave(
    group: Group,
    exit: number,
    sum: number,
    tableOf: () => Float64Array,
    surplusOf: number | (() => Float64Array),
  ): void {
    const { nodes } = this;
    const { census, absorbing } = this.options;
    if (sum === 0 || (absorbing && sum < NEGLIGIBLE)) return;
    const { places, observed, capped } = nodes.game;
    const start = nodes.loadExit(group, exit);
    const hasTable = places[start].rule.kind !== "end";
    const chances = hasTable ? tableOf() : undefined;
    const surplus = typeof surplusOf === "number" ? surplusOf : hasTable ? surplusOf() : 0;
    let alongAxes: (number | undefined)[] | undefined;
    const passing = (place: number): boolean => {
      if (!census) return !absorbing?.has(place);
      census.visits[place] += sum;
      if (!places[place].isWatched) return true;
      alongAxes ??= observed.map((slot) =>
        sumAlong(nodes.layout, slot, chances as Float64Array, group.piece.exits[exit]?.shape as Shape),
      );
      for (let which = 0; which < observed.length; which++) {
        const slot = observed[which];
        const sums = census.sums[which];
        const extra = slot !== capped ? 0 : typeof surplus === "number" ? surplus * sum : sumOf(surplus);
        sums[place] = sums[place] + (alongAxes[which] ?? sum * nodes.state[slot]) + extra;
      }
      return true;
    };
    const target = nodes.arrive(group.members[0].place, start, passing);
    if (target === undefined) this.absorbed += sum;
    else if (typeof target === "number" && census) census.visits[target] += sum;
    if (!chances) return;
    if (typeof target !== "object") {
      this.pool.recycle({ chances, surplus });
      return;
    }
    if (sum < LEAST) for (let at = 0; at < chances.length; at++) chances[at] = (chances[at] / sum) * LEAST;
    const more = census ? nodes.surplus : 0;
    this.wait(target, chances, typeof surplus === "number" ? surplus + more : addTo(surplus, chances, more));
  }

  private wait(node: Node, chances: Float64Array, surplus: Mass["surplus"]): void {
    const stage = this.nodes.layout.stages.rank[node.place];
    const masses = this.waiting.get(stage) ?? new Map<Node, Mass>();
    const mass = masses.get(node);
    this.waiting.set(stage, masses);
    this.nodes.meter.spend(300 + 3 * chances.length);
    if (!mass) {
      masses.set(node, { chances, surplus });
      return;
    }
    if (mass.surplus !== surplus)
      addTo(
        this.pool.surplusTable(mass),
        typeof surplus === "number" ? chances : surplus,
        typeof surplus === "number" ? surplus : 1,
      );
    addTo(mass.chances, chances, 1);
    this.pool.recycle({ chances, surplus });
  }

  private countsOf(region: Region): PathCounts {
    const counts = this.countsByRegion.get(region) ?? newPathCounts(this.options, region);
    while (counts.taken.length < region.paths.length) counts.taken.push(0);
    this.countsByRegion.set(region, counts);
    return counts;
  }
}
