// What a plan thinks of the options of a choice, as scores to which a learner adds its own.
import { OverBudget } from "../budget.ts";
import type { State } from "../game.ts";
import { log } from "./arithmetic.ts";
import type { KeyGame } from "./key-game.ts";
import type { Outline } from "./outline.ts";
import type { RouteMap } from "./planner.ts";

export interface Advice {
  /** By exit: its worth as a share of the best one's, or 0 if the plan rules it out; and the score that it starts from. */
  readonly shares: readonly number[];
  readonly scores: readonly number[];
  /** By exit: whether play can come back to the same state of the plan. */
  readonly comesRound: readonly boolean[];
  /** The plan's own, or -1. */
  readonly exit: number;
  /** From -1 at the start of the route to 1 at its end. */
  readonly progress: number;
  /** Whether the plan has no route from here, so that this is the way of a player who had every key. */
  readonly isWishful: boolean;
}

/** An option's score is `weight` times the logarithm of its share, and the plan's own option has a `lead`. */
export interface Trust {
  readonly weight: number;
  readonly lead: number;
  readonly leastShare: number;
}

/** How many states may be searched from one that the plan has not met, if following the earlier plans finds no route. */
const STATES_OF_A_DETOUR = 200;

/** With no plan, it only gives each list's first option the lead. */
export class Adviser {
  readonly plan: RouteMap | undefined;
  private readonly outline: Outline;
  private readonly trust: Trust;
  private readonly known: (Advice | undefined)[] = [];
  private readonly wishful: (Advice | undefined)[] = [];

  constructor(outline: Outline, plan: RouteMap | undefined, trust: Trust) {
    this.outline = outline;
    this.plan = plan;
    this.trust = trust;
  }

  /** Nothing where not even every key would lead to a win. */
  at(stop: number, state: State): Advice | undefined {
    const { plan } = this;
    const own = plan ? this.stateWithRoute(plan, stop, state) : stop;
    const number = own < 0 && plan ? plan.wishful.find(stop, state) : own;
    const known = own < 0 ? this.wishful : this.known;
    if (number < 0 || known[number]) return known[number];
    while (known.length <= number) known.push(undefined);
    known[number] = plan
      ? this.planned(plan, own < 0 ? plan.wishful : plan.routes.game, number)
      : this.unplanned(stop);
    return known[number];
  }

  private stateWithRoute({ routes }: RouteMap, stop: number, state: State): number {
    // A version of the game with other numbers may come where the plan's own game cannot.
    if (!this.outline.ranges.images[stop]) return -1;
    try {
      const number = routes.stateWithRoute(stop, state, 1);
      return number < 0 ? routes.stateWithRoute(stop, state, STATES_OF_A_DETOUR) : number;
    } catch (error) {
      if (error instanceof OverBudget) return -1;
      throw error;
    }
  }

  private unplanned(stop: number): Advice {
    const { next } = this.outline.game.places[stop];
    const scores = next.map((_, exit) => (exit === 0 ? this.trust.lead : 0));
    return { shares: next.map(() => 1), scores, comesRound: [], exit: -1, progress: 0, isWishful: false };
  }

  private planned({ value, wishful }: RouteMap, game: KeyGame, number: number): Advice | undefined {
    const { weight, lead, leastShare } = this.trust;
    const best = game.bestWay(number);
    if (best < 0) return undefined;
    const { stop, exit } = game.legOf[best].leg;
    const shares = this.outline.game.places[stop].next.map(() => 0);
    const comesRound = shares.map(() => false);
    for (let way = game.firstWay[number]; way < game.lastWay[number]; way++) {
      const share = game.worthOf(way) / game.worthOf(best);
      const each = game.legOf[way].leg.exit;
      if (share < leastShare || share < shares[each]) continue;
      shares[each] = share;
      comesRound[each] = game.comesRound[way];
    }
    const scores = shares.map((share, each) =>
      share === 0 || each === exit ? 0 : weight * log(share) - lead - Number(comesRound[each]),
    );
    const progress = 1 - (2 * log(game.values[number])) / Math.min(-0.3, log(value));
    const isWishful = game === wishful;
    return { shares, scores, comesRound, exit, progress: isWishful ? 0 : Math.max(-2, progress), isWishful };
  }
}
