// A game as a player plans it: stops, the legs between them, and the kinds of its variables.
import { componentLists, edgesOf } from "../analyse/components.ts";
import { livenessOf, type Slots, sorted } from "../analyse/liveness.ts";
import { lastingSlots, NO_RULE } from "../analyse/narrow.ts";
import type { Ranges } from "../analyse/ranges.ts";
import type { Meter } from "../budget.ts";
import type { ChanceRule, DecisionProcess, Rule, Start } from "../game.ts";
import { seededDice } from "./dice.ts";
import { Runner } from "./runner.ts";

/** The places from one exit of a stop up to the next stops. A stop that is a move has one leg, which starts with it. */
export interface Leg {
  readonly stop: number;
  readonly exit: number;
  readonly reads: Slots;
  readonly writes: Slots;
  /** The variables that may be keys here: a gate asks for them, or they have few values and some rule goes by them. */
  readonly asked: Slots;
  readonly rules: readonly Rule[];
  readonly hasDice: boolean;
  /** The stops and wins that it may lead to. */
  readonly ends: readonly number[];
}

/** A variable with more values than this is a number, and not a flag. */
const FEW_VALUES = 3;
/** A loop with more choices than this is a maze, and not a fight. */
const CHOICES_OF_A_FIGHT = 24;
const HEROES_ROLLED = 20;

/** By place, the number of the fight that it is in, or -1. A fight is a loop of dice inside a call. */
function fightsOf({ places }: DecisionProcess): Int32Array {
  const fights = new Int32Array(places.length).fill(-1);
  const inner = places.map(({ next, isBoundary }) => (isBoundary ? [] : next));
  for (const [number, members] of componentLists(edgesOf(inner)).entries()) {
    const rules = members.map((place) => places[place].rule);
    if (
      members.length > 1 &&
      rules.some((rule) => rule.kind === "move" && rule.roll) &&
      rules.filter(({ kind }) => kind === "choice").length <= CHOICES_OF_A_FIGHT
    )
      for (const place of members) fights[place] = number;
  }
  return fights;
}

export class Outline {
  /** The narrowed game. */
  readonly game: DecisionProcess;
  readonly ranges: Ranges;
  readonly live: readonly Slots[];
  readonly isIdle: Uint8Array;
  readonly fights: Int32Array;
  /** The choices that are not just a fight's tactics, and the moves at which no calculation is half done. */
  readonly isStop: Uint8Array;
  /** By slot. A vital variable, such as health, is used up in fights or ends the game, and is never a key. */
  readonly isVital: Uint8Array;
  readonly isHealth: Uint8Array;
  readonly mayBeKey: Uint8Array;
  readonly isNumber: Uint8Array;
  /** The numbers that outlast a calculation. */
  readonly numbers: readonly number[];
  readonly rolled: Slots;
  readonly writers: readonly (readonly Rule[])[];
  readonly lasting: ReadonlySet<number>;
  readonly toChoice: Runner;
  readonly toStop: Runner;
  private readonly stops: number[];
  private readonly legs: Leg[][] = [];
  private asked: Set<number> | undefined;

  constructor(game: DecisionProcess, ranges: Ranges, meter: Meter) {
    const { places, variables } = game;
    const { stages } = ranges.problem;
    const { live, isIdle } = livenessOf({ places, observed: [] }, stages, [], meter);
    const lasting = lastingSlots(game, stages, live);
    const fights = fightsOf(game);
    this.game = game;
    this.ranges = ranges;
    this.live = live;
    this.isIdle = isIdle;
    this.lasting = lasting;
    this.fights = fights;
    this.isStop = Uint8Array.from(places, ({ rule, next, isBoundary }, place) => {
      if (rule.kind === "choice")
        return Number(
          fights[place] < 0 || rule.options.some((_, exit) => fights[next[exit]] !== fights[place]),
        );
      return Number(
        rule.kind === "move" &&
          isBoundary &&
          !isIdle[place] &&
          live[place].every((slot) => lasting.has(slot)),
      );
    });
    this.stops = [...places.keys()].filter((place) => this.isStop[place]);
    this.isNumber = Uint8Array.from(variables, ({ min, most }) => Number(most - min >= FEW_VALUES));
    this.numbers = [...lasting].filter((slot) => this.isNumber[slot]);
    // The narrowed rules are slower than the true ones, and do the same in every true state.
    const { places: unnarrowed } = ranges.problem.game;
    const played = places.map((place, at) =>
      place.rule === NO_RULE ? place : { ...place, rule: unnarrowed[at].rule },
    );
    const isPassed = ranges.liveness.isIdle.map(
      (idle, place) => idle | Number(places[place].rule === NO_RULE),
    );
    this.toChoice = new Runner(played, isPassed);
    this.isHealth = Uint8Array.from(variables, (_, slot) => Number(slot === game.axes[0]));
    this.isVital = new Uint8Array(variables.length);
    const writers = variables.map((): Rule[] => []);
    this.writers = writers;
    for (const [place, { rule, next }] of places.entries())
      for (const slot of isIdle[place] ? [] : rule.writes) {
        writers[slot].push(rule);
        const kills = (exit: number): boolean => {
          const box = ranges.images[place]?.exits[exit];
          const highest = box?.ends[2 * box.slots.indexOf(slot) + 1];
          return highest === variables[slot].min && this.isLoss(this.toChoice.after(place, exit));
        };
        this.isHealth[slot] ||= Number(
          variables[slot].least > variables[slot].min || (next.length > 1 && [...next.keys()].some(kills)),
        );
        this.isVital[slot] ||= this.isNumber[slot] && Number(this.isHealth[slot] || fights[place] >= 0);
      }
    // What is rolled once and never changed cannot be fetched.
    this.rolled = this.numbers.filter(
      (slot) => writers[slot].length === 1 && (writers[slot][0] as ChanceRule).roll,
    );
    this.mayBeKey = this.isVital.map((isVital, slot) =>
      Number(!isVital && lasting.has(slot) && !this.rolled.includes(slot)),
    );
    this.toStop = new Runner(played, isPassed, this.isStop);
  }

  /** Whether a run that halts there has lost. */
  isLoss(place: number): boolean {
    const rule = this.game.places[place]?.rule;
    return !rule || (rule.kind === "end" && rule.value <= 0);
  }

  /** Whether the numbers of its fights are the same in every game, up to the first real choice. */
  hasOneHero(start: Start, meter: Meter): boolean {
    const { toChoice, fights, game } = this;
    const fought = sorted(game.places.flatMap(({ rule }, place) => (fights[place] >= 0 ? rule.reads : [])));
    const slots = [...this.rolled, ...fought.filter((slot) => this.numbers.includes(slot))];
    const heroes = Array.from({ length: HEROES_ROLLED }, (_, seed) => {
      const state = start.state.slice();
      if (game.places[start.place].next.length <= 2)
        toChoice.run(toChoice.after(start.place, 0), state, seededDice(seed), meter);
      return String(slots.map((slot) => state[slot]));
    });
    return new Set(heroes).size <= FEW_VALUES;
  }

  isAsked(slot: number): boolean {
    this.asked ??= new Set(this.stops.flatMap((stop) => this.legsAt(stop).flatMap(({ asked }) => asked)));
    return this.asked.has(slot);
  }

  isChangedByDice(slot: number): boolean {
    return this.stops.some((stop) =>
      this.legsAt(stop).some(({ hasDice, writes }) => hasDice && writes.includes(slot)),
    );
  }

  /** The flags that keep a number from being raised again and again: they are asked for and set on the way to it from a choice. */
  guardsOf(number: number): number[] {
    if (!this.isNumber[number]) return [];
    const { places, variables } = this.game;
    const guards = this.stops
      .flatMap((stop) => this.legsAt(stop))
      .flatMap((first) => {
        if (first.asked.length === 0) return [];
        const legs = new Set([first]);
        for (const { ends } of legs)
          for (const end of ends) if (places[end].rule.kind === "move") legs.add(this.legsAt(end)[0]);
        const written = [...legs].flatMap(({ writes }) => writes);
        return written.includes(number)
          ? first.asked.filter((slot) => written.includes(slot) && variables[slot].most <= 8)
          : [];
      });
    return sorted(guards).filter((slot) => slot !== number);
  }

  /** Whether it is live at only a few stops. */
  isBrief(slot: number): boolean {
    return 20 * this.stops.filter((stop) => this.live[stop].includes(slot)).length < this.stops.length;
  }

  legsAt(stop: number): readonly Leg[] {
    const { rule, next } = this.game.places[stop];
    this.legs[stop] ??=
      rule.kind === "choice"
        ? rule.options.map(({ reads }, exit) => this.legFrom(stop, exit, [next[exit]], reads))
        : [this.legFrom(stop, 0, next, [])];
    return this.legs[stop];
  }

  private legFrom(stop: number, exit: number, first: readonly number[], conditions: Slots): Leg {
    const { places, variables } = this.game;
    const { rule } = places[stop];
    const rules = rule.kind === "move" ? [rule as Rule] : [];
    const forks = new Set(new Set(first).size > 1 ? rules : []);
    const found = new Set(first);
    const ends: number[] = [];
    for (const place of found) {
      const { rule, next } = places[place] ?? {};
      if (!rule || rule.kind === "end" || this.isStop[place]) {
        if (!this.isLoss(place) && (place !== stop || this.fights[stop] < 0)) ends.push(place);
      } else {
        rules.push(rule);
        if (new Set(next).size > 1) forks.add(rule);
        for (const target of next) found.add(target);
      }
    }
    const isGate = (each: Rule): boolean => each.kind === "move" && !each.roll && each.writes.length === 0;
    const asked = rules.flatMap((each) =>
      each.reads.filter((slot) =>
        each.writes.includes(slot)
          ? forks.has(each)
          : isGate(each) || variables[slot].most - variables[slot].min < 6,
      ),
    );
    const isLive = (slot: number): boolean => this.live[stop].includes(slot);
    return {
      stop,
      exit,
      rules,
      ends,
      reads: sorted([...conditions, ...rules.flatMap(({ reads }) => reads)]).filter(isLive),
      writes: sorted(rules.flatMap(({ writes }) => writes)),
      asked: sorted([...conditions, ...asked]).filter((slot) => this.mayBeKey[slot] && isLive(slot)),
      hasDice: rules.some((each) => each.kind === "move" && each.roll),
    };
  }
}
