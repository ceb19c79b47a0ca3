// What the solver is told of a game of chance and choice: whole-numbered variables, and places with a rule each.

import type { Stages } from "./analyse/stages.ts";
import type { Meter } from "./budget.ts";

/** The value of each variable, by its slot. */
export type State = Float64Array;
/** What is read from a state is a float, which would slow every index that is made of it. */
export const asIndex = (value: number): number => value | 0;
/** The chance of each total. */
export type Chances = ReadonlyMap<number, number>;

export interface Variable {
  readonly min: number;
  readonly max: number;
  /** No play goes on with it outside these. A `most` of Infinity keeps it from being an axis. */
  readonly least: number;
  readonly most: number;
  /** The slot that holds its present maximum, if that can change. */
  readonly top?: number | undefined;
  /** Whether it changes in a loop, and only ever one way, as a clock does. */
  readonly isOneWay?: boolean;
  /** Whether it counts what has been done in one loop, and is set anew before it. */
  readonly isCounter?: boolean;
  /** Whether a kernel or `simplify` changes it too, so that the rules alone tell nothing of it. */
  readonly isOpaque?: boolean;
}

/** A slot that a rule writes only sometimes must be among those that it reads. */
export interface Touches {
  readonly reads: readonly number[];
  readonly writes: readonly number[];
}

export type Range = readonly [lowest: number, highest: number];

export interface Dice {
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number;
}

/** Gives the exit to take at a choice. */
export type Player = (place: number, state: State) => number;

/** Dice that can be rolled, or have their chances listed. */
export interface Roll {
  roll(state: State, dice: Dice): number;
  chances(state: State, meter: Meter): Chances;
}

/** A function of the state and of the total of some dice. It changes the state, and gives the index of its exit. */
export interface ChanceRule extends Touches {
  readonly kind: "move";
  readonly roll?: Roll | undefined;
  take(state: State, total: number): number;
  /** For a rule that writes one slot: what that can come to, where the states are too many to try. */
  readonly rangeOfWrite?: ((rangeOf: (slot: number) => Range) => Range) | undefined;
  /** Whether the player picks the total, and not the dice. Only a relaxed game has such rules. */
  readonly isPicked?: boolean;
}

export const CLOSED = -1;

export interface ChoiceRule extends Touches {
  readonly kind: "choice";
  /** Each has the exit of its index. One more exit is for a player with none open. */
  readonly options: readonly {
    readonly reads: readonly number[];
    readonly isOpen: (state: State) => boolean;
    /** A name that it shares with the options which do the same elsewhere, such as eating a meal. */
    readonly family?: string | undefined;
    /** Whether it is done in passing, as eating is, and the same choice then comes again. */
    readonly isAside?: boolean;
  }[];
  /** What the shares read, besides what the options do. */
  readonly weightReads: readonly number[];
  /** For each exit, the chance that a simple player takes it, or CLOSED. */
  shares(state: State): number[];
}

export interface EndRule extends Touches {
  readonly kind: "end";
  readonly value: number;
}

export type Rule = ChanceRule | ChoiceRule | EndRule;

export const isChosen = (rule: Rule): boolean =>
  rule.kind === "choice" || (rule.kind === "move" && rule.isPicked === true);

export interface Place {
  readonly rule: Rule;
  /** The place that each exit leads to; -1 for one that is never taken. */
  readonly next: readonly number[];
  /** Whether a region may start here. Other places are solved with the one that leads to them. */
  readonly isBoundary: boolean;
  /** Whether the means of the observed variables are wanted here. */
  readonly isWatched: boolean;
  readonly kernel?: Kernel | undefined;
  /** The place whose kernel covers this one. */
  readonly within?: number | undefined;
}

/** A hand-tuned solver for the region of one place. It changes only the game's axes. */
export interface Kernel {
  /** The places where it ends. */
  readonly exits: readonly number[];
  /** All that its answers depend on, besides the tables. */
  keyOf(state: State): string;
  at(state: State, meter: Meter): KernelCase;
  /** How many of the first exits can be reached with nothing changed. */
  readonly harmlessExits: number;
  /** Widens a range of states to all that can leave by those exits. */
  widen(lowest: State, highest: State): void;
}

/** `after` is a table of values for each exit. */
export interface KernelCase {
  pull(after: Float64Array[], values: Float64Array): void;
  /** The chances at each exit: under best play if there is an `after`, and otherwise under simple play. About `times` tables will be pushed. */
  push(chances: Float64Array, after: Float64Array[] | undefined, times: number): Float64Array[];
  /** What each exit of the choice inside it is worth in a state, or NaN if it is closed. */
  weigh(after: Float64Array[]): { bytes: number; worth(state: State): number[] };
}

export interface DecisionProcess {
  readonly variables: readonly Variable[];
  /** Play starts from the first. */
  readonly places: readonly Place[];
  /** Whether choices are made as well as can be, or by their shares. */
  readonly isBest: boolean;
  /** The value of a game that never ends. */
  readonly endless: number;
  readonly observed: readonly number[];
  /** The axes that kernels need; if there are none, the solver chooses. */
  readonly axes: readonly number[];
  /** The observed variable that `simplify` may lower. */
  readonly capped: number;
  /** Forgets what can no longer matter from a place on, and gives the surplus that it took from `capped`. */
  simplify(place: number, state: State): number;
  /** For a game that is fitted to what its start can lead to: whether a state is among that. */
  readonly holds?: ((place: number, state: State) => boolean) | undefined;
}

/** Where play stands. */
export interface Start {
  readonly place: number;
  readonly state: State;
}

/** A game, and the state in which play starts. */
export interface Problem {
  readonly game: DecisionProcess;
  readonly stages: Stages;
  readonly state: State;
}
