// Rolls the dice of one game and makes its moves, from one place of interest to the next.
import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { ChanceRule, Dice, Place, Rule, State } from "../game.ts";

/** A game that makes so many moves in one run is taken to be endless. */
const MOST_MOVES = 100_000;
export const ENDLESS = -1;

export class Runner {
  readonly rules: Rule[];
  private readonly takes: (ChanceRule["take"] | undefined)[];
  private readonly rolls: ChanceRule["roll"][];
  /** Where each place's exits start in `targets`, which lead past the moves that need not be made. */
  private readonly firstExit: Int32Array;
  private readonly targets: Int32Array;

  /** It halts at every choice and end, and at the `stops`. */
  constructor(places: readonly Place[], isIdle: Uint8Array, stops?: Uint8Array) {
    this.rules = places.map(({ rule }) => rule);
    const moves = this.rules.map((rule, place) =>
      rule.kind === "move" && !stops?.[place] ? rule : undefined,
    );
    this.takes = moves.map((move) => move?.take);
    this.rolls = moves.map((move) => move?.roll);
    this.firstExit = new Int32Array(places.length + 1);
    for (const [place, { next }] of places.entries())
      this.firstExit[place + 1] = this.firstExit[place] + next.length;
    this.targets = new Int32Array(this.firstExit[places.length]);
    const past = new Int32Array(places.length).fill(-1);
    const passed: number[] = [];
    const pastIdle = (first: number): number => {
      let place = first;
      for (
        passed.length = 0;
        past[place] < 0 && isIdle[place] && moves[place];
        place = places[place].next[0]
      ) {
        passed.push(place);
        past[place] = place;
      }
      const end = past[place] >= 0 ? past[place] : place;
      for (const each of passed) past[each] = end;
      return end;
    };
    for (const [place, { next }] of places.entries())
      for (let exit = 0; exit < next.length; exit++)
        this.targets[this.firstExit[place] + exit] = pastIdle(next[exit]);
  }

  /** Does work with other rules at some places. */
  with<Result>(version: ReadonlyMap<number, Rule>, work: () => Result): Result {
    const before = Array.from(version.keys(), (place): [number, Rule] => [place, this.rules[place]]);
    this.follow(version);
    try {
      return work();
    } finally {
      this.follow(before);
    }
  }

  private follow(rules: Iterable<[number, Rule]>): void {
    for (const [place, rule] of rules) {
      this.rules[place] = rule;
      if (rule.kind !== "move") continue;
      this.takes[place] = rule.take;
      this.rolls[place] = rule.roll;
    }
  }

  /** Every exit of the game has a number of its own. */
  exitNumber(place: number, exit: number): number {
    return this.firstExit[place] + exit;
  }

  after(place: number, exit: number): number {
    return this.targets[this.exitNumber(place, exit)];
  }

  /** What a game is worth that halts there. */
  valueAt(place: number): number {
    const rule = this.rules[place];
    return rule?.kind === "end" ? rule.value : 0;
  }

  /** Makes the move at a stop, and gives the next place. */
  afterMove(stop: number, state: State, dice: Dice): number {
    const { take, roll } = this.rules[stop] as ChanceRule;
    return this.after(stop, take(state, roll ? roll.roll(state, dice) : 0));
  }

  /** Gives the place where it halts, which may be the first, or ENDLESS. With no dice it halts before the first roll. */
  run(first: number, state: State, dice: Dice | undefined, meter: Meter): number {
    const { takes, rolls, firstExit, targets } = this;
    let place = first;
    let moves = 0;
    for (let take = takes[place]; take && moves < MOST_MOVES; take = takes[place], moves++) {
      const roll = rolls[place];
      if (roll && !dice) break;
      place = targets[firstExit[place] + take(state, roll ? roll.roll(state, dice as Dice) : 0)];
    }
    meter.spend(STEPS.move * (moves + 1));
    return moves < MOST_MOVES ? place : ENDLESS;
  }
}
