// The ways of playing that the ladder can give: solved in every state, proved by search, learnt, or simple.
import type { Meter } from "../budget.ts";
import type { ChoiceRule, Player, Problem, State } from "../game.ts";
import { Decisions, firstOfTheBest, type Weighing } from "../list/decisions.ts";
import type { Values } from "../list/values.ts";
import { nothingFound, type Proof } from "../prove/proof.ts";
import { estimate } from "./estimate.ts";
import { type Learner, Memory } from "./learner.ts";
import type { Follower } from "./replays.ts";
import type { Runner } from "./runner.ts";

/** What each exit of a choice is worth. By exit, `games` are those that a worth was estimated from, or 0. */
export type ExitWorths = Weighing & { games?: number[] };

export interface Strategy {
  /** What a flow follows to play it. One that has none can only be simulated. */
  readonly values: Values | undefined;
  /** Whether it can be asked about this state. */
  holds(place: number, state: State): boolean;
  /** For one game that follows it from the start. */
  newPlayer(): Player;
  /** For a game that may have gone any way. */
  choose(place: number, state: State): number;
  weigh(place: number, state: State): ExitWorths;
  /** Quick, and good enough to tell what matters. For a game that keeps coming back to this state, it is a choice that leads on. */
  guess(place: number, state: State, isCircling?: boolean): Weighing;
}

/** A hint is wanted at once, so it has half as many games as a figure of a report. */
const MARGIN_OF_A_HINT = 0.014;
/** Of the work that is left, for the search from one option. */
const SHARE_OF_AN_OPTION = 0.05;

export class ListedStrategy implements Strategy {
  readonly values: Values;
  private readonly decisions: Decisions;

  constructor(values: Values) {
    this.values = values;
    this.decisions = new Decisions(values);
  }

  /** Of a choice. */
  valueAt(place: number, state: State): number {
    const { isBest, places } = this.values.nodes.game;
    return isBest && places[place].within !== undefined
      ? Math.max(...this.weigh(place, state).worth.filter(Number.isFinite))
      : this.values.valueAt(place, state);
  }

  holds(place: number, state: State): boolean {
    const { game, layout } = this.values.nodes;
    return game.holds ? game.holds(place, state) : layout.holds(state);
  }

  newPlayer(): Player {
    return (place, state) => this.choose(place, state);
  }

  choose(place: number, state: State): number {
    return this.weigh(place, state).exit;
  }

  weigh(place: number, state: State): ExitWorths {
    return this.decisions.weigh(place, state);
  }

  guess(place: number, state: State): Weighing {
    return this.weigh(place, state);
  }
}

export class LearntStrategy implements Strategy {
  readonly values: undefined;
  readonly learner: Learner;
  private readonly memory: Memory;

  constructor(learner: Learner) {
    this.learner = learner;
    this.memory = new Memory(learner.outline.toChoice);
  }

  holds(place: number, state: State): boolean {
    return this.learner.outline.ranges.holds(place, state);
  }

  /** With a `runner`, it plays a version of the game that has other numbers. Where those take it off its plan, it goes the usual way. */
  newPlayer(runner: Runner = this.learner.outline.toChoice): Follower {
    const memory = new Memory(runner);
    return (place, state, usual = -1) => {
      memory.isLost = false;
      const exit = this.learner.choose(place, state, memory);
      return memory.isLost && (runner.rules[place] as ChoiceRule).options[usual]?.isOpen(state)
        ? usual
        : exit;
    };
  }

  choose(place: number, state: State): number {
    return this.learner.choose(place, state, this.memory);
  }

  /** `known` has the exact worth of some exits. */
  weigh(place: number, state: State, known: readonly (number | undefined)[] = []): ExitWorths {
    const { learner } = this;
    const { rule, next } = learner.outline.ranges.problem.game.places[place];
    const found = (rule as ChoiceRule).shares(state).map((share, exit) => {
      if (share < 0 || known[exit] !== undefined) return { wins: known[exit] ?? Number.NaN, games: 0 };
      return estimate((dice) => learner.play({ place: next[exit], state }, dice), MARGIN_OF_A_HINT);
    });
    const worth = found.map(({ wins }) => wins);
    // Its own choice has had far more games than these, so only a clear lead overrules it.
    const own = this.choose(place, state);
    const top = firstOfTheBest(worth);
    const exit = worth[top] > worth[own] + 2 * MARGIN_OF_A_HINT ? top : own;
    return {
      worth: worth.map((each) => Math.min(each, worth[exit])),
      games: found.map(({ games }) => games),
      exit,
    };
  }

  guess(place: number, state: State, isCircling = false): Weighing {
    const memory = new Memory(this.memory.runner);
    memory.isObedient = isCircling;
    return this.learner.opinion(place, state, memory);
  }
}

/** Off the route that was searched, each question is searched anew. Where that does not close, a learnt player answers. */
export class SearchedStrategy implements Strategy {
  readonly values: Values;
  private readonly problem: Problem;
  private readonly proof: Proof;
  private readonly learnt: () => LearntStrategy;
  private readonly meter: Meter;
  private readonly followed: Decisions;

  constructor(problem: Problem, proof: Proof, learnt: () => LearntStrategy, meter: Meter) {
    this.values = proof.found.policy as Values;
    this.problem = problem;
    this.proof = proof;
    this.learnt = learnt;
    this.meter = meter;
    this.followed = new Decisions(this.values);
  }

  holds(place: number, state: State): boolean {
    return this.values.nodes.game.holds?.(place, state) ?? true;
  }

  newPlayer(): Player {
    return (place, state) => this.guess(place, state).exit;
  }

  choose(place: number, state: State): number {
    return this.exactly(place, state) === undefined
      ? this.learnt().choose(place, state)
      : this.proof.exitAt(place, state);
  }

  weigh(place: number, state: State): ExitWorths {
    const { rule, next } = this.problem.game.places[place];
    const known = (rule as ChoiceRule)
      .shares(state)
      .map((share, exit) => (share < 0 ? Number.NaN : this.exactly(next[exit], state)));
    if (known.includes(undefined)) return this.learnt().weigh(place, state, known);
    return { worth: known as number[], exit: this.choose(place, state) };
  }

  guess(place: number, state: State): Weighing {
    return this.followed.weigh(place, state);
  }

  private exactly(place: number, state: State): number | undefined {
    const found = nothingFound();
    return this.proof.closes(place, state, found, SHARE_OF_AN_OPTION * this.meter.left)
      ? found.lower
      : undefined;
  }
}
