// Carries chances through a graph, from the states where they arrive to its exits.
import type { Meter } from "../budget.ts";
import { Loop } from "./loop.ts";
import type { Lane, StateGraph } from "./state-graph.ts";

/** Where the chances of one push go, besides the exits. */
export interface PathCounts {
  /** By path: the chance that takes it, and whether that is absorbed there. */
  readonly taken: number[];
  readonly isBlocked: ((path: number) => boolean) | undefined;
  /** Paths that are taken again and again for ever. */
  readonly forever: Set<number>;
  /** Where the last push left chances that go round for ever. */
  readonly traps: { vertex: number; lane: number; chance: number }[];
  endless: number;
  absorbed: number;
}

/** Best play's values, which decide the choices if `isFollowed`. `onChoice` hears of each choice that is met. */
export interface Steering {
  readonly values: Float64Array;
  readonly isFollowed: boolean;
  readonly onChoice?: ((vertex: number, lane: number, chance: number, edge: number) => void) | undefined;
}

export class Push {
  private readonly graph: StateGraph;
  private readonly chances: Float64Array;
  private readonly lanes: number;
  private readonly steering: Steering | undefined;
  private readonly counts: PathCounts;

  constructor(
    graph: StateGraph,
    chances: Float64Array,
    lanes: number,
    steering: Steering | undefined,
    counts: PathCounts,
  ) {
    this.graph = graph;
    this.chances = chances;
    this.lanes = lanes;
    this.steering = steering;
    this.counts = counts;
  }

  run(meter: Meter): void {
    const { graph, lanes, chances } = this;
    const { spans } = graph;
    let done = graph.count;
    let edges = 0;
    for (let span = spans.length - 2; span >= 0; span -= 2) {
      const start = spans[span];
      const end = spans[span + 1];
      edges += this.pushStates(end, done);
      done = start;
      let loop: Loop | undefined;
      for (let lane = 0; lane < lanes; lane++) {
        let vertex = start;
        while (vertex < end && chances[vertex * lanes + lane] === 0) vertex++;
        if (vertex === end) continue;
        loop ??= new Loop(graph, span / 2, meter);
        this.pushLoop(loop, lane);
      }
    }
    edges += this.pushStates(0, done);
    meter.spend(graph.count * (4 + lanes) + edges * (4 + 2 * lanes));
  }

  /** Gives the number of edges that were taken. */
  private pushStates(from: number, end: number): number {
    const { graph, chances, lanes, steering, counts } = this;
    const { first, staying, to, chance, path, isChoice } = graph;
    const { taken, isBlocked } = counts;
    let edges = 0;
    for (let vertex = end - 1; vertex >= from; vertex--) {
      const own = vertex * lanes;
      const stop = own + lanes;
      let sum = 0;
      for (let at = own; at < stop; at++) sum += chances[at];
      if (sum === 0) continue;
      const start = first[vertex];
      const last = first[vertex + 1];
      edges += last - start;
      if (steering && isChoice[vertex]) this.pushChoice(vertex, steering);
      if (steering?.isFollowed && isChoice[vertex]) continue;
      const scale = staying[vertex] === last ? 1 : 1 / this.leaving(vertex);
      if (scale === Number.POSITIVE_INFINITY) {
        for (let lane = 0; lane < lanes; lane++) this.trap(vertex, lane, chances[own + lane]);
        this.markForever(vertex, undefined, 0);
        continue;
      }
      for (let edge = start; edge < last; edge++) {
        const share = scale * chance[edge];
        const way = path[edge];
        const other = to[edge] * lanes;
        taken[way] += share * sum;
        if (isBlocked?.(way)) counts.absorbed += share * sum;
        else if (other !== own)
          for (let at = own, target = other; at < stop; at++, target++)
            chances[target] += share * chances[at];
      }
    }
    return edges;
  }

  /** The share of a vertex's edges that lead away from it, or are absorbed. */
  private leaving(vertex: number): number {
    const { first, staying, chance, path } = this.graph;
    let sum = 0;
    for (let edge = first[vertex]; edge < first[vertex + 1]; edge++)
      if (edge < staying[vertex] || this.counts.isBlocked?.(path[edge])) sum += chance[edge];
    return sum;
  }

  private pushChoice(vertex: number, { values, isFollowed, onChoice }: Steering): void {
    if (!isFollowed && !onChoice) return;
    const { graph, chances, lanes, counts } = this;
    const at: Lane = { numbers: values, lanes, lane: 0 };
    for (; at.lane < lanes; at.lane++) {
      const chance = chances[vertex * lanes + at.lane];
      if (chance === 0) continue;
      const edge = graph.bestEdge(vertex, at);
      onChoice?.(vertex, at.lane, chance, edge);
      if (!isFollowed) continue;
      if (graph.to[edge] !== vertex || counts.isBlocked?.(graph.path[edge])) this.send(edge, chance, at.lane);
      else {
        this.trap(vertex, at.lane, chance);
        counts.forever.add(graph.path[edge]);
      }
    }
  }

  private pushLoop(loop: Loop, lane: number): void {
    const { graph, chances, lanes, steering, counts } = this;
    const { first, chance, isChoice } = graph;
    const values = steering && { numbers: steering.values, lanes, lane };
    const picks = values && steering.isFollowed ? loop.picks(values) : undefined;
    const visits = loop.visits({ numbers: chances, lanes, lane }, picks, counts.isBlocked);
    for (let vertex = loop.start; vertex < loop.end; vertex++) {
      const visited = visits[vertex - loop.start];
      if (visited === 0) continue;
      const pick = picks ? picks[vertex - loop.start] : -1;
      if (values && isChoice[vertex])
        steering.onChoice?.(vertex, lane, visited, pick < 0 ? graph.bestEdge(vertex, values) : pick);
      if (loop.isTrap(vertex)) {
        this.trap(vertex, lane, visited);
        this.markForever(vertex, picks, loop.start);
      }
      // What this sends to other members is never read: their visits already hold it.
      else if (pick >= 0) this.send(pick, visited, lane);
      else
        for (let edge = first[vertex]; edge < first[vertex + 1]; edge++)
          this.send(edge, visited * chance[edge], lane);
    }
  }

  private trap(vertex: number, lane: number, chance: number): void {
    this.counts.endless += chance;
    if (chance > 0) this.counts.traps.push({ vertex, lane, chance });
  }

  private send(edge: number, chance: number, lane: number): void {
    const { graph, chances, counts } = this;
    const way = graph.path[edge];
    const cell = graph.to[edge] * this.lanes + lane;
    counts.taken[way] += chance;
    if (counts.isBlocked?.(way)) counts.absorbed += chance;
    else chances[cell] += chance;
  }

  /** Marks all that play goes round from a trap. `picks` are those of the vertices from `start` on. */
  private markForever(trap: number, picks: Int32Array | undefined, start: number): void {
    const { first, to, chance, path } = this.graph;
    const reached = new Set([trap]);
    for (const vertex of reached) {
      const pick = picks?.[vertex - start] ?? -1;
      for (let edge = first[vertex]; edge < first[vertex + 1]; edge++) {
        if (pick < 0 ? chance[edge] === 0 : edge !== pick) continue;
        this.counts.forever.add(path[edge]);
        reached.add(to[edge]);
      }
    }
  }
}
