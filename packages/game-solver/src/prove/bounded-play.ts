// Best play of a game that is too large to list. It is bounded from above by a relaxed game, which first forgets all that it can, and
// then keeps what forgetting turns out to cost most. The true game is searched under those bounds.
import { axesForSearch } from "../analyse/axes.ts";
import { livenessOf } from "../analyse/liveness.ts";
import { fittedVariables, lastingSlots } from "../analyse/narrow.ts";
import type { Ranges } from "../analyse/ranges.ts";
import { changesInPlay } from "../analyse/sample.ts";
import { Account, attempt, type Meter, TIE } from "../budget.ts";
import type { Game, State } from "../game.ts";
import type { BestPlay } from "../list/best-play.ts";
import { Decisions, type Weighing } from "../list/decisions.ts";
import { Layout } from "../list/layout.ts";
import { Nodes } from "../list/nodes.ts";
import type { Values } from "../list/values.ts";
import { type Player, playOut, seededDice } from "../play/play-out.ts";
import { withNeeds } from "./relaxed-game.ts";
import { type Finding, Search } from "./search.ts";
import { Relaxation } from "./upper-bounds.ts";

const GAMES = 300;
const GAMES_OF_PRACTICE = 2000;
const MOST_REFUSALS = 2;
const PASSES_OF_A_VERSION = 3;
/** A search has little hope where play by the bounds falls further short of them than this. */
const NEAR = 0.05;
/** Of the work that is left: for the first relaxed game and a later one, for a search while the bounds may still improve, for one option of a hint, and for practice. */
const SHARES = { firstBound: 0.35, relaxation: 0.5, search: 0.2, hint: 0.05, practice: 0.5 };
/** A round keeps the variables that bear this much of the blame. */
const SHARE_OF_BLAME = 0.7;

interface Round {
  relaxation: Relaxation;
  account: Account;
  wins: number;
  /** The forgotten slots, the most blamed first. */
  blame: [slot: number, cost: number][];
}

export class BoundedPlay implements BestPlay {
  readonly nodes: Nodes;
  private readonly game: Game;
  private readonly ranges: Ranges;
  private readonly start: { place: number; state: State };
  private readonly meter: Meter;
  private readonly axes: readonly number[];
  private readonly found: Finding = { lower: Number.NEGATIVE_INFINITY, upper: 1, policy: undefined };
  private readonly first: Set<number>;
  /** The round with the lowest bounds, and the one by which games were played best. */
  private latest: Round | undefined;
  private strongest: Round | undefined;
  /** Whether even the first relaxed game was too large, so that the rounds only guide play, and bound nothing. */
  private isGuessing = false;
  private search: Search | undefined;
  private own: Player | undefined;
  private followed: Decisions | undefined;

  /** `game` is the narrowed one. With `hasSlack`, its nodes also serve versions with other numbers. */
  constructor(game: Game, ranges: Ranges, place: number, meter: Meter, hasSlack = false) {
    const { stages, state } = ranges.problem;
    const variables = fittedVariables(ranges, hasSlack);
    const liveness = livenessOf(game, stages, [], meter);
    const lasting = lastingSlots(game, stages, liveness.live);
    this.game = { ...game, variables };
    this.ranges = ranges;
    this.start = { place, state };
    this.meter = meter;
    this.axes = axesForSearch(this.game, stages, liveness, changesInPlay(ranges.problem, place, meter));
    this.first = new Set([
      ...this.axes,
      ...variables.flatMap(({ isOpaque }, slot) => (isOpaque || !lasting.has(slot) ? slot : [])),
    ]);
    const searched = hasSlack ? { ...ranges.problem.game, variables } : this.game;
    this.nodes = new Nodes(searched, new Layout(searched, stages, this.axes, meter), meter);
  }

  get isExact(): boolean {
    return this.found.upper - this.found.lower <= TIE;
  }

  /** Whether it has a policy at all. */
  get hasAnswer(): boolean {
    return this.latest !== undefined;
  }

  get lower(): number {
    return this.values ? this.found.lower : Math.min(this.upper, this.strongest?.wins ?? 0);
  }

  get upper(): number {
    return this.isExact ? this.found.lower : this.found.upper;
  }

  /** A solved figure is preferred to an estimate that is higher only by chance. */
  get values(): Values | undefined {
    const wins = this.strongest?.wins ?? 0;
    const margin = 2 * Math.sqrt(Math.max(wins * (1 - wins), 1 / GAMES) / GAMES);
    return this.isExact || this.found.lower >= wins - margin ? this.found.policy : undefined;
  }

  /** Narrows the range until it closes or the `allowance` of work is used. `report` is called whenever it may have changed. */
  improve(allowance: number, report: () => void): void {
    const { meter } = this;
    const until = meter.spent + Math.min(allowance, meter.left);
    const left = (): number => until - meter.spent;
    const refused = new Set<number>();
    for (let wanted = this.mostBlamed(refused); !this.isExact; wanted = this.mostBlamed(refused)) {
      const isLast = this.latest !== undefined && wanted.length === 0;
      if (
        !isLast &&
        !this.relax(wanted, (this.latest || this.isGuessing ? SHARES.relaxation : SHARES.firstBound) * left())
      ) {
        if (!this.latest && this.isGuessing) return;
        this.isGuessing ||= !this.latest;
        if (this.latest) refused.add(wanted.at(-1) as number);
        continue;
      }
      report();
      if (!this.isGuessing && (isLast || this.upper - (this.latest?.wins ?? 0) < NEAR))
        this.searchFrom(
          this.start.place,
          this.start.state,
          this.found,
          (isLast ? 1 : SHARES.search) * left(),
          report,
        );
      if (isLast) return;
    }
  }

  /** Where no search has given a policy, play by the bounds may still be improved. */
  practise(): void {
    const { strongest, meter, start } = this;
    if (!strongest || this.values) return;
    meter.within(SHARES.practice * meter.left, () => {
      strongest.wins = strongest.relaxation.practise(
        start.place,
        start.state,
        GAMES_OF_PRACTICE,
        strongest.wins,
        meter,
      );
    });
  }

  holds(place: number, state: State): boolean {
    return this.ranges.holds(place, state);
  }

  weigh(place: number, state: State): Weighing & { upper: number[] } {
    const { next } = this.game.places[place];
    const { relaxation } = this.strongest as Round;
    const allowance = (this.isExact ? 1 / next.length : SHARES.hint) * this.meter.left;
    const findings = relaxation.weigh(place, state).worth.map((upper, exit) => {
      const found: Finding = {
        lower: Number.isNaN(upper) ? upper : Number.NEGATIVE_INFINITY,
        upper,
        policy: undefined,
      };
      if (Number.isNaN(upper) || this.searchFrom(next[exit], state, found, allowance))
        return { ...found, upper: found.lower };
      const play = { dice: seededDice(0), meter: this.meter, live: this.ranges.liveness.live };
      const wins = Array.from({ length: GAMES }, () =>
        playOut(this.game, next[exit], state, { ...play, player: relaxation.newPlayer() }),
      );
      return {
        ...found,
        lower: Math.max(found.lower, Math.min(found.upper, wins.reduce((a, b) => a + b) / GAMES)),
      };
    });
    const isExact = findings.every(({ lower, upper }) => !(lower < upper));
    return {
      worth: findings.map(({ lower }) => lower),
      upper: findings.map(({ upper }) => upper),
      exit: isExact ? this.solvedChoice(place, state) : this.newPlayer()(place, state),
    };
  }

  estimate(place: number, state: State): Weighing {
    const { values } = this;
    if (!values)
      return {
        ...(this.strongest as Round).relaxation.weigh(place, state),
        exit: this.newPlayer()(place, state),
      };
    this.followed ??= new Decisions(values);
    return this.followed.weigh(place, state);
  }

  newPlayer(): Player {
    return this.values
      ? (place, state) => this.estimate(place, state).exit
      : (this.strongest as Round).relaxation.newPlayer();
  }

  choose(place: number, state: State): number {
    if (this.isExact) return this.solvedChoice(place, state);
    this.own ??= this.newPlayer();
    return this.own(place, state);
  }

  /**
   * The value of a version whose rules differ at the `changed` places, for a player who is led by what was found of this game. So it
   * is a lower bound. There is none if the version leaves the tables.
   */
  valueOfVersion({ places }: Game, changed: readonly number[]): number | undefined {
    const { game, layout } = this.nodes;
    const account = new Account(this.meter);
    const nodes = new Nodes({ ...game, places }, layout, account, { nodes: this.nodes, changed });
    const search = new Search(nodes, (place, state) => this.boundsAt(place, state));
    const found: Finding = { lower: Number.NEGATIVE_INFINITY, upper: 1, policy: undefined };
    try {
      for (let pass = 0, isDone = false; pass < PASSES_OF_A_VERSION && !isDone; pass++) {
        isDone = search.pass(this.start.place, this.start.state, found);
        if (
          search.met.some((masses) =>
            [...masses].some(([node, chances]) => layout.isAtEdge(nodes.load(node), chances, game.variables)),
          )
        )
          return undefined;
      }
      return found.lower;
    } finally {
      account.close();
    }
  }

  /** Those that the search has lowered, where it has met the state. */
  private boundsAt(place: number, state: State): ReturnType<Relaxation["boundsAt"]> {
    const node = this.nodes.find(place, state);
    return (
      (node && this.search?.values.lowered.get(node)) ??
      (this.latest as Round).relaxation.boundsAt(place, state)
    );
  }

  private solvedChoice(place: number, state: State): number {
    this.searchFrom(
      place,
      state,
      { lower: Number.NEGATIVE_INFINITY, upper: 1, policy: undefined },
      this.meter.left / 2,
    );
    return new Decisions((this.search as Search).values).weigh(place, state).exit;
  }

  private relax(wanted: number[], allowance: number): boolean {
    const { game, ranges, latest, strongest } = this;
    const { place, state } = this.start;
    const kept = withNeeds(game, ranges, [...(latest?.relaxation.kept ?? []), ...wanted], this.axes);
    const round = attempt(this.meter, allowance, (account): Round => {
      const relaxation = new Relaxation(game, ranges, { kept, isGuess: this.isGuessing }, this.axes, account);
      const bound = relaxation.boundAt(place, state);
      if (!this.isGuessing) this.found.upper = Math.min(this.found.upper, bound);
      const { wins, blame } = relaxation.tryOut(place, state, GAMES, account);
      return { relaxation, account, wins, blame: [...blame].sort(([, a], [, b]) => b - a) };
    });
    if (!round) return false;
    this.latest = round;
    this.strongest = strongest && strongest.wins > round.wins ? strongest : round;
    for (const old of new Set([latest, strongest])) if (old !== this.strongest) old?.account.close();
    this.search = new Search(this.nodes, (at, values) => round.relaxation.boundsAt(at, values));
    return true;
  }

  private mostBlamed(refused: ReadonlySet<number>): number[] {
    if (!this.latest) return [...this.first];
    const blame = this.latest.blame.filter(([slot, cost]) => cost > TIE && !refused.has(slot));
    let unexplained = SHARE_OF_BLAME * blame.reduce((sum, [, cost]) => sum + cost, 0);
    const wanted = blame.filter(([, cost]) => {
      unexplained -= cost;
      return unexplained + cost > 0;
    });
    // After a refusal, one at a time.
    return refused.size >= MOST_REFUSALS
      ? []
      : wanted.slice(0, refused.size > 0 ? 1 : undefined).map(([slot]) => slot);
  }

  /** Tells whether it is exact. */
  private searchFrom(
    place: number,
    state: State,
    found: Finding,
    allowance: number,
    report?: () => void,
  ): boolean {
    const { meter } = this;
    let isExact = false;
    meter.within(allowance, () => {
      while (!isExact) {
        isExact = (this.search as Search).pass(place, state, found);
        if (found === this.found) this.followed = undefined;
        report?.();
      }
    });
    return isExact;
  }
}
