// Which variables can still be read from each place. States that differ only in the others are one state.

import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { DecisionProcess, Rule, State } from "../game.ts";
import type { Stages } from "./stages.ts";

/** Slots in rising order. Equal sets are often the same array. */
export type Slots = readonly number[];

export interface Liveness {
  readonly live: readonly Slots[];
  /** 1 for a move with one exit whose writes nothing reads. It need not be made. */
  readonly isIdle: Uint8Array;
}

const NONE: Slots = [];

export const sorted = (slots: Iterable<number>): number[] => [...new Set(slots)].sort((a, b) => a - b);

function holdsAll(whole: Slots, part: Slots): boolean {
  let found = 0;
  for (let at = 0; at < whole.length && found < part.length; at++) if (whole[at] === part[found]) found++;
  return found === part.length;
}

function union(a: Slots, b: Slots): Slots {
  if (a === b || b.length === 0) return a;
  if (holdsAll(a, b)) return a;
  if (holdsAll(b, a)) return b;
  const both: number[] = [];
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    const least = Math.min(a[i] ?? Number.POSITIVE_INFINITY, b[j] ?? Number.POSITIVE_INFINITY);
    both.push(least);
    if (a[i] === least) i++;
    if (b[j] === least) j++;
  }
  return both;
}

/** By slot, the first stage that can change it. A kernel may change the axes without saying so. */
export function firstWrites({ places, variables, axes }: DecisionProcess, { rank }: Stages): Float64Array {
  const first = new Float64Array(variables.length).fill(Number.POSITIVE_INFINITY);
  for (const [index, { rule }] of places.entries())
    for (const slot of rule.writes) first[slot] = Math.min(first[slot], rank[index]);
  for (const slot of axes) first[slot] = 0;
  return first;
}

/**
 * `always` are live at every place but the ends. With `firstWrite`, a slot is not live before that stage, since it still
 * holds its starting value. An item that is found late is then not carried through the whole story.
 */
export function livenessOf(
  { places, observed }: Pick<DecisionProcess, "places" | "observed">,
  stages: Stages,
  always: Slots,
  meter: Meter,
  firstWrite?: Float64Array,
): Liveness {
  const live: Slots[] = places.map(() => NONE);
  const isIdle = new Uint8Array(places.length);
  const watched = sorted(observed);

  const sortedReads = new Map<Rule, Slots>();
  function readsOf(rule: Rule): Slots {
    if (!sortedReads.has(rule)) sortedReads.set(rule, sorted(rule.reads));
    return sortedReads.get(rule) as Slots;
  }

  function update(index: number): boolean {
    const { rule, next, isWatched } = places[index];
    if (rule.kind === "end") return false;
    let after = NONE;
    for (const target of next) if (target >= 0) after = union(after, live[target]);
    const idles =
      rule.kind === "move" && next.length === 1 && !rule.writes.some((slot) => after.includes(slot));
    const isReplaced = (slot: number): boolean => rule.writes.includes(slot) && !rule.reads.includes(slot);
    let before = idles
      ? after
      : union(
          rule.writes.some(isReplaced) ? after.filter((slot) => !isReplaced(slot)) : after,
          readsOf(rule),
        );
    const isUnwritten = (slot: number): boolean => (firstWrite?.[slot] ?? 0) > stages.rank[index];
    if (firstWrite && before.some(isUnwritten)) before = before.filter((slot) => !isUnwritten(slot));
    if (!idles || before.length === 0) before = union(before, always);
    if (isWatched) before = union(before, watched);
    const grown = before.length - live[index].length;
    meter.spend(STEPS.liveSlot * (before === after ? 10 : 10 + before.length));
    if (before !== after) meter.hold(8 * grown);
    isIdle[index] = idles ? 1 : 0;
    if (grown > 0) live[index] = before;
    return grown > 0;
  }

  for (let stage = stages.members.length - 1; stage >= 0; stage--) {
    const members = stages.members[stage];
    for (let grew = true; grew; ) {
      grew = false;
      for (let at = members.length - 1; at >= 0; at--) grew = update(members[at]) || grew;
      grew &&= stages.isLoop(stage);
    }
  }
  return { live, isIdle };
}

/** A key that is equal for states whose values agree in these slots. */
export function keyOf(place: number, slots: readonly number[], state: State): string {
  let key = `${place}`;
  for (const slot of slots) key += ` ${state[slot]}`;
  return key;
}
