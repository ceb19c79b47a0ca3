// Proves that a loop gives something for nothing: whatever the dice do, it comes back with no less of anything, and can be
// taken again however much it has given.

import type { ChanceRule, Meter, State, StateRange, Survey } from "@pelikone/game-solver";
import { outcomesOf } from "@pelikone/game-solver";
import { USUAL_MAX } from "@pelikone/story-model";
import type { Formula } from "../machine/formula.ts";
import { CASH, HP, SCORE, XP } from "../machine/slots.ts";
import type { Offer } from "../machine/transition.ts";
import type { Chart } from "../solve/chart.ts";

const LONGEST_LOOP = 60;
const MOST_STATES = 500;
const MOST_TRIES = 200;

/** The slots with no limit that a loop can raise. */
export function unlimitedSlots({ positions, stages, machine }: Chart): number[] {
  const grown = positions.flatMap(({ transition }, place) =>
    transition.kind === "move" && stages.isLoop(stages.rank[place])
      ? transition.grows.flatMap(({ slot, by }) => (by ? slot : []))
      : [],
  );
  return [...new Set(grown)].filter((index) => {
    const { kind, max = 0, top, at = [] } = machine.setting.slots.all[index] ?? {};
    return (
      index === CASH ||
      index === XP ||
      (kind === "stat" && max >= USUAL_MAX && top === undefined && at.every(({ value }) => value !== max))
    );
  });
}

/** Whether more of these slots can never turn a true condition false. */
function isHelpedBy(condition: Formula, slots: number[]): boolean {
  const reads = (part: Formula): boolean => part.reads.some((slot) => slots.includes(slot));
  const { operator, parts, slot } = condition;
  const [left, right] = parts as [Formula, Formula];
  if (!reads(condition) || (slot && slot.min >= 0)) return true;
  if (operator === "and" || operator === "or") return parts.every((part) => isHelpedBy(part, slots));
  return (operator === ">" || operator === ">=") && left.slot !== undefined && !reads(right);
}

export class FreeLoops {
  /** By slot: the first state that came round with more of it. */
  readonly found = new Map<number, { start: StateRange; end: StateRange }>();
  private readonly chart: Chart;
  private readonly slots: number[];
  private readonly meter: Meter;
  private tries = 0;

  constructor(chart: Chart, slots: number[], meter: Meter) {
    this.chart = chart;
    this.slots = slots;
    this.meter = meter;
  }

  consider(end: StateRange, survey: Survey): void {
    if (this.found.size === this.slots.length || this.tries >= MOST_TRIES) return;
    const live = survey.live[end.place] as number[];
    const exits = new Map<number, number>();
    let later = end;
    for (
      let start = end.from, length = 0;
      start && length < LONGEST_LOOP;
      later = start, start = start.from, length++
    ) {
      const { place, lowest } = start;
      exits.set(place, later.exit);
      if (place !== end.place) continue;
      const grown = live.filter((_, at) => end.lowest[at] !== lowest[at]);
      const isGain = grown.every(
        (slot) => this.slots.includes(slot) && end.lowest[live.indexOf(slot)] > lowest[live.indexOf(slot)],
      );
      if (
        isGain &&
        grown.some((slot) => !this.found.has(slot)) &&
        this.isFree(survey.read(start, this.chart.state.slice()), place, live, grown, exits)
      )
        for (const slot of grown) if (!this.found.has(slot)) this.found.set(slot, { start, end });
      return;
    }
  }

  private isFree(
    state: State,
    place: number,
    live: number[],
    grown: number[],
    exits: Map<number, number>,
  ): boolean {
    this.tries++;
    // With much in hand, no floor at 0 can hide a loss. More xp would bring levels, which stop nothing that reads no hero.
    const rich = state.map((value, slot) =>
      grown.includes(slot) && slot !== XP ? value + USUAL_MAX / 2 : value,
    );
    const watched = grown.includes(XP)
      ? [...grown, ...Array.from({ length: SCORE.coruba + 1 }, (_, slot) => HP + slot)]
      : grown;
    return [state, rich].every((before) => {
      const returns = this.returnsOf(before, place, watched, exits) ?? [];
      const changeOf = (after: State, slot: number): number => after[slot] - before[slot];
      return (
        grown.every((slot) => returns.some((after) => changeOf(after, slot) > 0)) &&
        returns.every((after) =>
          live.every((slot) =>
            this.slots.includes(slot) ? changeOf(after, slot) >= 0 : changeOf(after, slot) === 0,
          ),
        )
      );
    });
  }

  /** Every state in which these choices can come back to the place; nothing if they may not, or may depend on `watched`. */
  private returnsOf(
    first: State,
    home: number,
    watched: number[],
    exits: Map<number, number>,
  ): State[] | undefined {
    const { positions, game } = this.chart;
    const returns: State[] = [];
    const seen = new Set<string>();
    const pending: [number, State][] = [[home, first.slice()]];
    for (const [index, [place, state]] of pending.entries()) {
      const { transition } = positions[place];
      const go = (exit: number, next: State): void => {
        const to = game.places[place]?.next[exit];
        if (to === home) returns.push(next);
        else if (!seen.has(`${to} ${next}`)) pending.push([to, next]);
        seen.add(`${to} ${next}`);
      };
      if (index > MOST_STATES || transition.kind === "ending") return undefined;
      if (transition.kind === "decision") {
        const offer = transition.offers[exits.get(place) ?? -1] as Offer | undefined;
        if (
          !offer?.isOpen(state) ||
          !(offer.conditions ?? []).every((condition) => isHelpedBy(condition, watched))
        )
          return undefined;
        go(exits.get(place) as number, state);
      } else if (transition.formula?.reads.some((slot) => watched.includes(slot))) return undefined;
      else if (!transition.roll) go(transition.take(state, 0), state);
      else
        for (const { exit, values } of outcomesOf(
          transition as ChanceRule,
          state,
          game.variables,
          this.meter,
        ))
          go(
            exit,
            state.map((value, slot) => values[transition.writes.indexOf(slot)] ?? value),
          );
    }
    return returns;
  }
}
