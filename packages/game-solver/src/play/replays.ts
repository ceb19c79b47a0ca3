// What other numbers do to one player's games. A version of a game has the same dice at each visit to each choice, so only the
// games that come to a change are played again, from there, and only until they are back in a state of the first game.
import { livenessOf, type Slots } from "../analyse/liveness.ts";
import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { Dice, Problem, Rule, State } from "../game.ts";
import { seededDice } from "./dice.ts";
import { ENDLESS, Runner } from "./runner.ts";

/** The places whose rules differ, with their new rules. These read and write what the old ones do. */
export type Version = ReadonlyMap<number, Rule>;

/** Of some games: how many the first version wins, and for each other, how many more it wins and how many end differently. */
export interface Comparison {
  wins: number;
  changes: { gain: number; differing: number }[];
}

/** In a version, a player is told which exit the first game took at this visit, if it came here. */
export type Follower = (place: number, state: State, usual?: number) => number;
/** Makes the player of one game, who may ask for dice. */
export type NewPlayer = (runner: Runner, dice: Dice) => Follower;

/** A game at a choice. `visit` tells the place and the time that the game has come there. */
interface Halt {
  readonly place: number;
  readonly visit: number;
  readonly state: State;
  exit: number;
}

/** A game of the first version. `byVisit` gives the index of each of its halts. */
interface Recording {
  readonly game: number;
  readonly won: number;
  readonly halts: Halt[];
  readonly byVisit: Map<number, number>;
}

/** Putting a version's rules in place can cost more than a game, so it is done once for so many. */
const GAMES_AT_ONCE = 50;
const MOST_DECISIONS = 2000;
const FIRST_SEED = 3e6;
const NO_EXIT = -1;

export class Replays {
  private readonly problem: Problem;
  private readonly newPlayer: NewPlayer;
  private readonly meter: Meter;
  private readonly runner: Runner;
  private readonly live: readonly Slots[];
  private readonly times: Int32Array;
  private readonly state: State;

  constructor(problem: Problem, newPlayer: NewPlayer, meter: Meter) {
    const { places } = problem.game;
    const { live, isIdle } = livenessOf({ places, observed: [] }, problem.stages, [], meter);
    this.problem = problem;
    this.newPlayer = newPlayer;
    this.meter = meter;
    this.runner = new Runner(places, isIdle);
    this.live = live;
    this.state = problem.state.slice();
    this.times = new Int32Array(places.length);
  }

  /** Plays the games with the numbers `from` up to `to`. */
  compare(versions: readonly Version[], from: number, to: number): Comparison {
    const found: Comparison = { wins: 0, changes: versions.map(() => ({ gain: 0, differing: 0 })) };
    // By the number of a choice's exit, the versions that may differ before the next choice.
    const ahead = new Map<number, number[]>();
    for (const [index, version] of versions.entries())
      for (const exit of this.approachesTo(version))
        if (!ahead.get(exit)?.push(index)) ahead.set(exit, [index]);
    for (let first = from; first < to; first += GAMES_AT_ONCE) {
      // By version, the games that meet it, and the halts after which it may play differently.
      const meetings = versions.map(() => new Map<Recording, number[]>());
      for (let game = first; game < Math.min(to, first + GAMES_AT_ONCE); game++) {
        const recording = this.recorded(game);
        found.wins += recording.won;
        for (const [at, halt] of recording.halts.entries())
          for (const index of ahead.get(this.runner.exitNumber(halt.place, halt.exit)) ?? []) {
            const starts = meetings[index].get(recording) ?? [];
            if (starts.push(at) === 1) meetings[index].set(recording, starts);
          }
      }
      for (const [index, met] of meetings.entries())
        this.runner.with(met.size > 0 ? versions[index] : new Map(), () => {
          for (const [recording, starts] of met) {
            const gain = (this.replay(recording, starts) ?? recording.won) - recording.won;
            found.changes[index].gain += gain;
            found.changes[index].differing += Number(gain !== 0);
          }
        });
    }
    return found;
  }

  private recorded(game: number): Recording {
    const halts: Halt[] = [];
    const keep = (halt: Halt): Halt => halts[halts.push({ ...halt, state: halt.state.slice() }) - 1];
    const won = this.play(game, [], { place: 0, state: this.problem.state }, keep) as number;
    this.meter.spend(STEPS.sample * halts.length);
    return { game, won, halts, byVisit: new Map(halts.map(({ visit }, at) => [visit, at])) };
  }

  /** Gives nothing if it ends as the first game does. */
  private replay({ game, halts, byVisit }: Recording, starts: number[]): number | undefined {
    let rejoined = 0;
    for (const first of starts) {
      if (first < rejoined) continue;
      const value = this.play(game, halts.slice(0, first), halts[first], (halt) => {
        rejoined = byVisit.get(halt.visit) ?? -1;
        const isBack =
          rejoined > first &&
          this.live[halt.place].every((slot) => halt.state[slot] === halts[rejoined].state[slot]);
        return isBack ? undefined : { ...halt, exit: halts[rejoined]?.exit ?? NO_EXIT };
      });
      if (value !== undefined) return value;
    }
    return undefined;
  }

  /** Plays on from a choice, after the `earlier` ones. `at` stops the game, or gives a halt with the usual exit, to be told the one taken. */
  private play(
    game: number,
    earlier: Halt[],
    start: Pick<Halt, "place" | "state">,
    at: (halt: Halt) => Halt | undefined,
  ): number | undefined {
    const { runner, times, state, meter } = this;
    let dice = seededDice(0);
    const player = this.newPlayer(runner, { roll: (sides) => dice.roll(sides) });
    state.set(start.state);
    const met = earlier.map(({ place }) => place);
    for (const place of met) times[place]++;
    meter.spend(STEPS.sample + STEPS.move * met.length);
    let place: number | undefined = start.place;
    while (
      place !== undefined &&
      place !== ENDLESS &&
      runner.rules[place].kind === "choice" &&
      met.length < MOST_DECISIONS
    ) {
      const halt = at({ place, visit: times[place]++ * times.length + place, state, exit: NO_EXIT });
      met.push(place);
      if (halt) {
        dice = seededDice(FIRST_SEED + Math.imul(game, 0x9e3779b1) + Math.imul(halt.visit, 0x85ebca6b));
        halt.exit = player(place, state, halt.exit);
      }
      place = halt && runner.run(runner.after(place, halt.exit), state, dice, meter);
    }
    for (const each of met) times[each] = 0;
    return place === undefined ? undefined : runner.valueAt(place);
  }

  /** The exits of the choices that are changed, and those of others after which a change may be met before the next choice. */
  private approachesTo(version: Version): number[] {
    const { runner, problem } = this;
    const isChoice = (place: number): boolean => runner.rules[place].kind === "choice";
    const before = problem.stages.leadingTo([...version.keys()], isChoice);
    return [...before]
      .filter(isChoice)
      .flatMap((place) =>
        problem.game.places[place].next.flatMap((target, exit) =>
          version.has(place) || (before.has(target) && !isChoice(target))
            ? runner.exitNumber(place, exit)
            : [],
        ),
      );
  }
}
