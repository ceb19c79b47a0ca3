// A relaxed game, solved: upper bounds for the true one, and what it cost to forget each variable.

import { keyOf } from "../analyse/liveness.ts";
import type { Ranges } from "../analyse/ranges.ts";
import { Stages } from "../analyse/stages.ts";
import { type Meter, TIE } from "../budget.ts";
import {
  type ChoiceRule,
  type DecisionProcess,
  type EndRule,
  isChosen,
  type Start,
  type State,
} from "../game.ts";
import { Decisions } from "../list/decisions.ts";
import { Layout } from "../list/layout.ts";
import { Nodes } from "../list/nodes.ts";
import type { ValueTable } from "../list/tables.ts";
import { Values } from "../list/values.ts";
import { seededDice } from "../play/dice.ts";
import { playOut } from "../play/play-out.ts";
import { relaxed } from "./relaxed-game.ts";

const GAMES = 100;
const RETURNS = 12;

export class UpperBounds {
  readonly kept: ReadonlySet<number>;
  private readonly values: Values;
  private readonly game: DecisionProcess;
  private readonly ranges: Ranges;
  private readonly decisions: Decisions;

  /** `game` is the narrowed true one. */
  constructor(
    game: DecisionProcess,
    ranges: Ranges,
    kept: ReadonlySet<number>,
    axes: readonly number[],
    meter: Meter,
  ) {
    const own = relaxed(game, ranges, kept);
    const stages = new Stages(own.places.map(({ next }) => next));
    this.game = game;
    this.ranges = ranges;
    this.kept = kept;
    this.values = new Values(new Nodes(own, new Layout(own, stages, axes, meter), meter));
    this.decisions = new Decisions(this.values);
  }

  /** Makes room for another relaxed game. The bounds stay. */
  shrink(): void {
    this.values.nodes.pieces.forgetAll();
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

  /**
   * By slot, what forgetting it costs. True games follow the relaxed player. Where the bound falls though no dice were rolled, that
   * player counted on a value which the true one lacks, and the fall is blamed on the forgotten slots that were read there.
   */
  blame({ place: first, state: start }: Start, meter: Meter): Map<number, number> {
    const { game, layout } = this.values.nodes;
    const blame = new Map<number, number>();
    const charge = (slots: readonly number[], loss: number): void => {
      for (const slot of slots) blame.set(slot, (blame.get(slot) ?? 0) + loss / slots.length / GAMES);
    };
    const forgotten = (slots: readonly number[]): number[] =>
      [...new Set(slots)].filter((slot) => !this.kept.has(slot));
    const dice = seededDice(0);
    for (let played = 0; played < GAMES; played++) {
      let suspects: number[] = [];
      let before = 1;
      // Since the last roll: the choices that were met, and all that was counted on.
      const met = new Map<string, number>();
      const thwarted = new Set<number>();
      const player = (place: number, state: State): number => {
        const { options } = this.game.places[place].rule as ChoiceRule;
        const { worth, exit } = this.decisions.weigh(place, state);
        if (options[exit]?.isOpen(state)) return exit;
        suspects = forgotten(options[exit]?.reads ?? []);
        const values = options.map(({ isOpen }, each) => (isOpen(state) ? worth[each] || 0 : -1));
        const best = [...values.keys()].filter((each) => values[each] >= Math.max(0, ...values) - TIE);
        return best.length > 0 ? best[dice.roll(best.length) - 1] : options.length;
      };
      const watch = (place: number, state: State): boolean => {
        const { rule } = game.places[place];
        const isValued = layout.isStop[place] || rule.kind !== "move" || rule.roll;
        const bound =
          rule.kind === "end" ? rule.value : isValued ? this.decisions.valueAt(place, state) : undefined;
        if (bound === undefined) return true;
        charge(suspects, before - bound);
        for (const slot of suspects) thwarted.add(slot);
        const own = this.game.places[place].rule;
        suspects = rule.kind === "move" && isChosen(rule) ? forgotten(own.reads) : [];
        before = bound;
        if (own.kind === "move" && own.roll) for (const since of [met, thwarted]) since.clear();
        if (own.kind !== "choice") return true;
        const key = keyOf(place, this.ranges.liveness.live[place], state);
        if ((met.set(key, (met.get(key) ?? 0) + 1).get(key) as number) < RETURNS) return true;
        // A locked door can be tried again for nothing, so no bound falls. What a game keeps coming back to gets the whole blame.
        charge([...thwarted], bound);
        return false;
      };
      playOut(this.game, first, start, { player, dice, meter, watch });
    }
    return blame;
  }
}
