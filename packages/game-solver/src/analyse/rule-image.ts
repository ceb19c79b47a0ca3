// What one rule can do to all the states in a box, found by trying each. Where they are too many, it may do anything.
import { attempt, type Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { ChanceRule, ChoiceRule, Range, Rule, State, Variable } from "../game.ts";
import { sorted } from "./liveness.ts";
import { outcomesOf } from "./outcomes.ts";
import { type Cuts, Points } from "./points.ts";

/** The ranges of some slots, as lowest and highest side by side. */
export interface Box {
  readonly slots: readonly number[];
  readonly ends: number[];
}

export interface RuleImage {
  /** By exit: what is then known of the slots that it touches. An exit that is never taken has nothing. */
  readonly exits: (Box | undefined)[];
  /** The slots that it reads, and whose values can make a difference. */
  readonly mattering: Cuts;
}

interface Trial {
  readonly variables: readonly Variable[];
  readonly rangeOf: (slot: number) => Range;
  /** For trying rules in. */
  readonly state: State;
  readonly meter: Meter;
}

const MOST_POINTS = 4096;
/** For a rule that can tell its range without them. */
const FEW_POINTS = 512;
const MOST_WORK = 2e7;
const NOTHING_NEW: Box = { slots: [], ends: [] };

function including(box: Box | undefined, slots: readonly number[], state: State): Box {
  const ends = box?.ends ?? slots.flatMap((slot) => [state[slot], state[slot]]);
  for (let at = 0; at < slots.length; at++) {
    const value = state[slots[at]];
    ends[2 * at] = Math.min(ends[2 * at], value);
    ends[2 * at + 1] = Math.max(ends[2 * at + 1], value);
  }
  return box ?? { slots, ends };
}

function withUnknown(cuts: Cuts, slots: readonly number[], { rangeOf }: Trial): Cuts {
  for (const slot of slots) if (rangeOf(slot)[0] < rangeOf(slot)[1]) cuts.set(slot, undefined);
  return cuts;
}

function pointsOf(slots: readonly number[], most: number, { variables, rangeOf }: Trial): Points | undefined {
  const points = new Points(sorted(slots), rangeOf);
  return points.count > most || slots.some((slot) => variables[slot]?.isOpaque) ? undefined : points;
}

function tried(rule: ChanceRule, points: Points, { variables, state }: Trial, meter: Meter): RuleImage {
  const { writes } = rule;
  const slots = sorted([...rule.reads, ...writes]);
  const exits: RuleImage["exits"] = [];
  const results: string[] = [];
  meter.spend(STEPS.trial * points.count);
  for (let point = 0; point < points.count; point++) {
    points.write(point, state);
    const outcomes = rule.roll
      ? outcomesOf(rule, state, variables, meter)
      : [{ chance: 1, exit: rule.take(state, 0), values: writes.map((slot) => state[slot]) }];
    let result = "";
    for (const { chance, exit, values } of outcomes) {
      for (let at = 0; at < writes.length; at++) state[writes[at]] = values[at];
      exits[exit] = including(exits[exit], slots, state);
      result += `${chance} ${exit} ${values};`;
    }
    results.push(result);
  }
  return { exits, mattering: points.cuts(results) };
}

function chanceImage(rule: ChanceRule, exits: number, trial: Trial): RuleImage {
  const { variables, rangeOf, meter } = trial;
  const points = pointsOf(rule.reads, rule.rangeOfWrite ? FEW_POINTS : MOST_POINTS, trial);
  const image = points && attempt(meter, MOST_WORK, (account) => tried(rule, points, trial, account));
  if (image) return image;
  const ends = rule.writes.flatMap((slot) => {
    const { min, max } = variables[slot];
    return rule.rangeOfWrite?.(rangeOf) ?? [min, max];
  });
  return {
    exits: Array.from({ length: exits }, () => ({ slots: rule.writes, ends })),
    mattering: withUnknown(new Map(), rule.reads, trial),
  };
}

function choiceImage({ options, weightReads }: ChoiceRule, trial: Trial): RuleImage {
  const { state, meter } = trial;
  const mattering = withUnknown(new Map(), weightReads, trial);
  let mayAllClose = true;
  const exits = options.map(({ reads, isOpen }) => {
    const points = pointsOf(reads, MOST_POINTS, trial);
    if (!points) {
      withUnknown(mattering, reads, trial);
      return NOTHING_NEW;
    }
    meter.spend(STEPS.trial * points.count);
    let box: Box | undefined;
    const results = Array.from({ length: points.count }, (_, point) => {
      points.write(point, state);
      if (isOpen(state)) box = including(box, points.slots, state);
      return isOpen(state);
    });
    mayAllClose &&= results.includes(false);
    points.cuts(results, mattering);
    return box;
  });
  return { exits: [...exits, mayAllClose ? NOTHING_NEW : undefined], mattering };
}

/** Gives the image of a rule with so many exits, for the box between `low` and `high` as they then are. */
export function imager(
  variables: readonly Variable[],
  low: State,
  high: State,
  meter: Meter,
): (rule: Rule, exits: number) => RuleImage {
  const rangeOf = (slot: number): Range => [low[slot], high[slot]];
  const trial = { variables, rangeOf, state: low.slice(), meter };
  const byRule = new Map<Rule, Map<string, RuleImage>>();
  return (rule, exits) => {
    if (rule.kind === "end") return { exits: [], mattering: new Map() };
    const known = byRule.get(rule) ?? new Map<string, RuleImage>();
    const key = rule.reads.map(rangeOf).join();
    const image =
      known.get(key) ?? (rule.kind === "choice" ? choiceImage(rule, trial) : chanceImage(rule, exits, trial));
    byRule.set(rule, known.set(key, image));
    return image;
  };
}
