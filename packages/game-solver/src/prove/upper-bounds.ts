// A relaxed game, solved: upper bounds for the true one, a way to play by them, and what it cost to forget each variable.

import type { Ranges } from "../analyse/ranges.ts";
import { Stages } from "../analyse/stages.ts";
import { type Meter, TIE } from "../budget.ts";
import { type ChoiceRule, CLOSED, type EndRule, type Game, isChosen, type State } from "../game.ts";
import { Decisions, type Weighing } from "../list/decisions.ts";
import { Layout } from "../list/layout.ts";
import { Nodes } from "../list/nodes.ts";
import type { ValueTable } from "../list/tables.ts";
import { Values } from "../list/values.ts";
import { keyOf, type Player, playOut, seededDice } from "../play/play-out.ts";
import { Habits } from "./habits.ts";
import type { Memory } from "./relaxed-game.ts";
import { relaxed } from "./relaxed-game.ts";

/** An option seems worth this much less each time that it is taken in one state, so that no game circles for ever. */
const FADING = 0.99;

type TieBreaker = (place: number, exits: number[]) => number;

export class Relaxation {
  readonly kept: ReadonlySet<number>;
  readonly values: Values;
  private readonly game: Game;
  private readonly ranges: Ranges;
  private readonly decisions: Decisions;
  private breakTie: TieBreaker | undefined;

  /** `game` is the narrowed true one. */
  constructor(game: Game, ranges: Ranges, memory: Memory, axes: readonly number[], meter: Meter) {
    const own = relaxed(game, ranges, memory);
    const stages = new Stages(own.places.map(({ next }) => next));
    this.game = game;
    this.ranges = ranges;
    this.kept = memory.kept;
    this.values = new Values(new Nodes(own, new Layout(own, stages, axes, meter), meter));
    this.decisions = new Decisions(this.values);
  }

  /** The bounds for a state of the true game, with any values on the axes. */
  boundsAt(place: number, state: State): ValueTable | number {
    const { nodes } = this.values;
    nodes.state.set(state);
    const target = nodes.layout.isBoundary[place] ? nodes.arrive(place, place) : nodes.nodeAt(place, state);
    if (typeof target === "object") return this.values.tableOf(target);
    return (nodes.game.places[target as number].rule as EndRule).value;
  }

  boundAt(place: number, state: State): number {
    const { layout } = this.values.nodes;
    const bounds = this.boundsAt(place, state);
    return typeof bounds === "number" ? bounds : bounds.cells[layout.cellOf(state, layout.shapeOf(state))];
  }

  /** The bound of each option that is truly open. */
  weigh(place: number, state: State): Weighing {
    const shares = (this.game.places[place].rule as ChoiceRule).shares(state);
    const { worth, exit } = this.decisions.weigh(place, state);
    return { worth: shares.map((share, each) => (share === CLOSED ? Number.NaN : worth[each] || 0)), exit };
  }

  /** For one game. It takes the open option with the highest bound. Of equal ones it takes the relaxed game's own, unless it has habits. */
  newPlayer(breakTie: TieBreaker | undefined = this.breakTie): Player {
    const taken = new Map<string, number[]>();
    return (place, state) => {
      const { worth, exit } = this.weigh(place, state);
      const key = keyOf(place, this.ranges.liveness.live[place], state);
      const times = taken.get(key) ?? worth.map(() => 0);
      const scores = worth.map((value, each) => (value + 1e-6) * FADING ** times[each]);
      const highest = Math.max(...scores.filter((score) => !Number.isNaN(score)));
      const tied = [...scores.keys()].filter((each) => scores[each] >= highest - 2 * TIE);
      const best = breakTie && tied.length > 1 ? breakTie(place, tied) : tied.includes(exit) ? exit : tied[0];
      times[best] += 1;
      taken.set(key, times);
      return best;
    };
  }

  /** Learns habits from so many games, and keeps them if they win more than `wins`. It gives the share that is then won. */
  practise(first: number, start: State, games: number, wins: number, meter: Meter): number {
    const habits = new Habits(wins);
    const dice = seededDice(games);
    const play = (breakTie: TieBreaker): number =>
      playOut(this.game, first, start, {
        player: this.newPlayer(breakTie),
        dice,
        meter,
        live: this.ranges.liveness.live,
      });
    for (let game = 0; game < games; game++)
      habits.learn(play((place, exits) => habits.explore(place, exits, dice)));
    const byHabit: TieBreaker = (place, exits) => habits.favourite(place, exits);
    const share =
      Array.from({ length: games / 4 }, () => play(byHabit)).reduce((a, b) => a + b) / (games / 4);
    if (share > wins) this.breakTie = byHabit;
    return Math.max(share, wins);
  }

  /**
   * Plays true games by the bounds. Where the bound falls though no dice were rolled, the relaxed player counted on a value that
   * the true one lacks, and the fall is blamed on the forgotten slots that were read there.
   */
  tryOut(
    first: number,
    start: State,
    games: number,
    meter: Meter,
  ): { wins: number; blame: Map<number, number> } {
    const { places } = this.values.nodes.game;
    const blame = new Map<number, number>();
    const dice = seededDice(games);
    let suspects: { slots: number[]; bound: number } | undefined;
    const watch = (place: number, state: State): undefined => {
      const { rule } = places[place];
      const isStop = this.values.nodes.layout.isStop[place];
      const bound =
        rule.kind === "end"
          ? rule.value
          : isStop || rule.kind === "choice" || rule.roll
            ? this.decisions.valueAt(place, state)
            : undefined;
      if (bound === undefined) return;
      for (const slot of suspects?.slots ?? [])
        blame.set(
          slot,
          (blame.get(slot) ?? 0) +
            ((suspects?.bound as number) - bound) / (suspects?.slots.length as number) / games,
        );
      suspects = isChosen(rule) ? { slots: this.reliedOn(place, state), bound } : undefined;
    };
    const { live } = this.ranges.liveness;
    let wins = 0;
    for (let game = 0; game < games; game++) {
      suspects = undefined;
      wins += playOut(this.game, first, start, { player: this.newPlayer(), dice, meter, live, watch });
    }
    return { wins: wins / games, blame };
  }

  private reliedOn(place: number, state: State): number[] {
    const { rule } = this.game.places[place];
    const option = rule.kind === "choice" ? rule.options[this.decisions.weigh(place, state).exit] : undefined;
    const reads = rule.kind !== "choice" ? rule.reads : option?.isOpen(state) === false ? option.reads : [];
    return [...new Set(reads)].filter((slot) => !this.kept.has(slot));
  }
}
