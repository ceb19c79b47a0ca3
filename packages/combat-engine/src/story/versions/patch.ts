// Finds where an edited story differs from one that has been charted, and patches the chart there. Only the edited scenes
// are compiled again. An edit that changes the story's shape has no patch.

import type { Axis, Kernel, Rule, Version } from "@pelikone/game-solver";
import { Locals, type Step, type Ware } from "@pelikone/story-model";
import type { StoryGame } from "../game.ts";
import { beginning } from "../machine/beginning.ts";
import { compileScene } from "../machine/compile-scene.ts";
import { Position } from "../machine/machine.ts";
import { CASH, type Slots, XP } from "../machine/slots.ts";
import type { Exit, Transition } from "../machine/transition.ts";
import type { Chart } from "../solve/chart.ts";
import type { ChartView } from "../solve/chart-view.ts";
import { mostInVersions, pricesAt, variablesOf } from "../solve/outlook.ts";

export interface Patch {
  /** The places whose rules differ. An edit of prose has none. */
  readonly version: Version;
  /** The transitions at those places, before and after. */
  readonly pairs: [old: Transition, fresh: Transition][];
  /** It is made anew each time, since a patch is small and a chart is not. */
  chart(): ChartView;
}

/** A story as text, since its author may go on changing the objects. */
interface Imprint {
  /** All that a patch cannot change. */
  frame: string;
  beginning: string;
  scenes: string[];
  /** Of every step. */
  kinds: string;
}

const LINKS = new Set(["to", "flee", "scene", "rule", "quantity"]);

/** With every number blanked but those that name a scene. */
const shapeOf = (value: unknown): string =>
  JSON.stringify(value, (key, each) =>
    key === "quantities"
      ? String(each)
      : (typeof each === "number" && !LINKS.has(key)) || key === "weapon"
        ? 0
        : each,
  );

const withoutProse = (steps: Step[]): Step[] => steps.filter(({ type }) => type !== "prose");

const twinWares = (wares: Ware[], { items }: Slots): number[] =>
  wares.map(({ item, price }) =>
    wares.findIndex(
      (other) => items.get(other.item) === items.get(item) && other.price?.amount === price?.amount,
    ),
  );

function imprintOf({ story, rules, scene, own }: StoryGame, slots: Slots): Imprint {
  const { stats, anytime, codewords, packs, tables, always } = story.own;
  const starts = stats.map(({ start }) => start);
  const limits = stats.map(({ start: _, ...rest }) => rest);
  // A build is compiled with what is fixed of it, and wares that share a slot and a price share a count.
  const built = Object.entries(own.fixed).filter(([name]) => !stats.some((stat) => stat.name === name));
  const wares =
    packs.length > 0
      ? story.scenes.flatMap(({ steps }) =>
          steps.flatMap((step) => (step.type === "offer" ? [twinWares(step.wares, slots)] : [])),
        )
      : [];
  const terms = anytime.map(({ label: _, ...rest }) => rest);
  return {
    frame:
      JSON.stringify([
        rules,
        scene,
        built,
        wares,
        limits,
        terms,
        codewords,
        packs,
        tables,
        always,
        story.scenes.map(({ takes }) => takes ?? 0),
      ]) + shapeOf([story.heroes, starts]),
    beginning: JSON.stringify([story.heroes, starts, own.fixed]),
    scenes: story.scenes.map(({ steps }) => JSON.stringify(steps)),
    kinds: story.scenes.map(({ steps }) => steps.map(({ type }) => type)).join(";"),
  };
}

/** What a step does, without what it is called. */
const meaningOf = (step: unknown): string =>
  JSON.stringify(step, (key, value) =>
    key === "print" ? undefined : key === "label" || key === "text" ? "" : value,
  );

const isTransition = (exit: Exit): exit is Transition => "exits" in exit;
const outlineOf = (exit: Exit): string =>
  isTransition(exit)
    ? `${exit.kind} ${exit.reads} ${exit.writes} ${exit.exits.length} ${exit.kind === "move" && !exit.roll}`
    : `${exit.kind} ${"to" in exit && exit.to}`;

/** Walks two versions of a scene side by side. It gives false if their shapes differ. */
function pairUp(first: Transition, second: Transition, twins: Map<Transition, Transition>): boolean {
  const pending: [Exit, Exit][] = [[first, second]];
  for (const [old, fresh] of pending) {
    if (outlineOf(old) !== outlineOf(fresh)) return false;
    if (old.kind === "call" && fresh.kind === "call") pending.push([old.back, fresh.back]);
    if (!isTransition(old) || !isTransition(fresh) || twins.has(old)) continue;
    twins.set(old, fresh);
    for (const [index, exit] of old.exits.entries()) pending.push([exit, fresh.exits[index]]);
  }
  return true;
}

const onlyTells = (transition: Transition): boolean =>
  transition.kind === "ending" ||
  (transition.kind === "move" &&
    transition.writes.length === 0 &&
    transition.exits.length === 1 &&
    !transition.fight);

export class Patcher {
  private readonly chart: Chart;
  private readonly imprint: Imprint;
  private readonly placesOf = new Map<Transition, number[]>();

  constructor(chart: Chart) {
    this.chart = chart;
    this.imprint = imprintOf(chart.start, chart.machine.setting.slots);
    for (const [place, { transition }] of chart.positions.entries()) {
      const places = this.placesOf.get(transition) ?? [];
      if (places.push(place) === 1) this.placesOf.set(transition, places);
    }
  }

  patchFor(start: StoryGame): Patch | undefined {
    const { chart, imprint } = this;
    const now = imprintOf(start, chart.machine.setting.slots);
    if (now.frame !== imprint.frame) return undefined;
    const setting = { ...chart.machine.setting, story: start.story, fixed: start.own.fixed };
    // They go by the indexes of steps, which prose moves.
    if (now.kinds !== imprint.kinds) setting.locals = new Locals(start.story);
    const twins = new Map<Transition, Transition>();
    if (
      now.beginning !== imprint.beginning &&
      !pairUp(chart.positions[0].transition, beginning(setting, start.scene), twins)
    )
      return undefined;
    const differing = new Set(twins.keys());
    for (const [scene, { steps }] of start.story.scenes.entries()) {
      if (now.scenes[scene] === imprint.scenes[scene]) continue;
      const before: Step[] = JSON.parse(imprint.scenes[scene]);
      const [was, is] = [before, steps].map((each) => shapeOf(JSON.parse(meaningOf(withoutProse(each)))));
      if (was !== is) return undefined;
      const here = new Map<Transition, Transition>();
      for (const version of chart.machine.versionsOf(scene))
        if (!pairUp(version.start, compileScene(setting, scene, version.isCalled).start, here))
          return undefined;
      const twinSteps = withoutProse(steps);
      const edited = new Set(
        withoutProse(before).filter((step, index) => meaningOf(step) !== meaningOf(twinSteps[index])),
      );
      for (const [old, fresh] of here) {
        twins.set(old, fresh);
        if (edited.has(before[old.step]) && !onlyTells(old)) differing.add(old);
      }
    }
    return this.patched(start, twins, differing);
  }

  private patched(start: StoryGame, twins: Map<Transition, Transition>, differing: Set<Transition>): Patch {
    const { chart, placesOf } = this;
    const pairs = Array.from(differing, (old): [Transition, Transition] => [
      old,
      twins.get(old) as Transition,
    ]);
    const version = new Map<number, Rule>();
    for (const [old, fresh] of pairs) {
      const rule = chart.ruleOf(fresh);
      for (const place of placesOf.get(old) ?? []) version.set(place, rule);
    }
    function patchedChart(): ChartView {
      const { aim, machine, stages, state, heroPlaces } = chart;
      const positions = chart.positions.slice();
      const places = chart.game.places.slice();
      for (const [old, fresh] of twins)
        for (const place of placesOf.get(old) ?? [])
          positions[place] = new Position(fresh, positions[place].frame);
      for (const [index, rule] of version) {
        const place = places[index];
        const { transition } = positions[index];
        const fight = place.kernel && transition.kind === "move" ? transition.fight : undefined;
        places[index] = {
          ...place,
          rule,
          kernel: fight && chart.kernelOf(fight, (place.kernel as Kernel).exits),
        };
      }
      const game = { ...chart.game, places };
      return {
        start,
        aim,
        machine,
        positions,
        stages,
        game,
        state,
        heroPlaces,
        indexOf: (position) => chart.indexOf(position),
      };
    }
    return { version, pairs, chart: patchedChart };
  }
}

const amountsOf = (transition: Transition): number[] =>
  transition.kind === "move"
    ? transition.grows.flatMap(({ slot, by }) =>
        by !== undefined && (slot === CASH || slot === XP) ? by : [],
      )
    : pricesAt(transition);

/** Whether a chart's bounds, and what it forgets of cash and xp, hold for a patched one too. */
export function holdsFor(base: ChartView, { chart, pairs }: Patch, axes: readonly Axis[]): boolean {
  const moved = pairs.flatMap(([old, fresh]) => {
    const after = amountsOf(fresh);
    return amountsOf(old).flatMap((amount, index) =>
      amount === after[index] ? [] : { amount, now: after[index] ?? 0 },
    );
  });
  // The slack is for one amount at a time.
  const [{ amount = 0, now = 0 } = {}, another] = moved;
  if (
    another ||
    now > mostInVersions(base, amount) ||
    now < (base.aim.changesAmounts ? 0.75 * amount - 1 : amount)
  )
    return false;
  if (pairs.some(([old, fresh]) => amountsOf(old).length !== amountsOf(fresh).length)) return false;
  const boundsOf = (each: Transition): string =>
    each.kind === "move" ? JSON.stringify([each.grows, each.formula?.range]) : "";
  if (axes.length === 0 || pairs.every(([old, fresh]) => boundsOf(old) === boundsOf(fresh))) return true;
  const variables = variablesOf({ ...chart(), aim: { ...base.aim, changesAmounts: false } });
  return axes.every(({ slot, min, most, top }) => {
    const variable = variables[slot];
    return variable.least >= min && (top !== undefined || variable.most <= most);
  });
}
