// Walks all that any player can do and any dice can bring, with no regard to chances. Each state is a range of values. It
// is a single real one for as long as there is room, and past that a place's further states are joined into one range.
// So what the survey never finds cannot happen, and what it finds in a real state can.

import { attempt, type Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { ChoiceRule, Range, Rule } from "../game.ts";
import { type ChanceRule, CLOSED, type DecisionProcess, type State } from "../game.ts";
import { firstWrites, livenessOf, type Slots } from "./liveness.ts";
import { type Outcome, outcomesOf } from "./outcomes.ts";
import { Points } from "./points.ts";
import { imager, type RuleImage } from "./rule-image.ts";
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
  private readonly game: DecisionProcess;
  private readonly stages: Stages;
  private readonly meter: Meter;
  private readonly watcher: Watcher;
  private readonly isIdle: Uint8Array;
  private readonly mostRanges: number;
  private readonly room: number;
  private readonly imageOf: (rule: Rule, exits: number) => RuleImage;
  /** The rules whose dice have too many outcomes to list. */
  private readonly tooWide = new Set<Rule>();
  private readonly known: (Map<string, StateRange> | undefined)[] = [];
  private readonly joined: (StateRange | undefined)[] = [];
  private readonly waiting: (StateRange[] | undefined)[] = [];
  /** Stages are walked in order, so a slot that no stage so far writes has its starting value in these. */
  private readonly low: State;
  private readonly high: State;

  /** `kept` are slots to follow even where nothing reads them. A survey that `isRough` joins nearly all states, which is quick and proves less. */
  constructor(
    game: DecisionProcess,
    stages: Stages,
    start: State,
    kept: Slots,
    watcher: Watcher,
    meter: Meter,
    isRough = false,
  ) {
    this.mostRanges = isRough ? 0 : MOST_RANGES;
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
      this.mostRanges / this.isIdle.reduce((busy, idle) => busy + 1 - idle, 0),
    );
    this.low = start.slice();
    this.high = start.slice();
    // Here even the numbers that a solver leaves to its tables are followed.
    const variables = game.variables.map((variable) => ({ ...variable, isOpaque: false }));
    this.imageOf = imager(variables, this.low, this.high, meter);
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
    const go = (
      exit: number,
      slots: readonly number[],
      ends: (at: number) => Range,
      isSure: boolean,
    ): void => {
      this.load(range);
      for (const [at, slot] of slots.entries()) [low[slot], high[slot]] = ends(at);
      this.exits[place] = (this.exits[place] ?? new Set<number>()).add(exit);
      this.arrive(next[exit], range, exit, isSure);
    };
    if (this.isIdle[place]) {
      go(0, [], () => [0, 0], isReal);
      return;
    }
    if (rule.kind === "choice") this.showChoice(place, rule);
    const outcomes = isReal ? this.outcomesHere(rule) : undefined;
    for (const { exit, values } of outcomes ?? [])
      go(exit, rule.writes, (at) => [values[at], values[at]], true);
    if (outcomes) return;
    this.load(range);
    for (const [exit, box] of this.imageOf(rule, next.length).exits.entries())
      if (box) go(exit, box.slots, (at) => [box.ends[2 * at], box.ends[2 * at + 1]], false);
  }

  /** Of the real state that is loaded; nothing if the dice have too many. */
  private outcomesHere(rule: ChanceRule | ChoiceRule): Pick<Outcome, "exit" | "values">[] | undefined {
    const { low: state, game, meter } = this;
    meter.spend(STEPS.trial);
    if (rule.kind === "choice")
      return rule.shares(state).flatMap((share, exit) => (share === CLOSED ? [] : { exit, values: [] }));
    if (!rule.roll) return [{ exit: rule.take(state, 0), values: rule.writes.map((slot) => state[slot]) }];
    if (this.tooWide.has(rule)) return undefined;
    const outcomes = attempt(meter, MOST_WORK_OF_DICE, (account) =>
      outcomesOf(rule, state, game.variables, account),
    );
    if (!outcomes) this.tooWide.add(rule);
    return outcomes && outcomes.length <= MOST_LISTED ? outcomes : undefined;
  }

  private showChoice(place: number, { reads }: ChoiceRule): void {
    const { low, high, watcher } = this;
    const points = new Points(
      reads.filter((slot) => low[slot] !== high[slot]),
      (slot) => [low[slot], high[slot]],
    );
    if (points.count > MOST_LISTED) watcher.atChoice(place, undefined, high);
    const state = points.count > 1 ? low.slice() : low;
    for (let point = 0; point < points.count && points.count <= MOST_LISTED; point++) {
      points.write(point, state);
      watcher.atChoice(place, state, high);
    }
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
      const isRoomy = known.size < this.room || (isReal && this.all.length < this.mostRanges);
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
