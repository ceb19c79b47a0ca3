// What the rest of a story can still give and take, summed from what its transitions declare. It bounds the variables,
// and tells cash and xp that no longer matter, so that heroes who differ only in those are solved once.

import type { DecisionProcess, Variable } from "@pelikone/game-solver";
import { isPlainEnding, rulesBefore } from "@pelikone/story-model";
import { attributeBonus, MAX_ATTRIBUTE } from "../../rules/attributes.ts";
import { MAX_LEVEL } from "../../rules/hero.ts";
import { WEAPON_TYPES, weaponPrice } from "../../rules/weapons.ts";
import { CASH, HP, LEVEL, MAX_HP, POTIONS, WEAPON, XP } from "../machine/slots.ts";
import type { Transition } from "../machine/transition.ts";
import type { ChartView } from "./chart-view.ts";

const ENDLESSLY = Number.POSITIVE_INFINITY;
const PRICES = WEAPON_TYPES.map(weaponPrice);
const ALL_WEAPONS = PRICES.reduce((sum, price) => sum + price);
/** What levels usually add. It only helps to choose the axes. */
const USUAL_GROWTH = 30;

export const mostInVersions = ({ aim }: ChartView, amount: number): number =>
  aim.changesAmounts && amount > 0 ? Math.ceil(1.25 * amount) + 1 : amount;

function sumAhead(
  { stages, positions }: ChartView,
  amountOf: (transition: Transition, stage: number) => number,
  add?: (a: number, b: number) => number,
): Float64Array {
  return stages.mostAhead(
    (stage) =>
      stages.members[stage].reduce(
        (most, place) => Math.max(most, amountOf(positions[place].transition, stage)),
        0,
      ),
    add,
  );
}

function growthAhead(
  chart: ChartView,
  slot: number,
  counts: (stage: number) => boolean = () => true,
): Float64Array {
  return sumAhead(chart, (transition, stage) => {
    const by =
      transition.kind === "move" && counts(stage)
        ? (transition.grows.find((growth) => growth.slot === slot)?.by ?? 0)
        : 0;
    return by > 0 && chart.stages.isLoop(stage) ? ENDLESSLY : by;
  });
}

/** Whether a stat starts above its min, and the game ends as soon as it falls to that. */
function endsAtMin({ machine, start, state, positions }: ChartView, slot: number): boolean {
  const { story, slots } = machine.setting;
  const { name, min, at, limit } = slots.all[slot];
  const fall = at?.find(({ value }) => value === min);
  if (!fall || limit || !isPlainEnding(story, fall.to) || rulesBefore(story, fall.to).length > 0)
    return false;
  if (start.phase !== "hero") return state[slot] > min;
  const initial = slots.initial.get(name)?.index as number;
  return positions.every(
    ({ transition }) =>
      transition.kind !== "move" ||
      !transition.writes.includes(initial) ||
      (transition.writes.includes(slot) && (transition.formula?.range[0] ?? min) > min),
  );
}

function oneWaySlots({ positions, stages }: ChartView): Set<number> {
  const ways = new Map<number, Set<number>>();
  for (const [place, { transition }] of positions.entries())
    if (transition.kind === "move" && stages.isLoop(stages.rank[place]))
      for (const { slot, by } of transition.grows)
        ways.set(
          slot,
          (ways.get(slot) ?? new Set<number>()).add(by === undefined ? Number.NaN : Math.sign(by)),
        );
  return new Set(
    [...ways].flatMap(([slot, signs]) => (signs.size === 1 && !signs.has(Number.NaN) ? slot : [])),
  );
}

export function variablesOf(chart: ChartView): Variable[] {
  const { machine, positions, state, stages } = chart;
  const { slots, rules, story } = machine.setting;
  const highest = state.slice();
  const growing = new Set<number>();
  const oneWay = oneWaySlots(chart);
  for (const { transition } of positions)
    for (const { slot, to, by } of transition.kind === "move" ? transition.grows : []) {
      if (to !== undefined) highest[slot] = Math.max(highest[slot], to);
      if (by) growing.add(slot);
    }
  // A table's shape can follow only a maximum that is set once, together with its stat.
  const changedAlone = new Set(
    positions.flatMap(({ transition: { writes } }) => (writes.length === 1 ? writes : [])),
  );
  return slots.all.map(({ index, kind, min, max, top: initial }): Variable => {
    const top = initial !== undefined && changedAlone.has(initial) ? undefined : initial;
    const start = highest[index];
    const grown = (): number => start + (growing.has(index) ? growthAhead(chart, index)[stages.rank[0]] : 0);
    let most = ENDLESSLY;
    if (index === HP) most = highest[MAX_HP] + USUAL_GROWTH;
    else if (index === POTIONS) most = Math.min(Math.max(start, rules.maxPotions), grown());
    else if (initial !== undefined && top === undefined)
      most = Math.min(
        max,
        mostInVersions(chart, highest[initial] + growthAhead(chart, initial)[stages.rank[0]]),
      );
    else if (kind === "stat")
      most = top === undefined ? Math.min(max, mostInVersions(chart, grown())) : Math.min(max, highest[top]);
    return {
      min,
      max,
      least: endsAtMin(chart, index) ? min + 1 : min,
      most,
      top,
      isOneWay: oneWay.has(index),
      isCounter: kind === "bought",
      isOpaque: kind === "hero" && story.heroes.length > 0,
    };
  });
}

const isCamp = (transition: Transition): boolean =>
  transition.kind === "decision" && transition.phase === "camp";
export const pricesAt = (transition: Transition): number[] =>
  transition.kind === "decision" ? transition.offers.flatMap(({ price }) => price || []) : [];

/** Whether it does more with cash than to add a reward, or to take a price. */
function computesWithCash(transition: Transition): boolean {
  if (transition.kind === "ending") return false;
  if (transition.kind === "decision")
    return transition.offers.some(
      ({ conditions = [], weightReads = [] }) =>
        weightReads.includes(CASH) || conditions.some(({ reads }) => reads.includes(CASH)),
    );
  const { formula, role, writes } = transition;
  return formula !== undefined && (formula.reads.includes(CASH) || (!role && writes.includes(CASH)));
}

/** Whether play can come back to a stage by another way than drinking or buying in it. */
const isReturnedTo = ({ stages, positions }: ChartView, stage: number): boolean =>
  stages.isLoop(stage) &&
  stages.members[stage].some((place) => {
    const { transition } = positions[place];
    return transition.kind === "move" && transition.role === "enter";
  });

/** The most cash that can matter, given the levels that can still come. */
function cashLimiter(chart: ChartView): (stage: number, state: Float64Array, levels: number) => number {
  const { rules } = chart.machine.setting;
  const isComputedWith = sumAhead(chart, (each) => Number(computesWithCash(each)));
  const { policy, changesAmounts } = chart.aim;
  const { potionPrice, potionHeal, maxPotions, hpPerLevel } = rules;
  const costs = sumAhead(chart, (each, stage) =>
    pricesAt(each).length > 0 && isReturnedTo(chart, stage) ? ENDLESSLY : Math.max(0, ...pricesAt(each)),
  );
  const inverseOfCheapest = sumAhead(chart, (each) => 1 / Math.min(...pricesAt(each)), Math.max);
  const camps = sumAhead(chart, (each, stage) =>
    policy === "reckless" || !isCamp(each) ? 0 : isReturnedTo(chart, stage) ? ENDLESSLY : 1,
  );
  const gains = growthAhead(chart, CASH, (stage) => costs[stage] + camps[stage] > 0);
  const potion = policy === "best" && maxPotions > 0 ? potionPrice : 0;
  return (stage, state, levels) => {
    const shops = camps[stage];
    if (isComputedWith[stage] || shops === ENDLESSLY) return ENDLESSLY;
    const listed = Math.round(1 / inverseOfCheapest[stage]);
    const inCamp =
      shops > 0 ? Math.min(PRICES[state[WEAPON] + 1] ?? ENDLESSLY, potion || ENDLESSLY) : ENDLESSLY;
    const cheapest = Math.min(changesAmounts ? 0.75 * listed - 1 : listed, inCamp);
    if (state[CASH] + mostInVersions(chart, gains[stage]) < cheapest) return 0;
    // In one camp a hero can use enough potions to heal fully, and then to fill the pack.
    const highestHp = state[MAX_HP] + levels * (hpPerLevel + attributeBonus(MAX_ATTRIBUTE));
    const inShops =
      shops > 0 ? ALL_WEAPONS + shops * potion * (maxPotions + Math.ceil(highestHp / potionHeal)) : 0;
    return mostInVersions(chart, costs[stage]) + inShops;
  };
}

export function simplifierOf(chart: ChartView): DecisionProcess["simplify"] {
  const { story, rules } = chart.machine.setting;
  if (story.heroes.length === 0) return () => 0;
  const xpAhead = growthAhead(chart, XP);
  const limitOf = cashLimiter(chart);
  return (place, state) => {
    const stage = chart.stages.rank[place];
    const xp = state[XP] + mostInVersions(chart, xpAhead[stage]);
    const levels = Math.max(0, Math.min(MAX_LEVEL, Math.floor(xp / rules.xpPerLevel) + 1) - state[LEVEL]);
    if (levels === 0) state[XP] = 0;
    const cash = state[CASH];
    state[CASH] = Math.min(cash, limitOf(stage, state, levels));
    return cash - state[CASH];
  };
}
