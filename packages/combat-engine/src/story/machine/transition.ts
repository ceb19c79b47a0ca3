// A story compiles to transitions. Play and simulation sample them, the solver lists their outcomes, and the survey walks them.

import type { ChanceRule, Chances, Meter, State } from "@pelikone/game-solver";
import type { StepOf } from "@pelikone/story-model";
import type { Causes } from "../../battle-odds/causes.ts";
import type { Policy } from "../../rules/choosing.ts";
import type { Dice } from "../../rules/dice.ts";
import type { Happening, Shown } from "../events.ts";
import type { StoryChoice, StoryGame } from "../game.ts";
import type { Formula } from "./formula.ts";

/** What a step has given so far, to be told as one. */
export type Gains = Omit<Extract<Happening, { type: "gained" }>, "type">;

/** Hears what happens in play. What a transition reads only to tell it, it need not declare. */
export interface Teller {
  /** `step` if it is not that of the transition. */
  say(happening: Happening, step?: number): void;
  readonly gains: Gains;
  sayGains(): void;
  /** An item has been gained or dropped. */
  moved(item: string): void;
  /** What these names in braces stand for now. */
  show(names: readonly string[]): Shown[];
  /** Whether play is in a rule that every scene calls. */
  isInRoutine(): boolean;
}

/** Dice, described and not rolled. */
export interface Roll {
  roll(state: State, dice: Dice, tell?: Teller): number;
  chances(state: State, meter: Meter): Chances;
}

/** Where a transition leads: on, to a scene, into a call, or back from one. A scene that cannot return is outside every call. */
export type Exit =
  | Transition
  | { kind: "scene"; to: number }
  | { kind: "call"; to: number; back: Transition }
  | { kind: "return" }
  | { kind: "exit"; name: string };

/** A call, on the move to which it comes back. */
export interface Call {
  readonly texts: ReadonlyMap<string, string>;
  readonly isRoutine: boolean;
  /** Where play goes on, outside the call, when it leaves by an exit. */
  exitBy(name: string): Transition;
}

/** The most by which a move can raise a slot, or the most that it can set it to. */
export interface Growth {
  slot: number;
  by?: number;
  to?: number;
}

interface Common {
  readonly scene: number;
  readonly step: number;
  readonly reads: readonly number[];
  readonly writes: readonly number[];
  readonly exits: Exit[];
  /** Tells it from the others of its step at which a stored game can stand in the same way. */
  nth: number;
}

export interface Move extends Common {
  readonly kind: "move";
  readonly roll: Roll | undefined;
  /** A pure function of the state and the dice's total. It gives the index of its exit. */
  readonly take: (state: State, total: number, tell?: Teller) => number;
  /** What the odds count: a step and the words before it, entering and leaving a scene, a choice made, a reward, a price or a loss. */
  readonly role: "step" | "enter" | "leave" | "chose" | "reward" | "price" | "fatal" | undefined;
  readonly words: number;
  /** Whether it is a part of what the transition before it does. */
  readonly isInner: boolean;
  readonly grows: readonly Growth[];
  /** The author's expression that it works out. */
  readonly formula: Formula | undefined;
  readonly fight: Fight | undefined;
  readonly call: Call | undefined;
  readonly rangeOfWrite: ChanceRule["rangeOfWrite"];
}

/** A battle, on the move that begins it. */
export interface Fight {
  readonly step: StepOf<"fight">;
  readonly turn: Decision;
  readonly won: Transition;
  readonly fled: Transition | undefined;
  readonly deaths: Record<Exclude<keyof Causes, "challenge">, Ending>;
}

/** One thing that a decision may offer. */
export interface Offer {
  readonly choice: StoryChoice;
  readonly reads: readonly number[];
  /** What only its weights read. */
  readonly weightReads?: readonly number[];
  readonly isOpen: (state: State) => boolean;
  /** A policy that is missing never takes it, and nor does one that gives it a negative weight. */
  readonly weights: Partial<Record<Policy, (state: State) => number>>;
  /** The cash that a scene's choice takes. */
  readonly price?: number;
  readonly conditions?: readonly Formula[];
}

/** Each offer has the exit of its index. One more is for a player with nothing open. */
export interface Decision extends Common {
  readonly kind: "decision";
  readonly phase: Exclude<StoryGame["phase"], "won" | "lost">;
  readonly offers: readonly Offer[];
}

export interface Ending extends Common {
  readonly kind: "ending";
  readonly fate: "win" | "lose" | "goal" | "stuck" | keyof Causes;
}

export type Transition = Move | Decision | Ending;

type Given = Partial<Omit<Move, "kind" | "scene" | "step" | "exits" | "nth">>;

const NONE: readonly never[] = [];
const goOn = (): number => 0;

/** Makes the transitions of one step. Every move has every field, so that the engine sees one shape. */
export class Maker {
  readonly scene: number;
  readonly step: number;
  private readonly isInner: boolean;

  constructor(scene: number, step: number, isInner = false) {
    this.scene = scene;
    this.step = step;
    this.isInner = isInner;
  }

  get inner(): Maker {
    return new Maker(this.scene, this.step, true);
  }

  move(given: Given, ...exits: Exit[]): Move {
    const {
      reads = NONE,
      writes = NONE,
      roll,
      take = goOn,
      role,
      words = 0,
      grows = NONE,
      formula,
      fight,
      call,
      rangeOfWrite,
    } = given;
    const { scene, step, isInner } = this;
    return {
      kind: "move",
      scene,
      step,
      reads,
      writes,
      exits,
      roll,
      take,
      role,
      words,
      isInner,
      grows,
      formula,
      fight,
      call,
      rangeOfWrite,
      nth: 0,
    };
  }

  /** A move that changes nothing, and only tells. */
  telling(tell: (teller: Teller, state: State) => void, next: Exit, given: Given = {}): Move {
    const take: Move["take"] = (state, _, teller) => {
      if (teller) tell(teller, state);
      return 0;
    };
    return this.move({ ...given, take }, next);
  }

  /** A move with one exit. */
  effect(given: Given, apply: (state: State, total: number, tell?: Teller) => void, next: Exit): Move {
    const take: Move["take"] = (state, total, tell) => {
      apply(state, total, tell);
      return 0;
    };
    return this.move({ ...given, take }, next);
  }

  /** The caller adds the exits, which may lead back to it. */
  decision(phase: Decision["phase"], offers: Offer[]): Decision {
    const { scene, step } = this;
    const reads = [...new Set(offers.flatMap((offer) => [...offer.reads, ...(offer.weightReads ?? [])]))];
    return { kind: "decision", scene, step, reads, writes: NONE, exits: [], nth: 0, phase, offers };
  }

  ending(fate: Ending["fate"]): Ending {
    return {
      kind: "ending",
      scene: this.scene,
      step: this.step,
      reads: NONE,
      writes: NONE,
      exits: [],
      nth: 0,
      fate,
    };
  }
}

export const always = (): true => true;
export const once = (): number => 1;
export const BY_EITHER_POLICY: Offer["weights"] = { steady: once, reckless: once };
