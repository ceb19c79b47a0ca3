// States that all lead to each other. Simple play makes a chain of them, and best play is found by policy iteration.

import { type Meter, TIE } from "../budget.ts";
import { BYTES } from "../costs.ts";
import type { AbsorbingChain } from "./absorbing-chain.ts";
import type { Lane, StateGraph } from "./state-graph.ts";
import { WaysOut } from "./ways-out.ts";

/** A smaller gain than this, relative to the value, may be rounding. A large loop has more. */
const LEAST_GAIN = 1e-14;
/** What a tie may cost in all, before the choices that were found are kept instead. */
const MOST_LOST_TO_TIES = 1e-10;
/** A loop that can take more rounds than this may hide a real gain, or a real loss, in what looks like a tie. */
const MANY_ROUNDS = 100;

const HAS_CHOICE = 1;
const HAS_CHANCE = 2;
const HAS_WAY_OUT = 4;
const IS_SLOW = 8;
const HAS_PICKS = 16;

function traitsOf({ first, staying, to, chance, isChoice }: StateGraph, start: number, end: number): number {
  let traits = 0;
  let rounds = 1;
  for (let vertex = start; vertex < end; vertex++) {
    let least = 1;
    let out = 0;
    for (let edge = first[vertex]; edge < staying[vertex]; edge++) {
      const isInside = to[edge] >= start && to[edge] < end;
      if (isInside) least = Math.min(least, chance[edge]);
      else out += chance[edge];
      if (!isInside) traits |= HAS_WAY_OUT;
    }
    traits |= isChoice[vertex] ? HAS_CHOICE : HAS_CHANCE;
    if (!isChoice[vertex]) rounds = out > 0 ? Math.max(rounds, 1 / out) : rounds / least;
  }
  return traits | (rounds > MANY_ROUNDS ? IS_SLOW : 0);
}

/** The loops of a solve share their working memory, so one is good only until the next is made. */
export class Loop {
  readonly start: number;
  readonly end: number;
  private readonly size: number;
  private readonly graph: StateGraph;
  private readonly number: number;
  private readonly meter: Meter;
  private readonly traits: number;
  private readonly chain: AbsorbingChain;
  private readonly work: Float64Array;
  /** For each member, the edge that it takes; -1 if chance or its shares decide. */
  private readonly picked: Int32Array;
  private readonly earlierPicks: Int32Array;
  private ways: WaysOut | undefined;
  /** Whether the chain is still that of the last lane. */
  private hasChain = false;

  constructor(graph: StateGraph, number: number, meter: Meter) {
    this.graph = graph;
    this.number = number;
    this.meter = meter;
    this.start = graph.spans[2 * number];
    this.end = graph.spans[2 * number + 1];
    this.size = this.end - this.start;
    graph.traits[number] ||= traitsOf(graph, this.start, this.end);
    this.traits = graph.traits[number];
    if (this.size > 100) meter.borrow(BYTES.loopMember * this.size);
    const { workspace } = graph;
    this.chain = workspace.chain;
    this.work = workspace.ofMembers.of(this.size);
    this.picked = workspace.picks.of(this.size);
    this.earlierPicks = workspace.earlierPicks.of(this.size);
  }

  /** Fills in the members' values, from those of the vertices that they lead to. */
  pull(at: Lane): void {
    const { traits } = this;
    if (!(traits & HAS_CHANCE) || !(traits & HAS_WAY_OUT)) this.takeBestWayOut(at);
    else if (traits & HAS_CHOICE) this.improve(at);
    else this.evaluate(undefined, at);
  }

  /** The first of the best options that do not put off the end for ever. The members' values must be filled in. */
  picks(at: Lane): Int32Array {
    const { graph, start, size } = this;
    const { numbers, lanes, lane } = at;
    const worthAt = (vertex: number): number => numbers[vertex * lanes + lane];
    for (let member = 0; member < size; member++)
      this.picked[member] = graph.isChoice[start + member] ? graph.bestEdge(start + member, at) : -1;
    this.hasChain = false;
    this.meter.spend(100 * size);
    if (!(this.traits & HAS_WAY_OUT) || !(this.traits & HAS_CHOICE)) return this.picked;
    this.waysOut().leadOut(
      this.picked,
      (member, edge) => worthAt(graph.to[edge]) + TIE >= worthAt(start + member),
    );
    if (!(this.traits & IS_SLOW)) return this.picked;
    this.solveChain(this.picked, at);
    for (let member = 0; member < size; member++)
      if (worthAt(start + member) - this.work[member] >= MOST_LOST_TO_TIES) {
        this.improve(at);
        break;
      }
    return this.picked;
  }

  /** Each member's expected visits, given its arrivals. */
  visits(
    { numbers, lanes, lane }: Lane,
    picked: Int32Array | undefined,
    isBlocked: ((path: number) => boolean) | undefined,
  ): Float64Array {
    if (!this.hasChain || (picked && isBlocked)) this.makeChain(picked, isBlocked);
    for (let member = 0; member < this.size; member++)
      this.work[member] = numbers[(this.start + member) * lanes + lane];
    this.meter.spend(50 * this.size);
    this.chain.visits(this.work, this.meter);
    return this.work;
  }

  /** After `visits`: whether play comes back to it for ever. */
  isTrap(vertex: number): boolean {
    return this.chain.isTrap(vertex - this.start);
  }

  /** Where every move is free, each member is worth the best way out. */
  private takeBestWayOut({ numbers, lanes, lane }: Lane): void {
    const { start, end } = this;
    const { first, to, endless } = this.graph;
    let best = this.traits & HAS_WAY_OUT ? Number.NEGATIVE_INFINITY : endless;
    for (let edge = first[start]; edge < first[end]; edge++) {
      const target = to[edge];
      if (target < start || target >= end) best = Math.max(best, numbers[target * lanes + lane]);
    }
    for (let vertex = start; vertex < end; vertex++) numbers[vertex * lanes + lane] = best;
    this.meter.spend(10 * this.size);
  }

  /** Starts from picks that end the game, and changes one only for a gain, so that it never settles on walking in circles. */
  private improve(at: Lane): void {
    const { graph, start, size, traits } = this;
    graph.lastPicks ??= new Int32Array(graph.count);
    const { lastPicks } = graph;
    if (traits & IS_SLOW || !(graph.traits[this.number] & HAS_PICKS)) {
      this.waysOut().aimAtBest(this.picked, at);
      this.hasChain = false;
    } else if (!this.hasChain)
      for (let member = 0; member < size; member++) this.picked[member] = lastPicks[start + member];
    const noise = LEAST_GAIN * Math.min(50, 1 + size / 32);
    for (let before = Number.NEGATIVE_INFINITY; ; ) {
      const total = this.evaluate(this.picked, at);
      if (total <= before || !this.sweep(at, noise, true)) break;
      // In a large loop a gain is first carried far, which costs less than solving the chain anew for each step of it.
      for (let sweeps = Math.sqrt(size) / 2; sweeps >= 2; sweeps--) this.sweep(at, noise, false);
      // Only rounding can close a circle. Those picks go back.
      this.waysOut().leadOut(this.picked, (member, edge) => edge === this.earlierPicks[member]);
      this.hasChain = false;
      before = total;
    }
    for (let member = 0; member < size; member++) lastPicks[start + member] = this.picked[member];
    graph.traits[this.number] = traits | HAS_PICKS;
  }

  /** Takes each pick that gains, and tells whether there was one. The first sweep changes nothing else. */
  private sweep({ numbers, lanes, lane }: Lane, noise: number, isFirst: boolean): boolean {
    const { start, end } = this;
    const { first, staying, to, chance, isChoice } = this.graph;
    let gained = false;
    this.meter.spend(20 * this.size);
    for (let vertex = end - 1; vertex >= start; vertex--) {
      const member = vertex - start;
      const chooses = isChoice[vertex] === 1;
      if (isFirst) this.earlierPicks[member] = this.picked[member];
      if (isFirst && !chooses) continue;
      let value = chooses ? numbers[to[this.picked[member]] * lanes + lane] : 0;
      for (let edge = first[vertex]; edge < staying[vertex]; edge++) {
        const worth = numbers[to[edge] * lanes + lane];
        if (!chooses) value += chance[edge] * worth;
        else if (worth > value + noise * Math.abs(value)) {
          value = worth;
          this.picked[member] = edge;
          gained = true;
        }
      }
      numbers[vertex * lanes + lane] = value;
    }
    return gained;
  }

  /** Gives the sum of the values. */
  private evaluate(picked: Int32Array | undefined, at: Lane): number {
    this.solveChain(picked, at);
    let total = 0;
    for (let member = 0; member < this.size; member++) {
      at.numbers[(this.start + member) * at.lanes + at.lane] = this.work[member];
      total += this.work[member];
    }
    return total;
  }

  private solveChain(picked: Int32Array | undefined, { numbers, lanes, lane }: Lane): void {
    const { start, end } = this;
    const { first, staying, to, chance, endless } = this.graph;
    if (!this.hasChain) this.makeChain(picked, undefined);
    for (let vertex = start; vertex < end; vertex++) {
      const pick = picked ? picked[vertex - start] : -1;
      const last = pick < 0 ? staying[vertex] : pick + 1;
      let paid = 0;
      for (let edge = pick < 0 ? first[vertex] : pick; edge < last; edge++) {
        const target = to[edge];
        if (target < start || target >= end)
          paid += numbers[target * lanes + lane] * (pick < 0 ? chance[edge] : 1);
      }
      this.work[vertex - start] = paid;
    }
    this.chain.values(this.work, endless, this.meter);
  }

  private makeChain(
    picked: Int32Array | undefined,
    isBlocked: ((path: number) => boolean) | undefined,
  ): void {
    const { start, end } = this;
    const { first, to, chance, path } = this.graph;
    this.chain.clear(this.size);
    const { rows, leak } = this.chain;
    for (let vertex = start; vertex < end; vertex++) {
      const pick = picked ? picked[vertex - start] : -1;
      const last = pick < 0 ? first[vertex + 1] : pick + 1;
      let out = 0;
      for (let edge = pick < 0 ? first[vertex] : pick; edge < last; edge++) {
        const target = to[edge];
        const share = pick < 0 ? chance[edge] : 1;
        if (target < start || target >= end || isBlocked?.(path[edge])) out += share;
        else if (target !== vertex && share > 0) rows.add(target - start, share);
      }
      rows.endRow();
      leak[vertex - start] = out;
    }
    this.hasChain = true;
  }

  private waysOut(): WaysOut {
    this.meter.spend(60 * this.size);
    this.ways ??= new WaysOut(this.graph, this.start, this.end);
    return this.ways;
  }
}
