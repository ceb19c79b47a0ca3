// Small games, written by naming their places. The first place is the start, and is a choice.
import { CLOSED, Stages } from "../src/index.ts";

export const end = (value) => ({ rule: { kind: "end", reads: [], writes: [], value }, next: [] });

/** `take(state, face)` changes the state, and gives the index of its way on. */
export function move({ sides, reads = [], writes = [] }, take, ...next) {
  const faces = new Map(Array.from({ length: sides ?? 0 }, (_, at) => [at + 1, 1 / sides]));
  const roll = sides && { roll: (_, dice) => dice.roll(sides), chances: () => faces };
  return { rule: { kind: "move", reads, writes, roll, take }, next };
}

export const set = (slot, amountOf, next) =>
  move(
    { reads: [slot], writes: [slot] },
    (state) => state.fill(amountOf(state[slot]), slot, slot + 1) && 0,
    next,
  );

/** Each option is a place, or a place and the slot that must not be 0 for it. The first is always open. */
export function choice(...ways) {
  const options = ways.map((way) => ({
    reads: Array.isArray(way) ? [way[1]] : [],
    isOpen: (state) => !Array.isArray(way) || state[way[1]] > 0,
  }));
  function shares(state) {
    const open = options.filter(({ isOpen }) => isOpen(state)).length;
    return [...options.map(({ isOpen }) => (isOpen(state) ? 1 / open : CLOSED)), CLOSED];
  }
  const next = ways.map((way) => [way].flat()[0]);
  return {
    rule: {
      kind: "choice",
      reads: options.flatMap(({ reads }) => reads),
      writes: [],
      weightReads: [],
      options,
      shares,
    },
    next: [...next, next[0]],
  };
}

/** `maxima` are by slot, and every variable starts at 0. */
export function problemOf(maxima, named, isBest = true) {
  const names = Object.keys(named);
  const places = Object.values(named).map(({ rule, next }) => ({
    rule,
    next: next.map((name) => names.indexOf(name)),
    isBoundary: true,
    isWatched: false,
  }));
  const variables = maxima.map((max) => ({ min: 0, max, least: 0, most: max }));
  return {
    game: {
      variables,
      places,
      isBest,
      endless: isBest ? -1e-10 : 0,
      observed: [],
      axes: [],
      capped: -1,
      simplify: () => 0,
    },
    stages: new Stages(places.map(({ next }) => next)),
    state: new Float64Array(maxima.length),
  };
}
