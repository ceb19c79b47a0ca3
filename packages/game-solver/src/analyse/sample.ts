// What some games of a simple player show: which variables change all the time, and what multiplies the states.
import type { Meter } from "../budget.ts";
import type { Problem, State } from "../game.ts";
import { seededDice } from "../play/dice.ts";
import { playOut, simplePlayer } from "../play/play-out.ts";
import { livenessOf } from "./liveness.ts";

const FEW_GAMES = 40;
const MOST_GAMES = 2000;
const MOST_MOVES = 1e6;

function sample(
  { game, state }: Problem,
  first: number,
  games: number,
  meter: Meter,
  see: (place: number, state: State) => void,
): void {
  const dice = seededDice(0);
  let moves = 0;
  const watch = (place: number, now: State): boolean => {
    see(place, now);
    return ++moves < (MOST_MOVES * games) / MOST_GAMES + 1e5;
  };
  const player = simplePlayer(
    game.places.map(({ rule }) => rule),
    dice,
  );
  for (let played = 0; played < games; played++) playOut(game, first, state, { player, dice, meter, watch });
}

/** By slot, how often it was raised or lowered. */
export function changesInPlay(problem: Problem, first: number, meter: Meter): number[] {
  const changes = problem.game.variables.map(() => 0);
  const before = problem.state.slice();
  let written: readonly number[] = [];
  sample(problem, first, FEW_GAMES, meter, (place, state) => {
    for (const slot of written) changes[slot] += Number(state[slot] !== before[slot]);
    const { reads, writes } = problem.game.places[place].rule;
    written = writes.filter((slot) => reads.includes(slot));
    for (const slot of written) before[slot] = state[slot];
  });
  return changes;
}

/** A variable that had several `values` where the states were most, and the last place that reads it from there on. */
export interface Spread {
  slot: number;
  values: number;
  reader: number;
}

export function spreadOf(problem: Problem, meter: Meter): Spread[] {
  const { game, stages } = problem;
  const { live, isIdle } = livenessOf({ ...game, observed: [] }, stages, [], meter);
  // By place, each value that was met, numbered together with its slot.
  const met = new Map<number, Set<number>>();
  const slots = game.variables.length;
  sample(problem, 0, MOST_GAMES, meter, (place, state) => {
    if (isIdle[place] || !game.places[place].isBoundary) return;
    const values = met.get(place) ?? new Set<number>();
    for (const slot of live[place]) values.add((state[slot] - game.variables[slot].min) * slots + slot);
    met.set(place, values);
  });
  const countsAt = (place: number, values: Set<number>): number[] => {
    const counts = new Int32Array(slots);
    for (const value of values) counts[value % slots]++;
    return live[place].map((slot) => counts[slot]);
  };
  // Few games get far, so a place counts by the variety of its values and not by the number of its states.
  const [widest] = Array.from(met, ([place, values]) => {
    const counts = countsAt(place, values);
    return { place, counts, size: counts.reduce((sum, count) => sum + Math.log(count), 0) };
  }).sort((a, b) => b.size - a.size);
  if (!widest) return [];
  return live[widest.place].flatMap((slot, at) => {
    const values = widest.counts[at];
    const ahead = new Set(values > 1 ? [widest.place] : []);
    for (const place of ahead)
      for (const target of game.places[place]?.next ?? [])
        if (live[target]?.includes(slot)) ahead.add(target);
    const readers = [...ahead].filter(
      (place) => !isIdle[place] && game.places[place]?.rule.reads.includes(slot),
    );
    // A rule that only changes a variable reads it for the sake of a later one.
    const reader =
      readers.findLast((place) => !game.places[place]?.rule.writes.includes(slot)) ?? readers.at(-1);
    return reader === undefined ? [] : { slot, values, reader };
  });
}
