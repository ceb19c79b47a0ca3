// Best play of a story, as a caller sees it.

import type { BestPlay, Budget, Request, Solved, State } from "@pelikone/game-solver";
import { type Meter, OverBudget, solveBest, unlessOverBudget, withinBudget } from "@pelikone/game-solver";
import { isSameChoice } from "../../choices.ts";
import { standing, storyChoices } from "../advance.ts";
import type { StoryChoice, StoryGame } from "../game.ts";
import type { Position } from "../machine/machine.ts";
import type { Decision, Offer } from "../machine/transition.ts";
import { Chart } from "./chart.ts";
import type { Aim, ChartView } from "./chart-view.ts";
import type { StorySolved } from "./solving.ts";
import { checkNew, solving } from "./solving.ts";

/** A choice, and the chance of winning after it. Past the budget that is a lower bound, with an `upperBound` beside it. */
export interface StoryChoiceOdds {
  choice: StoryChoice;
  winProbability: number;
  upperBound?: number;
  /** True for the one that the plan takes. */
  isBest?: boolean;
}

/** The chance of winning. Where it is not exact, it is that of a policy that can be played, and best play's is at most `upperBound`. */
export interface StoryChance {
  winProbability: number;
  upperBound: number;
  method: "exact" | "lower-bound" | "simulation";
}

/** Best play in one story under one set of rules. It remembers what it has solved. */
export interface StoryPlan {
  /** From the game that it was made for. */
  readonly chance: StoryChance;
  /** The chance of winning after each of `storyChoices(game)`. A game that left the plan may cost a new solve. */
  choiceOdds(game: StoryGame): Solved<{ choices: StoryChoiceOdds[] }>;
  /** The plan's choice: the first of the best that does not put off the end for ever. */
  choose(game: StoryGame): Solved<{ choice: StoryChoice }>;
}

/** How to plan. With a `goal`, reaching that scene is the win, and with an `ending` only that one is. */
export interface PlanOptions extends Partial<Budget> {
  goal?: number | undefined;
  ending?: { scene: number; fate: "win" | "lose" } | undefined;
  /** To raise attributes in steady's order, which makes a lower bound of a smaller game. */
  raisesSteadily?: boolean | undefined;
  /** To count one by one the items that only fill a place, as a guide needs. */
  tellsApart?: boolean | undefined;
  /** To fail unless every state can be solved, as `judgeChoices` needs. */
  isExhaustive?: boolean | undefined;
  /** With this, a plan may be short of exact. It hears of the range whenever that may have narrowed. */
  onRange?: ((lower: number, upper: number) => void) | undefined;
}

/** A chart, and what is known of best play on it. */
export interface Solution {
  readonly chart: ChartView;
  readonly play: BestPlay;
  readonly meter: Meter;
}

/** Rounding can pass 1, and best play values an endless game a hair below 0. */
export const asChance = (value: number): number => Math.max(0, Math.min(1, value));

export function chanceOf({ chart, play }: Solution): StoryChance {
  const upper = chart.aim.raisesSteadily ? 1 : play.upper;
  return {
    winProbability: asChance(play.lower),
    upperBound: asChance(upper),
    method: !play.values ? "simulation" : upper > play.lower ? "lower-bound" : "exact",
  };
}

export function solve(chart: ChartView, meter: Meter, request: Request): Solution {
  const place = chart.indexOf(chart.machine.positionOf(chart.start) as Position) as number;
  const { onRange, isExhaustive = chart.aim.raisesSteadily } = request;
  const play = solveBest(chart, place, meter, {
    ...request,
    isExhaustive,
    onRange: (...range) => onRange?.(asChance(range[0]), asChance(range[1])),
  });
  if (!onRange && (play.lower < play.upper || !play.values))
    throw new OverBudget("the exact answer needs more work or memory than its budget");
  return { chart, play, meter };
}

const isOver = ({ phase }: StoryGame): boolean => phase === "won" || phase === "lost";

/** Where items share a count, the solver finds more open than the player does. */
function exitsOpenIn(game: StoryGame, { offers }: Decision): number[] {
  const open = storyChoices(game);
  return offers.flatMap(({ choice }, exit) => (open.some((each) => isSameChoice(each, choice)) ? exit : []));
}

/** The exit itself, or else an open one that does the same. */
function realExit(game: StoryGame, decision: Decision, exit: number): number {
  const open = exitsOpenIn(game, decision);
  const readsAt = (each: number): string => String(decision.offers[each]?.reads);
  return open.includes(exit) ? exit : (open.find((each) => readsAt(each) === readsAt(exit)) ?? exit);
}

export class Plan implements StoryPlan {
  readonly chance: StoryChance;
  readonly aim: Aim;
  readonly request: Request;
  /** Of the game that it was made for, and of the last one that left that. */
  readonly first: Solution | undefined;
  private latest: Solution | undefined;
  private readonly start: StoryGame;
  private readonly budget: Partial<Budget>;

  constructor(start: StoryGame, aim: Aim, options: PlanOptions, first: Solution | undefined) {
    const won = Number(start.phase === "won");
    this.chance = first ? chanceOf(first) : { winProbability: won, upperBound: won, method: "exact" };
    this.start = start;
    this.aim = aim;
    this.budget = options;
    this.request = { isExhaustive: options.isExhaustive, onRange: options.onRange };
    this.first = first;
    this.latest = first;
  }

  choiceOdds(game: StoryGame): Solved<{ choices: StoryChoiceOdds[] }> {
    if (isOver(game)) return { ok: true, choices: [] };
    return this.asked(game, ({ play, chart }, place, decision, state) => {
      const { worth, upper = worth, exit: best } = play.weigh(place, state);
      const choices = exitsOpenIn(game, decision).map((exit): StoryChoiceOdds => {
        // A plan that raises steadily has not weighed the other raises.
        const value = Number.isNaN(worth[exit])
          ? play.values?.valueAt(chart.game.places[place]?.next[exit] as number, state)
          : worth[exit];
        return {
          choice: { ...(decision.offers[exit] as Offer).choice },
          winProbability: asChance(value as number),
          ...((upper[exit] as number) > (value as number) && { upperBound: asChance(upper[exit] as number) }),
          ...(exit === realExit(game, decision, best) && { isBest: true }),
        };
      });
      return { choices };
    });
  }

  choose(game: StoryGame): Solved<{ choice: StoryChoice }> {
    if (isOver(game)) throw new RangeError("the game is over");
    return this.asked(game, ({ play }, place, decision, state) => ({
      choice: { ...(decision.offers[realExit(game, decision, play.choose(place, state))] as Offer).choice },
    }));
  }

  /** What it has solved of this new game. */
  solutionFor(start: StoryGame): Solution | undefined {
    const planned = this.first?.chart.start;
    const isSame =
      planned?.phase === "hero" && planned.story === start.story && planned.scene === start.scene;
    return isSame && JSON.stringify(planned.own) === JSON.stringify(start.own) ? this.first : undefined;
  }

  private asked<Answer>(
    game: StoryGame,
    answer: (solution: Solution, place: number, decision: Decision, state: State) => Answer,
  ): Solved<Answer> {
    if (game.story !== this.start.story) throw new RangeError("the plan is for another story");
    if (!this.latest || !covers(this.latest, game)) {
      const own = { ...game, rules: this.start.rules };
      const solved = withinBudget(this.budget, (meter) =>
        solve(new Chart(own, this.aim, meter), meter, this.request),
      );
      if (!solved.ok) return solved;
      this.latest = solved;
    }
    const solution = this.latest;
    const { position, decision, state } = standing(game, solution.chart.machine) as NonNullable<
      ReturnType<typeof standing>
    >;
    solution.meter.renew();
    return unlessOverBudget(() =>
      answer(solution, solution.chart.indexOf(position) as number, decision, state),
    );
  }
}

function covers({ chart, play }: Solution, game: StoryGame): boolean {
  const now = standing(game, chart.machine);
  const place = now && chart.indexOf(now.position);
  if (!now || place === undefined) return false;
  return game.phase === "hero"
    ? JSON.stringify(game.own.fixed) === JSON.stringify(chart.start.own.fixed)
    : play.holds(place, now.state);
}

/** Solves best play from this game on. */
export function planStory(start: StoryGame, options: PlanOptions = {}): StorySolved<{ plan: StoryPlan }> {
  const { raisesSteadily, tellsApart, goal, ending, isExhaustive, onRange } = options;
  const aim: Aim = { policy: "best", raisesSteadily, tellsApart, goal, ending };
  if (isOver(start)) return { ok: true, plan: new Plan(start, aim, options, undefined) };
  return solving(start, aim, options, (chart, meter) => ({
    plan: new Plan(start, aim, options, solve(chart, meter, { isExhaustive, onRange })),
  }));
}

/** Gives work the solution of a plan, under the caller's budget. A plan that was made for another start is solved anew. */
export function withPlan<Answer>(
  start: StoryGame,
  plan: StoryPlan,
  budget: Partial<Budget>,
  work: (solution: Solution) => Answer,
): StorySolved<Answer> {
  checkNew(start);
  if (!(plan instanceof Plan)) throw new RangeError("a plan comes from planStory");
  const known = plan.solutionFor(start);
  known?.meter.renew(budget.work);
  return known
    ? unlessOverBudget(() => work(known))
    : solving(start, plan.aim, budget, (chart, meter) => work(solve(chart, meter, plan.request)));
}
