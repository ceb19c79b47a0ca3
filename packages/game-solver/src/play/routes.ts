// Explores a key game from some state, the most promising part first. Plans with fewer keys tell what is promising.
import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { State } from "../game.ts";
import { Heap } from "./heap.ts";
import { type KeyGame, TOLL } from "./key-game.ts";
import type { Leg } from "./outline.ts";

/** How many states of one kind are explored before any kind gets more. */
const FIRST_QUOTA = 2;
/** A state that promises less than this share of what the start did is not searched from. */
const HOPELESS = 0.01;
/** What the plans are taken to think of a state from which they know no route, against the patterns. */
const UNKNOWN = 0.3;
const LONGEST_DIVE = 1000;
/** A dive leaves out the outcomes that promise less than this share of the likeliest. */
const SHARE_OF_A_DIVE = 0.02;

export interface Guides {
  /** The plan before this one, and perhaps a proven one. */
  readonly plans: readonly KeyGame[];
  /** What a state promises, where the plans know nothing of it. */
  promiseAt(stop: number, state: State): number;
  /** By slot, the value that was wished for, of the keys whose worth the plans do not know. */
  readonly fresh: ReadonlyMap<number, number>;
}

export class Routes {
  readonly game: KeyGame;
  private readonly guides: Guides;
  private readonly meter: Meter;
  private readonly state: State;
  private readonly promises: number[] = [];
  /** By state, the size of the largest search that has found no route from it. */
  private readonly failed = new Map<number, number>();
  /** Of the search that is under way. */
  private readonly merits = new Map<number, number>();
  private readonly searched = new Set<number>();
  private readonly counts = new Map<number, number>();
  /** What the plans make of the start, against the patterns. */
  private scale: number | undefined;
  private heap = new Heap();

  constructor(game: KeyGame, guides: Guides, meter: Meter) {
    this.game = game;
    this.guides = guides;
    this.meter = meter;
    this.state = new Float64Array(game.isKey.length);
  }

  /** The number of the state that stands for a true one, if a route from it is known or can be found among `most` more states. */
  stateWithRoute(stop: number, state: State, most: number): number {
    const { game, failed, searched } = this;
    const number = game.find(stop, state, most > 0);
    if (number < 0 || game.values[number] > 0) return number;
    if (most <= (failed.get(number) ?? 0)) return -1;
    game.legs.meet(stop, state);
    if (number > 0 && this.promiseOf(number) < HOPELESS * this.promiseOf(0)) return -1;
    try {
      const isWhole = this.search(number, most);
      game.solve([...searched]);
      for (const each of isWhole ? searched : [])
        if (game.values[each] === 0) failed.set(each, Number.POSITIVE_INFINITY);
      if (!isWhole) failed.set(number, most);
    } finally {
      for (const notes of [searched, this.merits, this.counts]) notes.clear();
      this.heap = new Heap();
    }
    return game.values[number] > 0 ? number : -1;
  }

  /**
   * Where errands can be run in any order, their mixes are too many. So the states of one kind take turns with those of the
   * others. It goes no further than the states that already have routes, and tells whether it has seen all the rest.
   */
  private search(start: number, most: number): boolean {
    const { merits, searched, counts, heap } = this;
    const waiting = new Set<number>();
    merits.set(start, 1);
    for (const plan of this.guides.plans) this.dive(start, plan);
    if (searched.size === 0) heap.push(start, 1);
    for (let quota = FIRST_QUOTA; heap.size > 0 && searched.size < most; quota *= 2) {
      while (heap.size > 0 && searched.size < most) {
        const number = heap.pop();
        if (searched.has(number) || waiting.has(number)) continue;
        const count = counts.get(this.kindOf(number)) ?? 0;
        if (count >= quota) waiting.add(number);
        else if (count === 0 && this.guides.plans.length > 0) this.dive(number, undefined);
        else this.visit(number);
      }
      for (const number of waiting) heap.push(number, merits.get(number) as number);
      waiting.clear();
    }
    return heap.size === 0;
  }

  /** Goes as far as a plan would, or else the first of the guides that has a route. Where none can go on, the best promise leads. */
  private dive(first: number, leader: KeyGame | undefined): void {
    const { game, state, searched } = this;
    const { firstEdge, to, weights } = game;
    const pending = new Set([first]);
    let length = 0;
    for (const number of pending) {
      if (searched.has(number) && !leader) continue;
      if (++length > (leader ? 10 : 1) * LONGEST_DIVE) return;
      if (!searched.has(number)) this.visit(number);
      const stop = game.index.read(number, state);
      let planned: Leg | undefined;
      for (const plan of leader ? [leader] : this.guides.plans) {
        const own = planned ? -1 : plan.find(stop, state);
        if (own >= 0 && plan.values[own] > 0) planned = plan.legOf[plan.bestWay(own)].leg;
      }
      let best = -1;
      let most = 0;
      for (let way = game.firstWay[number]; way < game.lastWay[number]; way++) {
        let promise = 0;
        for (let edge = firstEdge[way]; edge < firstEdge[way + 1]; edge++)
          if (!pending.has(to[edge]) || game.legOf[way].leg === planned)
            promise += weights[edge] * this.promiseOf(to[edge]);
        promise *= game.priceOf(way) * (game.legOf[way].leg === planned ? 1e9 : 1);
        if (promise <= most) continue;
        best = way;
        most = promise;
      }
      if (best < 0) continue;
      const highest = this.highestPromise(best);
      for (let edge = firstEdge[best]; edge < firstEdge[best + 1]; edge++)
        if (this.isOpen(to[edge]) && weights[edge] * this.promiseOf(to[edge]) > SHARE_OF_A_DIVE * highest)
          pending.add(to[edge]);
    }
  }

  /** A state's merit falls with each way to it that promises less than its source did. */
  private visit(number: number): void {
    const { game, merits, counts } = this;
    const { firstEdge, to, weights } = game;
    const kind = this.kindOf(number);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    if (!game.isExplored(number)) game.explore(number);
    this.searched.add(number);
    this.meter.spend(STEPS.keyState);
    const own = merits.get(number) ?? 0;
    for (let way = game.firstWay[number]; way < game.lastWay[number]; way++) {
      let sum = 0;
      for (let edge = firstEdge[way]; edge < firstEdge[way + 1]; edge++)
        sum += weights[edge] * this.promiseOf(to[edge]);
      const kept = own * (1 - TOLL / 10) * Math.min(1, (sum * game.priceOf(way)) / this.promiseOf(number));
      const highest = this.highestPromise(way);
      for (let edge = firstEdge[way]; edge < firstEdge[way + 1]; edge++) {
        const target = to[edge];
        const merit = kept * Math.sqrt((weights[edge] * this.promiseOf(target)) / highest);
        if (merit <= (merits.get(target) ?? -1) || !this.isOpen(target)) continue;
        merits.set(target, merit);
        this.heap.push(target, merit);
      }
    }
  }

  private isOpen(number: number): boolean {
    return this.game.values[number] === 0 && this.failed.get(number) !== Number.POSITIVE_INFINITY;
  }

  private highestPromise(way: number): number {
    const { firstEdge, to, weights } = this.game;
    let highest = 0;
    for (let edge = firstEdge[way]; edge < firstEdge[way + 1]; edge++)
      highest = Math.max(highest, weights[edge] * this.promiseOf(to[edge]));
    return highest;
  }

  private promiseOf(number: number): number {
    const { game, state, promises } = this;
    while (promises.length <= number) promises.push(-1);
    if (promises[number] >= 0) return promises[number];
    const stop = game.index.read(number, state);
    const general = this.guides.promiseAt(stop, state);
    let known = 0;
    for (const plan of this.guides.plans) known = Math.max(known, plan.valueAt(stop, state));
    this.meter.spend(STEPS.lookup * game.keys.length);
    this.scale ??= known > 0 && general > 0 ? known / general : 1;
    // The plans know how the keys go together, and the patterns know every state, so each has half a say.
    const scaled = general * this.scale;
    promises[number] = Math.max(1e-150, Math.sqrt(scaled) * Math.sqrt(known || UNKNOWN * scaled));
    return promises[number];
  }

  /** A hash of the stop, of how many fresh flags are as was wished, and of each fresh number, roughly. */
  private kindOf(number: number): number {
    const { game, state } = this;
    let kind = 64 * game.index.read(number, state);
    for (const [slot, wished] of this.guides.fresh) {
      const step = Math.ceil(wished / 12);
      if (wished > 1)
        kind =
          (Math.imul(kind, 0x9e3779b1) + 64 * Math.ceil(Math.min(state[slot], wished + step) / step)) >> 1;
      else kind += Number(state[slot] > 0 === wished > 0);
    }
    return kind;
  }
}
