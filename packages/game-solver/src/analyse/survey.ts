// Walks all that any player can do and any dice can bring, with no regard to chances. Each state is a range of values. It
// is a single real one for as long as there is room, and past that a place's further states are joined into one range.
// So what the survey never finds cannot happen, and what it finds in a real state can.

import type { Meter } from "../budget.ts";
import { attempt } from "../budget.ts";
import type { Rule } from "../game.ts";
import { type ChanceRule, CLOSED, type Game, type State } from "../game.ts";
import { firstWrites, livenessOf, type Slots } from "./liveness.ts";
import { outcomesOf } from "./outcomes.ts";
import type { Stages } from "./stages.ts";

/** The values are those of the place's live slots. */
export interface StateRange {
  readonly place: number;
  readonly lowest: number[];
  readonly highest: number[];
  /** Whether some play surely comes to it. Then it has one value for each slot, and `from` is a way there. */
  readonly isReal: boolean;
  readonly from: StateRange | undefined;
  readonly exit: number;
  readonly sources: StateRange[];
  /** How often a joined range has grown. */
  growths: number;
  isWaiting: boolean;
}

export interface Watcher {
  /** Of each state that a choice may be met in; `state` is absent if there are too many to list. */
  atChoice(place: number, state: State | undefined, highest: State): void;
  atReal(range: StateRange, survey: Survey): void;
}

const MOST_RANGES = 60_000;
const FEWEST_AT_A_PLACE = 2;
const MOST_LISTED = 300;
const MOST_GROWTHS = 16;
const MOST_WORK_OF_DICE = 5e7;

export class Survey {
  readonly live: readonly Slots[];
  /** By place: a bit for having been passed, and the exits that have been taken. */
  readonly isPassed: Uint8Array;
  readonly exits: (Set<number> | undefined)[] = [];
  readonly all: StateRange[] = [];
  private readonly game: Game;
  private readonly stages: Stages;
  private readonly meter: Meter;
  private readonly watcher: Watcher;
  private readonly isIdle: Uint8Array;
  private readonly room: number;
  /** The rules whose dice have too many outcomes to list. */
  private readonly tooWide = new Set<Rule>();
  private readonly known: (Map<string, StateRange> | undefined)[] = [];
  private readonly joined: (StateRange | undefined)[] = [];
  private readonly waiting: (StateRange[] | undefined)[] = [];
  /** Stages are walked in order, so a slot that no stage so far writes has its starting value in these. */
  private readonly low: State;
  private readonly high: State;

  /** `kept` are slots to follow even where nothing reads them. */
  constructor(game: Game, stages: Stages, start: State, kept: Slots, watcher: Watcher, meter: Meter) {
    this.game = game;
    this.stages = stages;
    this.meter = meter;
    this.watcher = watcher;
    ({ live: this.live, isIdle: this.isIdle } = livenessOf(
      { places: game.places, observed: [] },
      stages,
      kept,
      meter,
      firstWrites(game, stages),
    ));
    this.isPassed = new Uint8Array(game.places.length);
    this.room = Math.max(
      FEWEST_AT_A_PLACE,
      MOST_RANGES / this.isIdle.reduce((busy, idle) => busy + 1 - idle, 0),
    );
    this.low = start.slice();
    this.high = start.slice();
    this.arrive(0, undefined, 0, true);
    for (const [stage, members] of stages.members.entries()) {
      const queue = this.waiting[stage] ?? [];
      // Joined ranges wait until they have taken in all the rest.
      for (let next = 0; next < queue.length; ) {
        for (const end = queue.length; next < end; next++) this.expand(queue[next], false);
        for (const place of next < queue.length ? [] : members)
          if (this.joined[place]?.isWaiting) this.expand(this.joined[place], true);
      }
      for (const place of members) this.known[place] = undefined;
      this.waiting[stage] = undefined;
    }
  }

  /** The real states from which no play can come to an end. */
  doomed(): StateRange[] {
    const ending = new Set(this.all.filter(({ place }) => this.game.places[place]?.rule.kind === "end"));
    for (const { sources } of ending) for (const source of sources) ending.add(source);
    return this.all.filter((range) => range.isReal && !ending.has(range));
  }

  /** Writes a real state into `state`. */
  read({ place, lowest }: StateRange, state: State): State {
    for (const [at, slot] of this.live[place].entries()) state[slot] = lowest[at];
    return state;
  }

  private load({ place, lowest, highest }: StateRange): void {
    const live = this.live[place];
    for (let at = 0; at < live.length; at++) {
      this.low[live[at]] = lowest[at];
      this.high[live[at]] = highest[at];
    }
  }

  private expand(range: StateRange, mayBeJoined: boolean): void {
    const { low, high } = this;
    const { place, isReal } = range;
    const { rule, next, kernel } = this.game.places[place];
    if (rule.kind === "end" || (range === this.joined[place] && !mayBeJoined)) return;
    range.isWaiting = false;
    this.load(range);
    if (kernel) {
      for (const exit of kernel.exits.slice(0, kernel.harmlessExits)) {
        this.load(range);
        if (isReal) this.arrive(exit, range, 0, true);
        kernel.widen(low, high);
        this.arrive(exit, range, 0, false);
      }
      this.arrive(kernel.exits.at(-1) as number, range, 0, false);
      return;
    }
    const open = this.isIdle[place] ? [] : rule.reads.filter((slot) => low[slot] !== high[slot]);
    const points = open.reduce((product, slot) => product * (high[slot] - low[slot] + 1), 1);
    const ways =
      points > MOST_LISTED || this.tooWide.has(rule)
        ? undefined
        : rule.kind === "move" && rule.roll
          ? attempt(this.meter, MOST_WORK_OF_DICE, (account) => this.listed(range, open, points, account))
          : this.listed(range, open, points, this.meter);
    if (!ways && points <= MOST_LISTED) this.tooWide.add(rule);
    if (!ways && rule.kind === "choice") this.watcher.atChoice(place, undefined, high);
    const slots = ways ? [...rule.writes, ...open] : rule.writes;
    const limits = (end: "min" | "max"): number[] => slots.map((slot) => this.game.variables[slot][end]);
    for (const { exit, lowest, highest } of ways ??
      next.map((_, each) => ({ exit: each, lowest: limits("min"), highest: limits("max") }))) {
      this.load(range);
      for (let at = 0; at < slots.length && !this.isIdle[place]; at++) {
        low[slots[at]] = lowest[at];
        high[slots[at]] = highest[at];
      }
      this.exits[place] = (this.exits[place] ?? new Set<number>()).add(exit);
      this.arrive(next[exit], range, exit, isReal && lowest === highest);
    }
  }

  /** Tries every value of the `open` slots. From one state each outcome is a way of its own; otherwise each exit is. */
  private listed(
    { place, lowest: least, isReal }: StateRange,
    open: number[],
    points: number,
    meter: Meter,
  ): { exit: number; lowest: number[]; highest: number[] }[] {
    const { low: state, high, game } = this;
    const { rule } = game.places[place];
    const floors = open.map((slot) => state[slot]);
    const ways: { exit: number; lowest: number[]; highest: number[] }[] = [];
    const note = (exit: number, written: number[], values: number[]): void => {
      const all =
        values.length > 0
          ? [
              ...written,
              ...values.map((value, at) =>
                rule.writes.includes(open[at]) ? written[rule.writes.indexOf(open[at])] : value,
              ),
            ]
          : written;
      const way =
        isReal && ways.length < MOST_LISTED ? undefined : ways.findLast((each) => each.exit === exit);
      if (!way) ways.push({ exit, lowest: all, highest: all });
      else {
        way.lowest = way.lowest.map((value, at) => Math.min(value, all[at]));
        way.highest = way.highest.map((value, at) => Math.max(value, all[at]));
      }
    };
    for (let point = 0; point < points; point++) {
      if (point > 0) for (const [at, slot] of this.live[place].entries()) state[slot] = least[at];
      let rest = point;
      const values = open.map((slot, at) => {
        const length = high[slot] - floors[at] + 1;
        state[slot] = floors[at] + (rest % length);
        rest = Math.floor(rest / length);
        return state[slot];
      });
      this.meter.spend(500);
      if (this.isIdle[place]) note(0, [], values);
      else if (rule.kind === "choice") {
        this.watcher.atChoice(place, state, high);
        for (const [exit, share] of rule.shares(state).entries())
          if (share !== CLOSED) note(exit, [], values);
      } else if ((rule as ChanceRule).roll)
        for (const outcome of outcomesOf(rule as ChanceRule, state, game.variables, meter))
          note(outcome.exit, outcome.values, values);
      else
        note(
          (rule as ChanceRule).take(state, 0),
          rule.writes.map((slot) => state[slot]),
          values,
        );
    }
    return ways;
  }

  private arrive(start: number, from: StateRange | undefined, exit: number, isReal: boolean): void {
    const { game, isPassed, low, high } = this;
    let place = start;
    for (let passed = 0; this.isIdle[place] && passed < MOST_LISTED; passed++) {
      isPassed[place] = 1;
      place = game.places[place].next[0];
    }
    isPassed[place] = 1;
    const live = this.live[place];
    const lowest = live.map((slot) => low[slot]);
    const highest = isReal ? lowest : live.map((slot) => high[slot]);
    const key = isReal ? lowest.join() : `${lowest} ${highest}`;
    this.known[place] ??= new Map();
    const known = this.known[place] as Map<string, StateRange>;
    this.meter.spend(1000 + 50 * live.length);
    let range = known.get(key);
    if (!range) {
      const isRoomy = known.size < this.room || (isReal && this.all.length < MOST_RANGES);
      range = isRoomy ? undefined : this.joined[place];
      if (range) this.widen(range, lowest, highest);
      else {
        range = {
          place,
          lowest,
          highest: isRoomy ? highest : [...highest],
          isReal: isReal && isRoomy,
          from,
          exit,
          sources: [],
          growths: 0,
          isWaiting: false,
        };
        this.meter.hold(250 + 24 * live.length);
        this.all.push(range);
        if (isRoomy) known.set(key, range);
        else this.joined[place] = range;
        this.wait(range);
        if (range.isReal) this.watcher.atReal(range, this);
      }
    }
    if (from && range.sources.at(-1) !== from) range.sources.push(from);
  }

  /** A range that keeps growing round a loop is given all the values that its variable can have. */
  private widen(range: StateRange, lowest: number[], highest: number[]): void {
    const jumps = !range.isWaiting && range.growths >= MOST_GROWTHS;
    let grew = false;
    for (const [at, slot] of this.live[range.place].entries()) {
      const { min, max } = this.game.variables[slot];
      const [falls, rises] = [lowest[at] < range.lowest[at], highest[at] > range.highest[at]];
      if (falls) range.lowest[at] = jumps ? min : lowest[at];
      if (rises) range.highest[at] = jumps ? max : highest[at];
      grew ||= falls || rises;
    }
    if (!grew || range.isWaiting) return;
    range.growths++;
    this.wait(range);
  }

  private wait(range: StateRange): void {
    const stage = this.stages.rank[range.place];
    range.isWaiting = true;
    this.waiting[stage] ??= [];
    this.waiting[stage].push(range);
  }
}
