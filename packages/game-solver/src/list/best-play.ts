// What is known of best play, and the kind that has solved every state.

import type { State } from "../game.ts";
import type { Player } from "../play/play-out.ts";
import { Decisions, type Weighing } from "./decisions.ts";
import type { Nodes } from "./nodes.ts";
import { Values } from "./values.ts";

export interface BestPlay {
  /** The value of the policy, and a proved bound of every policy's. They are equal where play is exact. */
  readonly lower: number;
  readonly upper: number;
  /** What a flow follows to play the policy. Without them, `lower` is an estimate from games that were played out. */
  readonly values: Values | undefined;
  /** Whether it can be asked about this state. */
  holds(place: number, state: State): boolean;
  /** What each exit of a choice is worth, as exactly as the budget allows. */
  weigh(place: number, state: State): Weighing & { upper?: number[] };
  /** The same at once, from the bounds that it has. */
  estimate(place: number, state: State): Weighing;
  /** The policy, for one game from the start. */
  newPlayer(): Player;
  /** The same for a game that may have gone another way. */
  choose(place: number, state: State): number;
}

export class ExhaustivePlay implements BestPlay {
  readonly values: Values;
  readonly lower: number;
  readonly upper: number;
  private readonly decisions: Decisions;

  /** Play starts at a choice. With a `base`, the nodes are shared with that. */
  constructor(nodes: Nodes, place: number, state: State, base?: Values) {
    const { isBest, places } = nodes.game;
    this.values = new Values(nodes, base);
    this.decisions = new Decisions(this.values);
    const isInside = places[place]?.within !== undefined;
    this.lower =
      isInside && isBest
        ? Math.max(...this.weigh(place, state).worth.filter(Number.isFinite))
        : this.values.valueAt(place, state);
    this.upper = this.lower;
  }

  holds(place: number, state: State): boolean {
    const { game, layout } = this.values.nodes;
    return game.holds ? game.holds(place, state) : layout.holds(state);
  }

  weigh(place: number, state: State): Weighing {
    return this.decisions.weigh(place, state);
  }

  estimate(place: number, state: State): Weighing {
    return this.weigh(place, state);
  }

  newPlayer(): Player {
    return (place, state) => this.choose(place, state);
  }

  choose(place: number, state: State): number {
    return this.weigh(place, state).exit;
  }
}
