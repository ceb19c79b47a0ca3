import type { Nodes, State } from "@pelikone/game-solver";
import {
  type Budget,
  Decisions,
  type Meter,
  type Solved,
  unlessOverBudget,
  Values,
  type Weighing,
} from "@pelikone/game-solver";
import { openExits, standing } from "../advance.ts";
import type { StoryChoice, StoryGame } from "../game.ts";
import type { Position } from "../machine/machine.ts";
import type { Decision, Offer } from "../machine/transition.ts";
import { type Aim, Chart, type ChartView } from "./chart.ts";
import { onChart, type StorySolved, solving } from "./solving.ts";

/** A choice, and the chance of winning after it. */
export interface StoryChoiceOdds {
  choice: StoryChoice;
  winProbability: number;
}

/** Best play in one story under one set of rules. It remembers what it has solved, so its answers are instant. */
export interface StoryPlan {
  /** Whether it raises attributes in steady's order. Its chances are then exact for that, and a lower bound for the best. */
  readonly raisesSteadily: boolean;
  /** The chance of winning after each of `storyChoices(game)`. A game that left the plan may cost a new solve. */
  choiceOdds(game: StoryGame): Solved<{ choices: StoryChoiceOdds[] }>;
  /** The plan's choice: the first of the best that does not put off the end for ever. */
  choose(game: StoryGame): Solved<{ choice: StoryChoice }>;
}

/** The values of a chart from its start on. */
export class Solution {
  readonly chart: ChartView;
  readonly values: Values;
  readonly decisions: Decisions;
  /** The chance of each hero, or of the game if it has begun. */
  readonly chances: number[];

  constructor(chart: ChartView, nodes: Nodes, base?: Solution) {
    this.chart = chart;
    this.values = new Values(nodes, base?.values);
    this.decisions = new Decisions(this.values);
    const { state, start } = chart;
    this.chances =
      start.phase === "hero"
        ? chart.heroPlaces.map((place) => this.values.valueAt(place, state))
        : this.decisions.weigh(chart.indexOf(chart.machine.positionOf(start) as Position) as number, state)
            .worth;
  }

  get winProbability(): number {
    const { chances } = this;
    return asChance(
      this.chart.game.isBest
        ? Math.max(...chances)
        : chances.reduce((sum, chance) => sum + chance) / chances.length,
    );
  }
}

/** Rounding can pass 1, and best play values an endless game a hair below 0. */
export const asChance = (value: number): number => Math.max(0, Math.min(1, value));

export const solutionsOfPlans: WeakMap<StoryPlan, Solution> = new WeakMap();

export function solve(start: StoryGame, aim: Aim, meter: Meter): Solution {
  const chart = new Chart(start, aim, meter);
  return onChart(chart, meter, (nodes) => new Solution(chart, nodes));
}

export function planOf(first: Solution | undefined, start: StoryGame, aim: Aim, meter: Meter): StoryPlan {
  let solution = first;

  function locate(game: StoryGame): { place: number; decision: Decision; state: State } | undefined {
    if (!solution) return undefined;
    const { chart, values } = solution;
    const now = standing(game, chart.machine);
    const place = now && chart.indexOf(now.position);
    if (!now || place === undefined) return undefined;
    const fits =
      game.phase === "hero"
        ? JSON.stringify(game.own.fixed) === JSON.stringify(chart.start.own.fixed)
        : values.nodes.layout.holds(now.state);
    return fits ? { ...now, place } : undefined;
  }

  function weighed<Answer>(
    game: StoryGame,
    answer: (weighing: Weighing, at: NonNullable<ReturnType<typeof locate>>) => Answer,
  ): Solved<Answer> {
    if (game.story !== start.story) throw new RangeError("the plan is for another story");
    meter.renew();
    return unlessOverBudget(() => {
      if (!locate(game)) solution = solve({ ...game, rules: start.rules }, aim, meter);
      const at = locate(game) as NonNullable<ReturnType<typeof locate>>;
      return answer((solution as Solution).decisions.weigh(at.place, at.state), at);
    });
  }

  const isOver = ({ phase }: StoryGame): boolean => phase === "won" || phase === "lost";
  const plan: StoryPlan = {
    raisesSteadily: aim.raisesSteadily ?? false,
    choiceOdds: (game) =>
      isOver(game)
        ? { ok: true, choices: [] }
        : weighed(game, ({ worth }, { place, decision, state }) => {
            const { values, chart } = solution as Solution;
            // A plan that raises steadily has not weighed the other raises.
            const worthOf = (exit: number): number =>
              Number.isNaN(worth[exit])
                ? values.valueAt(chart.game.places[place]?.next[exit] as number, state)
                : (worth[exit] as number);
            return {
              choices: openExits(decision, state).map((exit) => ({
                choice: { ...(decision.offers[exit] as Offer).choice },
                winProbability: asChance(worthOf(exit)),
              })),
            };
          }),
    choose(game) {
      if (isOver(game)) throw new RangeError("the game is over");
      return weighed(game, ({ exit }, { decision }) => ({
        choice: { ...(decision.offers[exit] as Offer).choice },
      }));
    },
  };
  if (first) solutionsOfPlans.set(plan, first);
  return plan;
}

/** Solves every decision that can come up from this game on. With a `goal`, reaching that scene is the win. */
export function planStory(
  start: StoryGame,
  options: Partial<Budget> & { raisesSteadily?: boolean; goal?: number | undefined } = {},
): StorySolved<{ plan: StoryPlan }> {
  const aim: Aim = { policy: "best", raisesSteadily: options.raisesSteadily, goal: options.goal };
  const isOver = start.phase === "won" || start.phase === "lost";
  return solving(options, (meter) => ({
    plan: planOf(isOver ? undefined : solve(start, aim, meter), start, aim, meter),
  }));
}
