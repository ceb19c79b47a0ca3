// Makes plans. The first keeps no keys, and may wish for any at a price. Each later one keeps those that the one before counted
// on, so that it has to fetch them. Wishes are dear at first, so what is needed is kept before what is merely useful.
import { type Account, attempt, type Meter } from "../budget.ts";
import type { Dice, Start, State } from "../game.ts";
import { Blame } from "./blame.ts";
import { type Grid, gridFor } from "./grid.ts";
import { KeyGame, type Keys } from "./key-game.ts";
import { type Experience, Legs } from "./legs.ts";
import type { Outline } from "./outline.ts";
import { Patterns, wholeGame } from "./patterns.ts";
import { Routes } from "./routes.ts";

/** The faith of a plan that wishes only for what it cannot do without. */
export const LEAST_FAITH = 0.1;
/** How many states are searched: while a plan lacks keys that it needs, since any route shows which; and for a good route. */
const STATES = { any: 1500, good: 6000, timesOnAGrid: 4 };
/** Of a large number's grid. With more, the search for a route runs out of room before it has come far. */
const POINTS = 10;
/** What a slot must cost to be kept. A search that has a grid is thin already, and so is one that is short of time. */
const LEAST_BLAME = { usually: 0.02, ifThin: 0.25 };
const MOST_FRESH = 5;

export interface RouteMap {
  readonly routes: Routes;
  /** The key game of a player who may wish for every key. */
  readonly wishful: KeyGame;
  readonly value: number;
  readonly account: Account;
}

const isGridded = (keys: Keys): boolean => [...keys.values()].some(({ step }) => step > 1);

export class Planner {
  neededKeys: readonly number[] = [];
  private readonly outline: Outline;
  private readonly start: Start;
  private readonly meter: Meter;
  private readonly blame: Blame;
  private patterns: Patterns | undefined;
  private latest: RouteMap | undefined;

  constructor(outline: Outline, start: Start, dice: Dice, meter: Meter) {
    this.outline = outline;
    this.start = start;
    this.meter = meter;
    this.blame = new Blame(start, dice);
  }

  /** Gives a plan that counts on no wish, if it can. Past the `allowance` it wishes only where it must. */
  plan(
    experience: Experience,
    faith: number,
    allowance: number,
    proven: RouteMap | undefined,
  ): RouteMap | undefined {
    const { meter, start } = this;
    const legs = new Legs(this.outline, experience, faith, meter);
    const until = meter.spent + allowance;
    const given = this.latest;
    this.patterns ??= new Patterns(legs, start, LEAST_FAITH, meter);
    const wishful = wholeGame(legs, new Map(), start, faith, meter);
    let keys = this.finished(given?.routes.game.grids ?? new Map());
    let most = given ? STATES.good : STATES.any;
    while (meter.spent < until + allowance / 2) {
      const isLate = meter.spent > until;
      const search = (states: number): RouteMap | undefined =>
        this.searched(wishful, keys, isLate ? LEAST_FAITH : faith, states, proven);
      const plan = search(most) ?? search(3 * most);
      if (!plan) break;
      if (this.latest !== given) this.latest?.account.close();
      this.latest = plan;
      const fresh = this.freshKeys(
        plan,
        isLate || isGridded(keys) ? LEAST_BLAME.ifThin : LEAST_BLAME.usually,
      );
      const finished = this.finished(keys);
      if (fresh.size > 0) keys = new Map([...keys, ...fresh]);
      else if (
        most === STATES.good &&
        [...keys].every(([slot, { step }]) => finished.get(slot)?.step === step)
      )
        break;
      else {
        keys = finished;
        most = STATES.good;
      }
    }
    if (!given) this.neededKeys = [...keys.keys()];
    return this.latest === given ? undefined : this.latest;
  }

  /** Gives back the memory of a plan that nobody follows any more. */
  release(plan: RouteMap | undefined): void {
    if (plan !== this.latest) plan?.account.close();
  }

  private searched(
    wishful: KeyGame,
    keys: Keys,
    faith: number,
    states: number,
    proven: RouteMap | undefined,
  ): RouteMap | undefined {
    const { place, state } = this.start;
    const patterns = this.patterns as Patterns;
    const before = this.latest?.routes.game;
    const guides = {
      plans: [...new Set([before ?? [], proven?.routes.game ?? []].flat())],
      fresh: new Map(
        [...this.blame.needs].filter(([slot]) => keys.has(slot) && before?.grids.get(slot)?.step !== 1),
      ),
      promiseAt: (stop: number, now: State) => wishful.valueAt(stop, now) * patterns.factorAt(stop, now),
    };
    const most =
      keys.size === 0 ? Number.POSITIVE_INFINITY : states * (isGridded(keys) ? STATES.timesOnAGrid : 1);
    return attempt(this.meter, Number.POSITIVE_INFINITY, (account) => {
      const routes = new Routes(new KeyGame(wishful.legs, keys, faith, account), guides, account);
      const number = routes.stateWithRoute(place, state, most);
      if (number >= 0) return { routes, wishful, value: routes.game.values[number], account };
      account.close();
      return undefined;
    });
  }

  private gridOf(slot: number, points: number): Grid {
    return gridFor(this.blame.needs.get(slot) ?? 1, points);
  }

  /** A grid blurs a tight gate, so a number is kept exactly, unless dice give it too many values for that. */
  private finished(keys: Keys): Keys {
    const isBlurred = (slot: number): boolean =>
      this.gridOf(slot, POINTS).step > 1 && this.outline.isChangedByDice(slot);
    return new Map(
      Array.from(keys.keys(), (slot) => [
        slot,
        this.gridOf(slot, isBlurred(slot) ? POINTS : Number.POSITIVE_INFINITY),
      ]),
    );
  }

  /** A few of the blamed slots, with one large number at most. One that is soon forgotten multiplies few states, and does not count. */
  private freshKeys({ routes }: RouteMap, leastBlame: number): Keys {
    const { outline, blame } = this;
    const { keys } = routes.game;
    const isLarge = (slot: number): boolean => this.gridOf(slot, POINTS).step > 1;
    const blamed = blame.of(routes).flatMap(([slot, loss]) => (loss > leastBlame ? slot : []));
    let room = MOST_FRESH;
    const slots = blamed.filter((slot) =>
      isLarge(slot) ? slot === blamed.find(isLarge) : outline.isBrief(slot) || room-- > 0,
    );
    for (const slot of [...slots])
      for (const guard of outline.guardsOf(slot).filter((each) => !keys.includes(each))) {
        blame.sakes.set(guard, slot);
        slots.push(guard);
      }
    const fresh = new Map(slots.map((slot) => [slot, this.gridOf(slot, POINTS)]));
    // Large numbers are traded against each other, as gold is against time, so they go in one group.
    this.patterns?.add(fresh, (slot) => (isLarge(slot) ? keys.find(isLarge) : blame.sakes.get(slot)));
    return fresh;
  }
}
