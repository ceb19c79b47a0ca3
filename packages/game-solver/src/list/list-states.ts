// Lists every state of a region that its entries lead to, through the real rules.

import { outcomesOf } from "../analyse/outcomes.ts";
import { type Mask, StateIndex } from "../analyse/state-index.ts";
import type { Meter } from "../budget.ts";
import { BYTES, STEPS } from "../costs.ts";
import { type ChanceRule, CLOSED, isChosen, type State } from "../game.ts";
import type { Shape } from "./layout.ts";
import type { Path, Region } from "./region.ts";
import { FoundEdges, MOST_KEPT } from "./sparse-rows.ts";
import { StateGraph } from "./state-graph.ts";

/** Where a piece ends or begins: a place, and the values there of the region's variables that are no axes. */
export interface Endpoint {
  readonly place: number;
  readonly values: number[];
  /** Absent at an end of the game, which has no table. */
  readonly shape: Shape | undefined;
  /** For each lane, its offset in the table. */
  readonly lanes: Int32Array;
  /** Pairs: a vertex of the graph, and its cell in the first lane. */
  readonly cells: number[];
}

export interface Listing {
  readonly states: StateIndex;
  readonly graph: StateGraph;
  readonly entries: Endpoint[];
  readonly exits: Endpoint[];
}

const BATCH = 512;

const knownLanes = new WeakMap<Shape, Map<string, Int32Array>>();

export class Lister {
  private readonly states: StateIndex;
  private readonly region: Region;
  private readonly state: State;
  private readonly meter: Meter;
  private readonly found: FoundEdges;
  private readonly entryKeys: StateIndex;
  private readonly exitStates: StateIndex;
  private readonly exitKeys: StateIndex;
  private readonly entries: Endpoint[] = [];
  private readonly exits: Endpoint[] = [];

  /** It uses `state` as its own. */
  constructor(region: Region, state: State, meter: Meter) {
    this.region = region;
    this.state = state;
    this.meter = meter;
    this.found = region.layout.workspace.edges;
    this.states = new StateIndex(region.packing, meter);
    this.exitStates = new StateIndex(region.packing, meter);
    this.entryKeys = new StateIndex(region.keyPacking, meter);
    this.exitKeys = new StateIndex(region.keyPacking, meter);
  }

  /** Adds a state for each cell of the node that the state now holds. */
  addEntry(place: number): void {
    const { region, state, states } = this;
    const [mask, keyMask] = region.masksAt(place);
    const entry = this.endpointAt(place);
    const shape = entry.shape as Shape;
    this.meter.borrow(16 * shape.size);
    this.entryKeys.add(place, state, keyMask);
    this.entries.push(entry);
    for (const cell of region.layout.cellsAlong(shape, region.axes)) {
      region.layout.readCell(cell, shape, region.axes, state);
      entry.cells.push(states.add(place, state, mask), cell);
    }
  }

  list(): Listing {
    try {
      return this.listAll();
    } finally {
      if (this.found.entries > MOST_KEPT) this.region.layout.workspace.edges = new FoundEdges();
      else this.found.clear();
    }
  }

  private listAll(): Listing {
    const { states, meter, exits, entries, found } = this;
    let paid = 0;
    for (let index = 0; index < states.count; index++) {
      this.expand(index);
      found.endRow();
      const unpaid = found.entries - paid;
      if (unpaid < BATCH && index < states.count - 1) continue;
      meter.spend(STEPS.edge * unpaid);
      meter.hold(BYTES.edge * unpaid);
      paid += unpaid;
    }
    meter.hold(StateGraph.bytesOf(found));
    const { places, isBest, endless } = this.region.game;
    const isChoice = (state: number): boolean => isBest && isChosen(places[states.tagOf(state)].rule);
    const graph = new StateGraph(this.region.layout.workspace, this.exitStates.count, isChoice, endless);
    for (const { cells } of entries)
      for (let at = 0; at < cells.length; at += 2) cells[at] = graph.vertexOf[cells[at]];
    for (const { cells } of exits)
      for (let at = 0; at < cells.length; at += 2) cells[at] = cells[at] + graph.count;
    meter.release(BYTES.edge * paid + this.exitStates.bytes + this.exitKeys.bytes + this.entryKeys.bytes);
    meter.hold(
      [...entries, ...exits].reduce((sum, { cells }) => sum + BYTES.endpoint + 10 * cells.length, 0),
    );
    return { states, graph, entries, exits };
  }

  private expand(index: number): void {
    const { region, state, states } = this;
    const root = region.rootAt(states.read(index, state), state);
    const { rule } = root;
    const { isBest, variables } = region.game;
    if (rule.kind === "choice") {
      const shares = rule.shares(state);
      for (let exit = 0, isFresh = true; exit < shares.length; exit++) {
        if (shares[exit] === CLOSED || (shares[exit] === 0 && !isBest)) continue;
        if (!isFresh) states.read(index, state);
        isFresh = false;
        this.follow(root, exit, shares[exit]);
      }
    } else if (root.isIdle || !(rule as ChanceRule).roll)
      this.follow(root, root.isIdle ? 0 : (rule as ChanceRule).take(state, 0), 1);
    else {
      const { writes } = rule;
      const outcomes = outcomesOf(rule as ChanceRule, state, variables, this.meter);
      for (let number = 0; number < outcomes.length; number++) {
        const { chance, exit, values } = outcomes[number];
        if (number > 0) states.read(index, state);
        for (let at = 0; at < writes.length; at++) state[writes[at]] = values[at];
        this.follow(root, exit, chance);
      }
    }
  }

  /** Runs on to the next state or boundary, and adds the edge. */
  private follow(root: Path, option: number, chance: number): void {
    const { region, state } = this;
    let path = root;
    let next = root.next[option] ?? region.extend(root, option);
    while (next.leads === undefined) {
      path = region.observing(next.isPassed ? region.pastIdle(next) : next, state);
      const exit = path.isIdle ? 0 : (path.rule as ChanceRule).take(state, 0);
      next = path.next[exit] ?? region.extend(path, exit);
    }
    const { place, mask } = next;
    const staysIn =
      next.leads === "to a state" ||
      (region.isStart(place) && this.entryKeys.find(place, state, region.masksAt(place)[1]) >= 0);
    this.found.label(path.index, option);
    this.found.add(staysIn ? this.states.add(place, state, mask) : -1 - this.exitAt(place, mask), chance);
  }

  private exitAt(place: number, mask: Mask | undefined): number {
    const { region, state, exitStates, exits } = this;
    const known = exitStates.count;
    const exit = exitStates.add(place, state, mask);
    if (exit < known) return exit;
    const number = this.exitKeys.add(place, state, region.masksAt(place)[1]);
    exits[number] ??= this.endpointAt(place);
    const { shape, cells } = exits[number];
    cells.push(exit, shape ? region.layout.cellOf(state, shape, region.axes) : 0);
    return exit;
  }

  private endpointAt(place: number): Endpoint {
    const { game, layout, keyPacking, laneAxes } = this.region;
    const values = keyPacking.slots.map((slot) => this.state[slot]);
    if (game.places[place]?.rule.kind === "end")
      return { place, values, shape: undefined, lanes: NO_LANES, cells: [] };
    const shape = layout.shapeOf(this.state);
    const known = knownLanes.get(shape) ?? new Map<string, Int32Array>();
    const key = laneAxes.join();
    this.meter.borrow(8 * shape.size);
    const lanes = known.get(key) ?? layout.cellsAlong(shape, laneAxes);
    knownLanes.set(shape, known.set(key, lanes));
    return { place, values, shape, lanes, cells: [] };
  }
}

const NO_LANES = new Int32Array(0);
