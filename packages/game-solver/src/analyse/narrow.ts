// The same game, with all left out that its ranges prove idle: exits that are never taken, and reads that make no difference.
// So it hardly matters how an author has spelled a rule. The places keep their numbers.

import type { ChanceRule, DecisionProcess, Place, Rule, State, Variable } from "../game.ts";
import { livenessOf, type Slots } from "./liveness.ts";
import { type Cuts, Points } from "./points.ts";
import type { Ranges } from "./ranges.ts";
import type { RuleImage } from "./rule-image.ts";
import type { Stages } from "./stages.ts";

export const NO_RULE: ChanceRule = { kind: "move", reads: [], writes: [], take: () => 0 };
/** Past this, the states inside a calculation are listed once, and get no tables of their own. */
const MOST_HALFWAY = 256;

type Pins = readonly (readonly [slot: number, value: number])[];

/** A function of a state that finds these values in these slots. They get their own values back, unless it `writes` them. */
function pinning<More, Result>(
  pins: Pins,
  writes: readonly number[],
  act: (state: State, more: More) => Result,
): (state: State, more?: More) => Result {
  if (pins.length === 0) return act as (state: State, more?: More) => Result;
  const slots = pins.map(([slot]) => slot);
  const values = pins.map(([, value]) => value);
  const isRestored = slots.map((slot) => !writes.includes(slot));
  const own = new Float64Array(slots.length);
  return (state, more) => {
    for (let at = 0; at < slots.length; at++) {
      own[at] = state[slots[at]];
      state[slots[at]] = values[at];
    }
    const result = act(state, more as More);
    for (let at = 0; at < slots.length; at++) if (isRestored[at]) state[slots[at]] = own[at];
    return result;
  };
}

function withoutReads(rule: Rule, { mattering }: RuleImage, lowestOf: (slot: number) => number): Rule {
  const kept = (slots: readonly number[]): number[] => slots.filter((slot) => mattering.has(slot));
  const pinsOf = (slots: readonly number[]): [number, number][] =>
    slots.filter((slot) => !mattering.has(slot)).map((slot) => [slot, lowestOf(slot)]);
  const reads = kept(rule.reads);
  const pins = pinsOf(rule.reads);
  if (pins.length === 0 || rule.kind === "end") return rule;
  if (rule.kind === "choice")
    return {
      ...rule,
      reads,
      weightReads: kept(rule.weightReads),
      options: rule.options.map((option) => ({
        ...option,
        reads: kept(option.reads),
        isOpen: pinning(pinsOf(option.reads), [], option.isOpen),
      })),
      shares: pinning(pins, [], rule.shares),
    };
  return withPins(rule, pins);
}

/** The rule with these values in place of what it would read there. */
export function withPins(rule: ChanceRule, pins: Pins): ChanceRule {
  const { roll, writes } = rule;
  return {
    kind: "move",
    reads: rule.reads.filter((read) => pins.every(([slot]) => slot !== read)),
    writes,
    take: pinning(pins, writes, rule.take),
    roll: roll && { roll: pinning(pins, [], roll.roll), chances: pinning(pins, [], roll.chances) },
  };
}

/** By slot, all the values that any rule tells from the one before. */
function cutsOf({ images, problem }: Ranges): Cuts {
  const all: Cuts = new Map(problem.game.observed.map((slot) => [slot, undefined]));
  for (const image of new Set(images))
    for (const [slot, cuts] of image?.mattering ?? [])
      if (all.get(slot) || !all.has(slot))
        all.set(slot, cuts && new Set([...(all.get(slot) ?? []), ...cuts]));
  return all;
}

/** A roll of which only the sign is ever asked, as in most fights, has three outcomes and not twenty. Each run of values becomes its lowest. */
function withRollsMerged(rule: Rule, { exits }: RuleImage, all: Cuts): Rule {
  const [slot] = rule.writes;
  const [box] = exits;
  const cuts = all.get(slot);
  if (rule.kind !== "move" || !rule.roll || rule.writes.length > 1 || exits.length > 1 || !box || !cuts)
    return rule;
  const lowest = box.ends[2 * box.slots.indexOf(slot)];
  const take: ChanceRule["take"] = (state, total) => {
    const exit = rule.take(state, total);
    let merged = lowest;
    for (const cut of cuts) if (cut <= state[slot] && cut > merged) merged = cut;
    state[slot] = Math.min(merged, state[slot]);
    return exit;
  };
  return { ...rule, take };
}

/** The variables that outlast a calculation: those that are live at a choice or where a loop is entered, outside every call. */
export function lastingSlots(
  { places }: DecisionProcess,
  stages: Stages,
  live: readonly Slots[],
): Set<number> {
  const reached = new Set([0]);
  const lasting = new Set<Slots>();
  for (const place of reached) {
    const { rule, next, isBoundary } = places[place];
    if (rule.kind === "choice" && isBoundary) lasting.add(live[place]);
    for (const target of next.filter((each) => each >= 0)) {
      const stage = stages.rank[target];
      if (stage !== stages.rank[place] && stages.isLoop(stage) && places[target]?.isBoundary)
        lasting.add(live[target]);
      reached.add(target);
    }
  }
  return new Set([...lasting].flat());
}

/** The variables with the most that they can really be. */
function fittedVariables(ranges: Ranges): Variable[] {
  const highest = ranges.highest();
  return ranges.problem.game.variables.map((variable, slot) =>
    variable.isOpaque || variable.top !== undefined
      ? variable
      : { ...variable, most: Math.max(variable.least, Math.min(variable.max, highest[slot])) },
  );
}

export function narrowed(ranges: Ranges): DecisionProcess {
  const { game } = ranges.problem;
  const { isIdle } = ranges.liveness;
  const rules = new Map<RuleImage, Rule>();
  const cuts = cutsOf(ranges);
  const places = game.places.map((place, index): Place => {
    const { rule, next } = place;
    const image = ranges.images[index];
    if (!image || rule.kind === "end") return isIdle[index] ? { ...place, rule: NO_RULE } : place;
    if ([...rule.reads, ...rule.writes].some((slot) => game.variables[slot]?.isOpaque)) return place;
    const taken = next.filter((target, exit) => target >= 0 && image.exits[exit]);
    const [first = next.find((target) => target >= 0) as number] = taken;
    if (rule.kind === "move" && rule.writes.length === 0 && taken.length === 1)
      return { ...place, rule: NO_RULE, next: taken };
    if (!rules.has(image))
      rules.set(
        image,
        withRollsMerged(
          withoutReads(rule, image, (slot) => ranges.at(index, slot)[0]),
          image,
          cuts,
        ),
      );
    // A cell that no play reaches may still take such an exit, so it must lead somewhere.
    return {
      ...place,
      rule: rules.get(image) as Rule,
      next: next.map((target, exit) => (target < 0 || image.exits[exit] ? target : first)),
    };
  });
  return {
    ...game,
    places: game.axes.length > 0 ? places : withCalculationsJoined(places, ranges),
    variables: fittedVariables(ranges),
    holds: (place, state) => ranges.holds(place, state),
  };
}

/** No region starts halfway through a calculation that holds many values, such as four dice that are then added up. */
function withCalculationsJoined(places: Place[], ranges: Ranges): Place[] {
  const { game, stages } = ranges.problem;
  const { isIdle } = ranges.liveness;
  const { live } = livenessOf({ ...game, places }, stages, [], ranges.meter);
  const lasting = lastingSlots({ ...game, places }, stages, live);
  const isHalfway = places.map(({ isBoundary }, place) => {
    const passing =
      isBoundary && !isIdle[place] && ranges.images[place]
        ? live[place].filter((slot) => !lasting.has(slot))
        : [];
    return new Points(passing, (slot) => ranges.at(place, slot)).count > MOST_HALFWAY;
  });
  // An idle place goes with the first after it that does something.
  const pending = [...places.keys()].filter((place) => isHalfway[place]);
  const idleBefore = places.map((): number[] => []);
  for (const [place, { next }] of places.entries()) if (isIdle[place]) idleBefore[next[0]]?.push(place);
  for (const place of pending) pending.push(...idleBefore[place]);
  const joined = new Set(pending);
  return places.map((place, index) => (joined.has(index) ? { ...place, isBoundary: false } : place));
}
