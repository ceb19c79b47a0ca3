// Tells what a state promises before any route from it is known. The keys are put in groups that serve each other, such as a
// chain. Each group has a key game of its own, which is small enough to be solved whole, and their effects are multiplied.
// In planning these are called pattern databases.
import { Account, type Meter } from "../budget.ts";
import type { Start, State } from "../game.ts";
import type { Grid } from "./grid.ts";
import { KeyGame, type Keys } from "./key-game.ts";
import type { Legs } from "./legs.ts";
import { Routes } from "./routes.ts";

/** What is left of a promise where a group's game has no route. */
const DOUBT = 1e-3;
const MOST_STATES = 40_000;

interface Pattern {
  readonly game: KeyGame;
  readonly account: Account;
}

export class Patterns {
  private readonly legs: Legs;
  private readonly start: Start;
  private readonly faith: number;
  private readonly meter: Meter;
  private readonly base: KeyGame;
  private readonly groups: Pattern[] = [];

  constructor(legs: Legs, start: Start, faith: number, meter: Meter) {
    this.legs = legs;
    this.start = start;
    this.faith = faith;
    this.meter = meter;
    this.base = wholeGame(legs, new Map(), start, faith, meter);
  }

  /** A key joins the group of the one that it serves, unless that group is large already. `sakeOf` gives that one. */
  add(keys: Keys, sakeOf: (slot: number) => number | undefined): void {
    const joining: { group: Pattern | undefined; keys: Map<number, Grid> }[] = [];
    for (const [slot, grid] of keys) {
      const sake = sakeOf(slot) ?? -1;
      const group = this.groups.find(({ game }) => game.isKey[sake] && game.values.length < MOST_STATES / 2);
      const known = joining.find((each) => each.keys.has(sake) || (group && each.group === group));
      if (known) known.keys.set(slot, grid);
      else joining.push({ group, keys: new Map([[slot, grid]]) });
    }
    for (const { group, keys: more } of joining) {
      const joined = group && this.groupOf(new Map([...group.game.grids, ...more]));
      const hasRoute = group && joined && joined.game.values[0] > 0;
      (hasRoute ? group : joined)?.account.close();
      if (hasRoute) this.groups[this.groups.indexOf(group)] = joined;
      else this.groups.push(this.groupOf(more));
    }
  }

  private groupOf(keys: Keys): Pattern {
    const account = new Account(this.meter);
    return { game: wholeGame(this.legs, keys, this.start, this.faith, account), account };
  }

  /** What the keys of a state multiply the value of its stop by. */
  factorAt(stop: number, state: State): number {
    const base = this.base.valueAt(stop, state);
    let factor = 1;
    for (const { game } of base > 0 ? this.groups : []) factor *= game.valueAt(stop, state) / base || DOUBT;
    return factor;
  }
}

export function wholeGame(
  legs: Legs,
  keys: Keys,
  { place, state }: Start,
  faith: number,
  meter: Meter,
): KeyGame {
  const game = new KeyGame(legs, keys, faith, meter);
  const fresh = new Map(Array.from(keys, ([slot, { even }]) => [slot, even]));
  new Routes(game, { plans: [], fresh, promiseAt: () => 1 }, meter).stateWithRoute(
    place,
    state,
    keys.size > 0 ? MOST_STATES : Number.POSITIVE_INFINITY,
  );
  return game;
}
