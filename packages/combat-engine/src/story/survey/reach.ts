// What any play of a story can do, and what none can, from a survey of its transitions.

import { type State, type StateRange, Survey, sorted, withinBudget } from "@pelikone/game-solver";
import { optionsOf, type Scene } from "@pelikone/story-model";
import type { StoryGame } from "../game.ts";
import type { Position } from "../machine/machine.ts";
import { CASH } from "../machine/slots.ts";
import type { Decision } from "../machine/transition.ts";
import { Chart } from "../solve/chart.ts";
import { FreeLoops, unlimitedSlots } from "./free-loops.ts";

/** What some play reaches in each scene. In a very large story it may hold more than that, but never less. */
export interface Reach {
  /** How many of the scene's steps are reached; 0 if the scene is not. In a scene with blocks, up to the last that is. */
  steps: number;
  /** For each of its choices: whether it can be taken, and the most cash that any hero brings to it. */
  taken: boolean[];
  mostCash: number;
}

/** A step that some play comes to, and the choices that lead there if the dice allow. */
export interface Witness {
  scene: number;
  step: number;
  way: { scene: number; option: number }[];
}

/** A condition that no play finds otherwise. A choice's has its `option`, and `index` among its conditions. */
export interface SureCondition {
  scene: number | "anytime";
  step: number;
  option?: number;
  index?: number;
  value: boolean;
}

/** All that is proved of a story. A very large one may have more faults than are found. */
export interface StorySurvey {
  scenes: Reach[];
  /** By scene, whether each step is reached. */
  reached: boolean[][];
  /** For each `anytime` choice, whether it can be taken. */
  anytime: boolean[];
  sure: SureCondition[];
  stuck: Witness[];
  endless: Witness[];
  /** `round` are the choices that can be made again and again. */
  freeLoops: (Witness & { stat: string; round: Witness["way"] })[];
}

const SURVEY_BUDGET = { work: 2e10, memory: 2 ** 31 };
const [FALSE, TRUE] = [1, 2];

function choicesBetween(
  { positions }: Chart,
  first: StateRange | undefined,
  last: StateRange,
): Witness["way"] {
  const way: Witness["way"] = [];
  for (let range = last; range !== first && range.from; range = range.from) {
    const { transition } = positions[range.from.place];
    const choice = transition.kind === "decision" ? transition.offers[range.exit]?.choice : undefined;
    if (choice?.type === "choose") way.push({ scene: transition.scene, option: choice.index });
  }
  return way.reverse();
}

function witnessOf(chart: Chart, range: StateRange): Witness {
  const { scene, step } = chart.positions[range.place].transition;
  return { scene, step, way: choicesBetween(chart, undefined, range) };
}

function firstOfEach(ranges: StateRange[], keyOf: (range: StateRange) => number): StateRange[] {
  return [...new Map(ranges.toReversed().map((range) => [keyOf(range), range])).values()].reverse();
}

/** The truths that each condition may have, as bits. */
class Truths {
  private readonly seen = new Map<string, Omit<SureCondition, "value"> & { bits: number }>();

  note(condition: Omit<SureCondition, "value">, bits: number): void {
    const key = `${condition.scene} ${condition.step} ${condition.option} ${condition.index}`;
    this.seen.set(key, { ...condition, bits: bits | (this.seen.get(key)?.bits ?? 0) });
  }

  get sure(): SureCondition[] {
    return [...this.seen.values()].flatMap(({ bits, ...condition }) =>
      bits === FALSE || bits === TRUE ? { ...condition, value: bits === TRUE } : [],
    );
  }
}

function read(chart: Chart, survey: Survey, found: StorySurvey, truths: Truths): void {
  const { scenes } = chart.start.story;
  for (const [place, { transition }] of chart.positions.entries()) {
    if (!survey.isPassed[place]) continue;
    const { scene, step } = transition;
    const [here, exits] = [found.scenes[scene], [...(survey.exits[place] ?? [])]];
    const { steps } = scenes[scene];
    const own = optionsOf(chart.start.story, scene).length;
    for (const exit of exits) {
      const choice = transition.kind === "decision" ? transition.offers[exit]?.choice : undefined;
      if (choice?.type !== "choose") continue;
      if (choice.index < own) here.taken[choice.index] = true;
      else found.anytime[choice.index - own] = true;
    }
    if (transition.kind !== "move") continue;
    // A rule for every scene can end the game before the first step.
    if (transition.role === "enter") here.steps = Math.max(here.steps, 1);
    if (transition.role === "step") {
      here.steps = Math.max(here.steps, step + 1);
      for (let at = step; at === step || steps[at]?.type === "prose"; at--) found.reached[scene][at] = true;
    }
    if ("condition" in steps[step] && transition.formula && transition.writes.length === 0)
      truths.note(
        { scene, step },
        exits.reduce((bits, exit) => bits | (exit === 0 ? FALSE : TRUE), 0),
      );
  }
}

/** Surveys a new game. Nothing is given if the story is too large even for that. One that `isRough` is quicker, and rules out less. */
export function surveyStory(start: StoryGame, { isRough = false } = {}): StorySurvey | undefined {
  const { scenes, heroes, own } = start.story;
  const surveyed = withinBudget(SURVEY_BUDGET, (meter): StorySurvey => {
    const chart = new Chart(start, { policy: "best" }, meter);
    const found: StorySurvey = {
      scenes: scenes.map(() => ({ steps: 0, taken: [], mostCash: 0 })),
      reached: scenes.map(({ steps }) => steps.map(() => false)),
      anytime: own.anytime.map(() => false),
      sure: [],
      stuck: [],
      endless: [],
      freeLoops: [],
    };
    const bits = new Map<Decision, number[][]>();
    const unlimited = unlimitedSlots(chart);
    const loops = new FreeLoops(chart, unlimited, meter);
    function atChoice(place: number, state: State | undefined, highest: State): void {
      const list = chart.positions[place].transition as Decision;
      const here = found.scenes[list.scene];
      if (list.phase !== "choice" && list.phase !== "offer") return;
      if (heroes.length > 0 && list.phase === "choice")
        here.mostCash = Math.max(here.mostCash, highest[CASH]);
      const seen = bits.get(list) ?? [];
      bits.set(list, seen);
      for (const { conditions = [], choice } of list.offers) {
        if (choice.type !== "choose") continue;
        const own = seen[choice.index] ?? [];
        seen[choice.index] = own;
        for (const [index, { value }] of conditions.entries())
          own[index] = (own[index] ?? 0) | (state ? (value(state) === 0 ? FALSE : TRUE) : FALSE | TRUE);
      }
    }
    const kept = sorted([...unlimited, ...(heroes.length > 0 ? [CASH] : [])]);
    const survey = new Survey(
      chart.game,
      chart.stages,
      chart.state,
      kept,
      { atChoice, atReal: (range, so) => loops.consider(range, so) },
      meter,
      isRough,
    );
    const truths = new Truths();
    read(chart, survey, found, truths);
    for (const [{ scene, step }, seen] of bits) {
      const count = optionsOf(start.story, scene).length;
      for (const [option, list = []] of seen.entries())
        for (const [index, each] of list.entries())
          truths.note(
            option < count
              ? { scene, step, option, index }
              : { scene: "anytime", step: 0, option: option - count, index },
            each,
          );
    }
    const transitionOf = ({ place }: StateRange): Position["transition"] => chart.positions[place].transition;
    const stageOf = ({ place }: StateRange): number => chart.stages.rank[place];
    const stuck = survey.all.filter(
      (range) => range.isReal && (transitionOf(range) as { fate?: string }).fate === "stuck",
    );
    const circling = survey.doomed().filter((range) => chart.stages.isLoop(stageOf(range)));
    return {
      ...found,
      sure: truths.sure,
      stuck: firstOfEach(stuck, (range) => transitionOf(range).scene).map((range) => witnessOf(chart, range)),
      endless: firstOfEach(circling, stageOf).map((range) => witnessOf(chart, range)),
      freeLoops: Array.from(loops.found, ([slot, { start: first, end }]) => ({
        ...witnessOf(chart, first),
        stat: chart.machine.setting.slots.all[slot]?.name,
        round: choicesBetween(chart, first, end),
      })),
    };
  });
  if (!surveyed.ok) return undefined;
  const { ok: _, ...found } = surveyed;
  return found;
}

/** For each scene, what any play of a new game can reach. Whatever is missing from it is proved out of reach. */
export function reachOf(start: StoryGame): Reach[] {
  const everything = ({ steps }: Scene, scene: number): Reach => ({
    steps: steps.length,
    taken: optionsOf(start.story, scene).map(() => true),
    mostCash: Number.MAX_SAFE_INTEGER,
  });
  return surveyStory(start)?.scenes ?? start.story.scenes.map(everything);
}
