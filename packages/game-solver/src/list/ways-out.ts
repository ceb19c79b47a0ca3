// Picks for the choices of a loop that are sure to leave it. A pick is an edge, or -1 where chance decides.
import type { Lane, StateGraph } from "./state-graph.ts";

/** It is good only until the next is made. */
export class WaysOut {
  private readonly graph: StateGraph;
  private readonly start: number;
  private readonly size: number;
  private readonly memory: Int32Array;
  // Offsets into the memory: each member's latest incoming edge, and for each edge the one before it and its source.
  private readonly earlier: number;
  private readonly source: number;
  // The same for the working lists.
  private readonly leads: number;
  private readonly found: number;
  private readonly offers: number;

  constructor(graph: StateGraph, start: number, end: number) {
    const { first, staying, to } = graph;
    const size = end - start;
    const base = first[start];
    const edges = first[end] - base;
    this.graph = graph;
    this.start = start;
    this.size = size;
    this.earlier = size + 1 - base;
    this.source = this.earlier + edges;
    this.leads = size + 1 + 2 * edges;
    this.found = this.leads + size;
    this.offers = this.found + size + 1;
    const memory = graph.workspace.waysOut.of(this.offers + edges);
    this.memory = memory;
    // The world outside counts as one more member.
    for (let member = 0; member <= size; member++) memory[member] = -1;
    for (let vertex = end - 1; vertex >= start; vertex--)
      for (let edge = staying[vertex] - 1; edge >= first[vertex]; edge--) {
        const target = this.memberAt(to[edge]);
        memory[this.earlier + edge] = memory[target];
        memory[this.source + edge] = vertex - start;
        memory[target] = edge;
      }
  }

  /** Every member makes for the best way out, however unlikely it is to get there. */
  aimAtBest(picks: Int32Array, { numbers, lanes, lane }: Lane): void {
    const { graph, memory, size, start, leads, found } = this;
    const worth = (edge: number): number => numbers[graph.to[edge] * lanes + lane];
    let best = memory[size];
    for (let edge = best; edge >= 0; edge = memory[this.earlier + edge])
      if (worth(edge) > worth(best)) best = edge;
    for (let member = 0; member < size; member++) memory[leads + member] = 0;
    let count = 0;
    const lead = (edge: number): void => {
      const member = memory[this.source + edge];
      if (memory[leads + member]) return;
      memory[leads + member] = 1;
      memory[found + count++] = member;
      picks[member] = graph.isChoice[start + member] ? edge : -1;
    };
    lead(best);
    for (let next = 0; next < count; next++)
      for (let edge = memory[memory[found + next]]; edge >= 0; edge = memory[this.earlier + edge]) lead(edge);
  }

  /** Changes as few picks as it can, each to its first good option that leads on, until every member has a way out. */
  leadOut(picks: Int32Array, isGood: (member: number, edge: number) => boolean): void {
    const { graph, memory, size, start, leads, found, offers } = this;
    for (let member = 0; member < size; member++) memory[leads + member] = 0;
    memory[found] = size;
    for (let count = 1, next = 0, offered = 0, offer = 0; next < count || offer < offered; ) {
      if (next < count) {
        for (let edge = memory[memory[found + next++]]; edge >= 0; edge = memory[this.earlier + edge]) {
          const member = memory[this.source + edge];
          if (memory[leads + member]) continue;
          if (picks[member] === -1 || picks[member] === edge) {
            memory[leads + member] = 1;
            memory[found + count++] = member;
          } else if (isGood(member, edge)) memory[offers + offered++] = member;
        }
        continue;
      }
      const member = memory[offers + offer++];
      if (memory[leads + member]) continue;
      let edge = graph.first[start + member];
      while (!this.leadsOn(edge) || !isGood(member, edge)) edge++;
      picks[member] = edge;
      memory[leads + member] = 1;
      memory[found + count++] = member;
    }
  }

  private leadsOn(edge: number): boolean {
    const target = this.memberAt(this.graph.to[edge]);
    return target === this.size || this.memory[this.leads + target] === 1;
  }

  private memberAt(vertex: number): number {
    return vertex >= this.start && vertex < this.start + this.size ? vertex - this.start : this.size;
  }
}
