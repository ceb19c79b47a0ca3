// A region's states and the chances between them. A vertex comes after those that it leads to, but for the members of a
// loop, which stand together. Vertices past the states are the exits. Each has a number for every lane, side by side.

import { componentsOf } from "../analyse/components.ts";
import { TIE } from "../budget.ts";
import type { FoundEdges } from "./sparse-rows.ts";
import type { Workspace } from "./workspace.ts";

/** One lane of a graph's numbers: vertex v is at `v * lanes + lane`. */
export interface Lane {
  readonly numbers: Float64Array;
  readonly lanes: number;
  lane: number;
}

export class StateGraph {
  readonly count: number;
  readonly vertices: number;
  /** Each state's vertex, and each vertex's state. */
  readonly vertexOf: Int32Array;
  readonly stateOf: Int32Array;
  /** A vertex has the edges from `first` on. Those from `staying` on lead straight back to it. */
  readonly first: Int32Array;
  readonly staying: Int32Array;
  readonly to: Int32Array;
  /** How often an edge is taken before the vertex is left. For a choice, that is under simple play. */
  readonly chance: Float64Array;
  readonly path: Int32Array;
  readonly option: Uint16Array;
  readonly isChoice: Uint8Array;
  readonly endless: number;
  readonly workspace: Workspace;
  /** Pairs: where each loop starts and ends. */
  readonly spans: number[] = [];
  /** What solving the loops has taught: the traits of each, and the edges that were last best. */
  readonly traits: Uint8Array;
  lastPicks: Int32Array | undefined;

  constructor(workspace: Workspace, exits: number, isChoice: (state: number) => boolean, endless: number) {
    const found = workspace.edges;
    const { rows: count, entries } = found;
    this.workspace = workspace;
    this.count = count;
    this.vertices = count + exits;
    this.endless = endless;
    const { order, ends } = componentsOf({ first: found.first.subarray(0, count + 1), to: found.to });
    this.stateOf = order;
    this.vertexOf = new Int32Array(count);
    let start = 0;
    for (const end of ends) {
      // In the order in which they were found, a loop's members fill in least when they are eliminated.
      if (end > start + 1) this.spans.push(start, end);
      if (end > start + 1) order.subarray(start, end).sort();
      for (; start < end; start++) this.vertexOf[order[start]] = start;
    }
    this.traits = new Uint8Array(this.spans.length / 2);
    this.first = new Int32Array(count + 1);
    this.staying = new Int32Array(count);
    this.isChoice = new Uint8Array(count);
    this.to = new Int32Array(entries);
    this.chance = new Float64Array(entries);
    this.path = new Int32Array(entries);
    this.option = new Uint16Array(entries);
    for (let vertex = 0; vertex < count; vertex++) {
      this.isChoice[vertex] = isChoice(order[vertex]) ? 1 : 0;
      this.copyEdges(found, vertex);
    }
  }

  static bytesOf({ rows, entries }: FoundEdges): number {
    return 1800 + 21 * rows + 18 * entries;
  }

  /** An earlier option stands unless another beats it by more than a tie. One that changes nothing is the last resort. */
  bestEdge(vertex: number, { numbers, lanes, lane }: Lane): number {
    let best = this.first[vertex];
    let value = Number.NEGATIVE_INFINITY;
    for (let edge = best; edge < this.staying[vertex]; edge++) {
      const worth = numbers[this.to[edge] * lanes + lane];
      if (worth <= value + TIE) continue;
      best = edge;
      value = worth;
    }
    return best;
  }

  /** The number of the loop that a vertex lies on, or -1. */
  loopOf(vertex: number): number {
    let low = 0;
    for (let high = this.spans.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.spans[middle] <= vertex) low = middle + 1;
      else high = middle;
    }
    return low % 2 === 1 ? low >> 1 : -1;
  }

  private copyEdges(found: FoundEdges, vertex: number): void {
    const state = this.stateOf[vertex];
    const from = found.first[state];
    const end = found.first[state + 1];
    let leaving = 0;
    let moving = 0;
    for (let at = from; at < end; at++) {
      if (found.to[at] === state) continue;
      leaving++;
      moving += found.chance[at];
    }
    const scale = leaving < end - from && moving > 0 ? 1 / moving : 1;
    let next = this.first[vertex];
    let staying = next + leaving;
    this.staying[vertex] = staying;
    for (let at = from; at < end; at++) {
      const target = found.to[at];
      const edge = target === state ? staying++ : next++;
      this.to[edge] = target < 0 ? this.count - 1 - target : this.vertexOf[target];
      this.chance[edge] = scale * found.chance[at];
      this.path[edge] = found.path[at];
      this.option[edge] = found.option[at];
    }
    this.first[vertex + 1] = staying;
  }
}
