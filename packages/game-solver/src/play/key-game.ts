// A small game that stands for the true one. A state of it is a stop and the keys that are kept, and its ways are sampled legs.
// value(s) = max over ways of Σ weight × value(t). It is explored best first, so only the part that matters is ever listed.
import { componentsOf } from "../analyse/components.ts";
import { type Slots, sorted } from "../analyse/liveness.ts";
import { type Mask, Packing, StateIndex } from "../analyse/state-index.ts";
import type { Meter } from "../budget.ts";
import { BYTES, STEPS } from "../costs.ts";
import type { State } from "../game.ts";
import { type Grid, pointsAround } from "./grid.ts";
import type { Arrival, KeyedLeg, Legs, Scenario } from "./legs.ts";

/** What each way costs, so that the shorter of two equal routes is better, and none goes in circles. */
export const TOLL = 1e-4;
const LONGEST_RUN = 100;
const MOST_SWEEPS = 300;

/** The slot of each key, and its grid. */
export type Keys = ReadonlyMap<number, Grid>;

export class KeyGame {
  readonly legs: Legs;
  readonly keys: Slots;
  readonly grids: Keys;
  readonly isKey: Uint8Array;
  /** What a way is worth if it counts on a wish. */
  readonly faith: number;
  /** By state. One that is not explored has no ways, and is worth 0. */
  readonly values: number[] = [];
  readonly firstWay: number[] = [];
  readonly lastWay: number[] = [];
  /** By way: its leg and version, what it wins at once, and where its edges start. */
  readonly legOf: KeyedLeg[] = [];
  readonly versionOf: Scenario[] = [];
  private readonly paid: number[] = [];
  readonly firstEdge: number[] = [0];
  readonly to: number[] = [];
  readonly weights: number[] = [];
  private readonly prices: number[] = [];
  /** The ways after which play can come back. */
  readonly comesRound: boolean[] = [];
  readonly index: StateIndex;
  private readonly numbers: Slots;
  /** By slot, the points that are nearest to the usual values. */
  private readonly nearest: Int32Array[] = [];
  private readonly meter: Meter;
  private readonly masks: Mask[] = [];
  private readonly keyed: (readonly KeyedLeg[])[] = [];
  private readonly state: State;
  private readonly onGrid: State;

  constructor(legs: Legs, grids: Keys, faith: number, meter: Meter) {
    const { game, isNumber } = legs.outline;
    this.legs = legs;
    const keys = sorted(grids.keys());
    this.keys = keys;
    this.grids = grids;
    this.faith = faith;
    this.meter = meter;
    this.isKey = Uint8Array.from(game.variables, (_, slot) => Number(keys.includes(slot)));
    this.numbers = keys.filter(
      (slot) =>
        isNumber[slot] &&
        ((grids.get(slot) as Grid).step > 1 || game.variables[slot].most > (grids.get(slot) as Grid).even),
    );
    for (const slot of this.numbers) {
      const length = Math.min(1024, game.variables[slot].max + 1);
      this.nearest[slot] = Int32Array.from({ length }, (_, value) => this.nearestTo(slot, value));
    }
    this.index = new StateIndex(new Packing(keys, game.variables), meter);
    this.state = Float64Array.from(game.variables, ({ min }) => min);
    this.onGrid = this.state.slice();
  }

  /** The number of the state that stands for a true one, or -1.  */
  find(stop: number, state: State, isAdded = false): number {
    const own = this.numbers.length > 0 ? this.rounded(state) : state;
    return isAdded ? this.add(stop, own) : this.index.find(stop, own, this.maskAt(stop));
  }

  private rounded(state: State): State {
    const { onGrid, keys, numbers } = this;
    for (const slot of keys) onGrid[slot] = state[slot];
    for (const slot of numbers)
      onGrid[slot] = this.nearest[slot][state[slot]] ?? this.nearestTo(slot, state[slot]);
    return onGrid;
  }

  private nearestTo(slot: number, value: number): number {
    const [below, above] = this.around(slot, value);
    return value - below > above - value ? above : below;
  }

  private around(slot: number, value: number): [below: number, above: number] {
    const { max } = this.legs.outline.game.variables[slot];
    const [below, above] = pointsAround(value, this.grids.get(slot) as Grid);
    return value === max ? [max, max + 1] : [below, Math.min(max, above)];
  }

  valueAt(stop: number, state: State): number {
    const number = this.find(stop, state);
    return number < 0 ? 0 : this.values[number];
  }

  isExplored(number: number): boolean {
    return this.firstWay[number] >= 0;
  }

  worthOf(way: number): number {
    const { to, weights, values, firstEdge } = this;
    let sum = this.paid[way];
    for (let edge = firstEdge[way]; edge < firstEdge[way + 1]; edge++)
      sum += weights[edge] * values[to[edge]];
    return sum * this.prices[way];
  }

  bestWay(number: number): number {
    let best = -1;
    for (let way = this.firstWay[number], most = 0; way < this.lastWay[number]; way++)
      if (this.worthOf(way) > most) {
        most = this.worthOf(way);
        best = way;
      }
    return best;
  }

  priceOf(way: number): number {
    return this.prices[way];
  }

  legsAt(stop: number): readonly KeyedLeg[] {
    this.keyed[stop] ??= this.legs.outline.legsAt(stop).map((leg) => this.legs.keyed(leg, this.isKey));
    return this.keyed[stop];
  }

  /** Finds a state's ways. */
  explore(number: number): void {
    const { state, index, legs } = this;
    const stop = index.read(number, state);
    const first = this.legOf.length;
    for (const leg of this.legsAt(stop)) {
      if (leg.reads.length > 0) index.read(number, state);
      for (const version of legs.versionsOf(leg, state)) {
        if (version.arrivals.length > 0) this.addWay(number, leg, version);
      }
    }
    this.firstWay[number] = first;
    this.lastWay[number] = this.legOf.length;
  }

  /** Gives its number. It belongs to no state until one takes it. */
  addWay(number: number, leg: KeyedLeg, version: Scenario): number {
    const { arrivals } = version;
    const { state } = this;
    this.meter.spend(STEPS.way);
    this.meter.hold(BYTES.way);
    let paid = 0;
    const edges = this.to.length;
    try {
      for (const arrival of arrivals) {
        this.index.read(number, state);
        paid += this.follow(leg, arrival, state);
      }
    } catch (error) {
      this.to.length = edges;
      this.weights.length = edges;
      throw error;
    }
    this.legOf.push(leg);
    this.versionOf.push(version);
    this.paid.push(paid);
    this.comesRound.push(false);
    this.firstEdge.push(this.to.length);
    return this.prices.push((1 - TOLL) * (version.isWish ? this.faith : 1)) - 1;
  }

  /** Raises the values of these states to what their ways are worth. The others keep theirs. */
  solve(numbers: readonly number[]): void {
    const { firstWay, lastWay, firstEdge, to, values, comesRound } = this;
    const local = new Map(numbers.map((number, at) => [number, at]));
    const first = [0];
    const targets: number[] = [];
    for (const number of numbers) {
      for (let edge = firstEdge[firstWay[number]]; edge < firstEdge[lastWay[number]]; edge++)
        targets.push(local.get(to[edge]) ?? -1);
      first.push(targets.length);
    }
    const { order, ends } = componentsOf({ first, to: targets });
    const loopOf = new Int32Array(numbers.length);
    let start = 0;
    for (const end of ends) {
      const members = Array.from(order.subarray(start, end).reverse());
      for (const member of members) loopOf[member] = end;
      let isLoop = false;
      for (const member of members) {
        const offset = first[member] - firstEdge[firstWay[numbers[member]]];
        for (let way = firstWay[numbers[member]]; way < lastWay[numbers[member]]; way++) {
          comesRound[way] = false;
          for (let edge = firstEdge[way]; edge < firstEdge[way + 1]; edge++)
            comesRound[way] ||= loopOf[targets[offset + edge]] === end;
          isLoop ||= comesRound[way];
        }
      }
      for (let sweep = 0, rose = true; rose && sweep < (isLoop ? MOST_SWEEPS : 1); sweep++) {
        rose = false;
        let ways = 0;
        for (const member of members) {
          const number = numbers[member];
          const before = values[number];
          for (let way = firstWay[number]; way < lastWay[number]; way++, ways++)
            values[number] = Math.max(values[number], this.worthOf(way));
          rose ||= values[number] > before * (1 + TOLL / 100);
        }
        this.meter.spend(STEPS.sweep * ways);
        members.reverse();
      }
      start = end;
    }
  }

  /** Runs on while only one thing can happen. It gives what is won at once. */
  private follow(first: KeyedLeg, start: Arrival, state: State): number {
    const { places } = this.legs.outline.game;
    let weight = 1;
    for (let leg = first, arrival = start, length = 0; ; length++) {
      const { place, values } = arrival;
      const { rule } = places[place];
      weight *= arrival.weight;
      if (rule.kind === "end") return weight * rule.value;
      for (let at = 0; at < values.length; at++) state[leg.writes[at]] = values[at];
      const versions =
        rule.kind === "move" && length < LONGEST_RUN
          ? this.legs.versionsOf(this.legsAt(place)[0], state)
          : [];
      this.meter.spend(STEPS.sweep);
      if (versions.length !== 1 || versions[0].arrivals.length > 1) {
        this.addEdges(place, state, weight, 0);
        return 0;
      }
      if (versions[0].arrivals.length === 0) return 0;
      [leg] = this.legsAt(place);
      [arrival] = versions[0].arrivals;
    }
  }

  /** A number between two that the game has is shared between them. */
  private addEdges(stop: number, state: State, weight: number, from: number): void {
    for (let at = from; at < this.numbers.length; at++) {
      const slot = this.numbers[at];
      const value = state[slot];
      if (value <= 1 || !this.legs.outline.live[stop].includes(slot)) continue;
      const [below, above] = this.around(slot, value);
      if (below === value) continue;
      state[slot] = below;
      this.addEdges(stop, state, (weight * (above - value)) / (above - below), at + 1);
      state[slot] = above;
      this.addEdges(stop, state, (weight * (value - below)) / (above - below), at + 1);
      state[slot] = value;
      return;
    }
    this.to.push(this.add(stop, state));
    this.weights.push(weight);
  }

  private add(stop: number, state: State): number {
    const number = this.index.add(stop, state, this.maskAt(stop));
    if (number < this.values.length) return number;
    this.values.push(0);
    this.firstWay.push(-1);
    this.lastWay.push(-1);
    return number;
  }

  private maskAt(stop: number): Mask {
    this.masks[stop] ??= this.index.packing.maskOf(this.legs.outline.live[stop]);
    return this.masks[stop];
  }
}
