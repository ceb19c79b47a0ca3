// What each leg of a game does to its keys and to the chance of winning, found by playing it a few times with typical numbers.
import type { Slots } from "../analyse/liveness.ts";
import { Packing, StateIndex } from "../analyse/state-index.ts";
import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { Dice, Player, State } from "../game.ts";
import { seededDice, wildDice } from "./dice.ts";
import type { Leg, Outline } from "./outline.ts";
import type { Prices } from "./prices.ts";
import { ENDLESS } from "./runner.ts";

/** Where a leg may end, and what it leaves in the keys that it writes. The weight is its chance, less what its wounds cost later. */
export interface Arrival {
  readonly place: number;
  readonly values: readonly number[];
  weight: number;
}

/** A leg, for some values of the variables that it asks for and that are not kept. Other values than the usual ones are a wish. */
export interface Scenario {
  readonly assumed: readonly number[];
  readonly isWish: boolean;
  readonly arrivals: readonly Arrival[];
}

/** A leg, as it is seen while certain keys are kept. */
export interface KeyedLeg {
  readonly leg: Leg;
  readonly reads: Slots;
  readonly writes: Slots;
  readonly guessed: Slots;
  /** Numbers the values of the keys that it reads. Most legs read none. */
  readonly index: StateIndex | undefined;
  readonly versions: Scenario[][];
}

/** What a player knows of the numbers. */
export interface Experience {
  /** By stop, states in which games have come to it. */
  readonly typical: (State[] | undefined)[];
  readonly prices: Prices;
  readonly tactics: Player;
}

const GAMES = { most: 128, least: 48, withoutDice: 24, wild: 32 };
/** Past this work, a sample with the least games is enough. */
const WORK_OF_A_SAMPLE = 4e5;
const MOST_WISHES = 16;
const MOST_TURNS = 1000;

export class Legs {
  readonly outline: Outline;
  private readonly experience: Experience;
  private readonly faith: number;
  private readonly meter: Meter;
  private readonly typical: (State[] | undefined)[];
  private readonly known = new Map<string, KeyedLeg>();

  constructor(outline: Outline, experience: Experience, faith: number, meter: Meter) {
    this.outline = outline;
    this.experience = experience;
    this.faith = faith;
    this.meter = meter;
    this.typical = experience.typical.slice();
  }

  /** Gives a stop numbers to be sampled with, unless it has some. */
  meet(stop: number, state: State): void {
    this.typical[stop] ??= [state.slice()];
  }

  keyed(leg: Leg, isKey: Uint8Array): KeyedLeg {
    const { outline, known } = this;
    const reads = leg.reads.filter((slot) => isKey[slot]);
    const writes = leg.writes.filter((slot) => isKey[slot]);
    const name = `${leg.stop} ${leg.exit} ${reads} ${writes}`;
    if (!known.has(name)) {
      const guessed = leg.asked.filter((slot) => !isKey[slot]);
      const index =
        reads.length > 0 ? new StateIndex(new Packing(reads, outline.game.variables), this.meter) : undefined;
      known.set(name, { leg, reads, writes, guessed, index, versions: [] });
    }
    return known.get(name) as KeyedLeg;
  }

  /** Those that differ, with the usual one first. One whose option is closed has no arrivals. */
  versionsOf(keyed: KeyedLeg, keys: State): readonly Scenario[] {
    const number = keyed.index?.add(0, keys) ?? 0;
    if (keyed.versions[number]) return keyed.versions[number];
    const versions = new Map<string, Scenario>();
    for (const [at, assumed] of this.assumptionsFor(keyed).entries()) {
      const arrivals = this.sample(keyed, keys, assumed);
      const text = JSON.stringify(arrivals);
      if (!versions.has(text)) versions.set(text, { assumed, isWish: at > 0, arrivals });
      // No wish could win back its price.
      if (
        at === 0 &&
        keyed.leg.ends.length === 1 &&
        keyed.writes.length === 0 &&
        arrivals[0]?.weight > this.faith
      )
        break;
    }
    keyed.versions[number] = [...versions.values()];
    return keyed.versions[number];
  }

  /** Plays a leg once, and gives the stop or the end that it comes to. In a fight it goes on taking the same option. */
  play({ stop, exit }: Leg, state: State, dice: Dice): number {
    const { game, toStop, isStop, fights } = this.outline;
    const rule = toStop.rules[stop];
    let place = rule.kind === "move" ? toStop.afterMove(stop, state, dice) : toStop.after(stop, exit);
    for (let turns = 0; turns < MOST_TURNS; turns++) {
      place = toStop.run(place, state, dice, this.meter);
      const repeats = place === stop && fights[stop] >= 0;
      if (place === ENDLESS || game.places[place].rule.kind === "end" || (isStop[place] && !repeats))
        return place;
      const isSame = repeats && rule.kind === "choice" && rule.options[exit].isOpen(state);
      place = toStop.after(place, isSame ? exit : this.experience.tactics(place, state));
    }
    return ENDLESS;
  }

  /** Gives a state the priced numbers of a typical game. */
  refresh(stop: number, state: State, game: number): void {
    const typical = this.typical[stop] as State[];
    for (const slot of this.experience.prices.slots) state[slot] = typical[game % typical.length][slot];
  }

  sample(keyed: KeyedLeg, keys: State, assumed: readonly number[]): Arrival[] {
    const { leg, reads, writes, guessed } = keyed;
    const { outline, experience, meter } = this;
    const rule = outline.toStop.rules[leg.stop];
    const typical = this.typical[leg.stop] as State[];
    const loose = leg.reads.filter((slot) => !reads.includes(slot) && !guessed.includes(slot));
    const priced = experience.prices.slots.filter(
      (slot) => outline.live[leg.stop].includes(slot) && !reads.includes(slot),
    );
    const games = leg.hasDice
      ? (keyed.index?.count ?? 0) > 8
        ? GAMES.least
        : GAMES.most
      : loose.length > 0
        ? Math.min(typical.length, GAMES.withoutDice)
        : 1;
    const arrivals: Arrival[] = [];
    const newcomers = new Map<number, State[]>();
    const isPlain = leg.writes.every(
      (slot) => priced.includes(slot) || !leg.ends.some((end) => outline.live[end].includes(slot)),
    );
    const dice = seededDice(leg.stop);
    const state = keys.slice();
    const until = meter.spent + WORK_OF_A_SAMPLE;
    let total = 0;
    let played = 0;
    const playOnce = (game: number, isWild: boolean): void => {
      const before = typical[game % typical.length];
      state.set(before);
      for (const slot of reads) state[slot] = keys[slot];
      for (let at = 0; at < guessed.length; at++) state[guessed[at]] = assumed[at];
      meter.spend(STEPS.sample);
      if (rule.kind === "choice" && !rule.options[leg.exit].isOpen(state)) return;
      const worth = experience.prices.worthOf(state, priced);
      const place = this.play(leg, state, isWild ? wildDice(dice) : dice);
      if (!isWild) total += worth;
      if (outline.isLoss(place)) return;
      const known = arrivals.find(
        (each) => each.place === place && writes.every((slot, at) => each.values[at] === state[slot]),
      );
      if (isWild && known) return;
      const arrival = known ?? { place, values: writes.map((slot) => state[slot]), weight: 0 };
      if (!known) arrivals.push(arrival);
      const isEnd = !outline.isStop[place];
      arrival.weight += isWild
        ? total / played / 4
        : isEnd
          ? worth
          : experience.prices.worthOf(state, priced);
      if (isEnd || this.typical[place]) return;
      if (isPlain) this.typical[place] = typical;
      if (isPlain || (newcomers.get(place)?.length ?? 0) >= typical.length) return;
      newcomers
        .set(place, newcomers.get(place) ?? [])
        .get(place)
        ?.push(state.slice());
    };
    for (; played < games && (played < GAMES.least || meter.spent < until); played++) playOnce(played, false);
    const reached = new Set(arrivals.map(({ place }) => place));
    // A sample in which nobody gets through is not a chance of 0.
    if (leg.hasDice && total > 0 && reached.size < leg.ends.length)
      for (let game = 0; game < GAMES.wild; game++) playOnce(game, true);
    for (const [place, states] of newcomers) this.typical[place] = this.filled(states, typical, priced);
    const sum = arrivals.reduce((all, { weight }) => all + weight, 0);
    // Gains are left to the learner: with typical numbers, each well would seem to heal as much as the first.
    const whole = Math.max(total, sum);
    return arrivals.map((arrival) => ({ ...arrival, weight: arrival.weight / whole }));
  }

  /** States like those that left a leg, with the priced numbers of those that came: the weight has paid for the wounds. */
  private filled(left: State[], came: State[], priced: Slots): State[] {
    return came.map((before, game) => {
      const state = left[game % left.length].slice();
      for (const slot of priced) state[slot] = before[slot];
      return state;
    });
  }

  /** The usual values first, and then the ends of their ranges: in every mix, or else one at a time and all together. */
  private assumptionsFor({ leg, guessed }: KeyedLeg): number[][] {
    const typical = this.typical[leg.stop] as State[];
    const usual = guessed.map(
      (slot) => typical.map((state) => state[slot]).sort((a, b) => a - b)[typical.length >> 1],
    );
    const others = guessed.map((slot, at) => {
      const [lowest, highest] = this.outline.ranges.at(leg.stop, slot);
      const isShort = highest - lowest < MOST_WISHES / 2 && guessed.length === 1;
      const values = isShort
        ? Array.from({ length: highest - lowest + 1 }, (_, step) => highest - step)
        : [highest, lowest];
      return [...new Set(values)].filter((value) => value !== usual[at]);
    });
    const changed = (from: number[], at: number): number[][] =>
      others[at].map((value) => from.with(at, value));
    if (others.reduce((mixes, values) => mixes * (1 + values.length), 1) <= MOST_WISHES) {
      const mixes = [usual];
      for (const at of others.keys()) mixes.push(...mixes.flatMap((mix) => changed(mix, at)));
      return mixes;
    }
    const highest = guessed.map((slot) => this.outline.ranges.at(leg.stop, slot)[1]);
    return [usual, ...guessed.flatMap((_, at) => changed(usual, at)), highest];
  }
}
