// Best play of a story, as a caller sees it.

import type { Answer, Budget, Climbed, Need, Request, Solved, State, Strategy } from "@pelikone/game-solver";
import {
  climb,
  DEFAULT_BUDGET,
  isExact,
  type Meter,
  solvedAnswer,
  unlessOverBudget,
  withinBudget,
} from "@pelikone/game-solver";
import { type Interval, wilson } from "../../battle-odds/sampling.ts";
import { isSameChoice } from "../../rules/choosing.ts";
import { standing, storyChoices } from "../advance.ts";
import type { StoryChoice, StoryGame } from "../game.ts";
import type { Position } from "../machine/machine.ts";
import type { Decision } from "../machine/transition.ts";
import { Chart } from "./chart.ts";
import type { Aim, ChartView } from "./chart-view.ts";
import { itemsOfWins, roughReach } from "./sample-games.ts";
import { checkNew, type StorySolved, solving } from "./solving.ts";

/** A choice, and the chance of winning after it. With `games` that is an estimate, for the best play that was found. */
export interface StoryChoiceOdds {
  choice: StoryChoice;
  winProbability: number;
  games?: number;
  /** True for the one that the plan advises. */
  isBest?: boolean;
}

/** The chance of winning. Where it is not exact, it is that of the best play that was found, and none wins more than `upperBound`. */
export interface StoryChance {
  winProbability: number;
  upperBound: number;
  method: "exact" | "lower-bound" | "simulation";
  /** Of a simulation: its games, and a 95% interval. */
  games?: number;
  winInterval?: Interval;
}

/** The best play that has been found so far. A learnt one has the rough share of its games that enter each scene. */
export interface BestSoFar extends StoryChance {
  reach?: number[];
}

/** Best play in one story under one set of rules. It remembers what it has solved. */
export interface StoryPlan {
  /** From the game that it was made for. An estimate is made when it is first read. */
  readonly chance: StoryChance;
  /** The proved limit of that, unless the plan is exact. */
  readonly limit: number | undefined;
  /** The chance of winning after each of `storyChoices(game)`. A game that left the plan may cost a new solve. */
  choiceOdds(game: StoryGame): Solved<{ choices: StoryChoiceOdds[] }>;
  /** The plan's choice: the first of the best that does not put off the end for ever. */
  choose(game: StoryGame): Solved<{ choice: StoryChoice }>;
  /** Of a plan for a new game: the items that it had in every win of some games. No win needs any other. */
  itemsOfWins(): Solved<{ items: string[] }>;
}

/** How to plan. With a `goal`, reaching that scene is the win, and with an `ending` only that one is. */
export interface PlanOptions extends Partial<Budget> {
  goal?: number | undefined;
  ending?: { scene: number; fate: "win" | "lose" } | undefined;
  /** To count one by one the items that only fill a place, as a guide needs. */
  tellsApart?: boolean | undefined;
  /**
   * What will do: the value of every state, as `judgeChoices` needs; an exact figure; the best that the budget allows; or a good
   * player soon. It is "best" if there is an `onRange`, and otherwise "exact".
   */
  need?: Need | undefined;
  /** Hears of each answer on the way, and between which figures best play then wins. */
  onRange?: ((lower: number, upper: number, found: BestSoFar) => void) | undefined;
}

/** A chart, and what is known of play on it. */
export interface Solution<View extends ChartView = ChartView> {
  readonly chart: View;
  readonly answer: Climbed;
  readonly meter: Meter;
}

/** Of a plan that plays by estimates: the work in which the rest of a game is tried exactly, each time that it has halved. */
const WORK_OF_AN_END = 1e8;
const PLACES_OF_AN_END = 2000;

/** Rounding can pass 1, and best play values an endless game a hair below 0. */
export const asChance = (value: number): number => Math.max(0, Math.min(1, value));

export function chanceOf(answer: Answer): StoryChance {
  const { wins, games } = answer.figure();
  // An estimate can pass a proved limit by chance.
  const figures = {
    winProbability: asChance(Math.min(wins, answer.limit)),
    upperBound: asChance(answer.limit),
  };
  return games > 0
    ? { ...figures, method: "simulation", games, winInterval: wilson(wins * games, games) }
    : { ...figures, method: isExact(answer) ? "exact" : "lower-bound" };
}

export const strategyOf = ({ answer }: Solution): Strategy => answer.strategy as Strategy;

export function solve<View extends ChartView>(
  chart: View,
  meter: Meter,
  options: PlanOptions,
  more: Partial<Request> = {},
): Solution<View> {
  const { onRange, need = onRange ? "best" : "exact" } = options;
  const place = chart.indexOf(chart.machine.positionOf(chart.start) as Position) as number;
  const onAnswer = (answer: Answer): void => {
    // It is played whoever listens, since that is work, and the same work must give the same player.
    const reach = !answer.isSolved && answer.strategy && roughReach(chart, place, answer.strategy, meter);
    const found = { ...chanceOf(answer), ...(reach && { reach }) };
    onRange?.(found.winInterval?.[0] ?? found.winProbability, found.upperBound, found);
  };
  return { chart, answer: climb(chart, meter, { need, place, onAnswer, ...more }), meter };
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

export class SolvedStory implements StoryPlan {
  readonly limit: number | undefined;
  readonly aim: Aim;
  readonly options: PlanOptions;
  /** Of the game that it was made for, and of the last one that left that. */
  readonly first: Solution | undefined;
  private latest: Solution | undefined;
  private readonly start: StoryGame;
  private nextEnd = PLACES_OF_AN_END;

  constructor(start: StoryGame, aim: Aim, options: PlanOptions, first: Solution | undefined) {
    this.limit = first && !isExact(first.answer) ? asChance(first.answer.limit) : undefined;
    this.start = start;
    this.aim = aim;
    this.options = options;
    this.first = first;
    this.latest = first;
  }

  get chance(): StoryChance {
    const won = Number(this.start.phase === "won");
    return chanceOf(this.first?.answer ?? solvedAnswer(undefined, won, won));
  }

  choiceOdds(game: StoryGame): Solved<{ choices: StoryChoiceOdds[] }> {
    if (isOver(game)) return { ok: true, choices: [] };
    this.tryTheEnd(game);
    return this.asked(game, (strategy, place, decision, state) => {
      const { worth, games = [], exit: best } = strategy.weigh(place, state);
      const choices = exitsOpenIn(game, decision).map(
        (exit): StoryChoiceOdds => ({
          choice: { ...decision.offers[exit].choice },
          winProbability: asChance(worth[exit]),
          ...(games[exit] && { games: games[exit] }),
          ...(exit === realExit(game, decision, best) && { isBest: true }),
        }),
      );
      return { choices };
    });
  }

  choose(game: StoryGame): Solved<{ choice: StoryChoice }> {
    if (isOver(game)) throw new RangeError("the game is over");
    return this.asked(game, (strategy, place, decision, state) => ({
      choice: {
        ...decision.offers[realExit(game, decision, strategy.choose(place, state))].choice,
      },
    }));
  }

  itemsOfWins(): Solved<{ items: string[] }> {
    checkNew(this.start);
    const solution = this.first as Solution;
    solution.meter.allow();
    return unlessOverBudget(() => ({
      items: itemsOfWins(solution.chart, strategyOf(solution), solution.meter),
    }));
  }

  /** What it has solved of this new game. */
  solutionFor(start: StoryGame): Solution | undefined {
    const planned = this.first?.chart.start;
    const isSame =
      planned?.phase === "hero" && planned.story === start.story && planned.scene === start.scene;
    return isSame && JSON.stringify(planned.own) === JSON.stringify(start.own) ? this.first : undefined;
  }

  private solvedFrom(game: StoryGame, options: PlanOptions): Solved<Solution> {
    const own = { ...game, rules: this.start.rules };
    return withinBudget(options, (meter) => solve(new Chart(own, this.aim, meter), meter, options));
  }

  private tryTheEnd(game: StoryGame): void {
    const { latest } = this;
    const place = latest && !latest.answer.isSolved ? placeIn(latest, game) : undefined;
    if (!latest || place === undefined) return;
    const ahead = new Set([place]);
    for (const each of ahead) for (const next of latest.chart.game.places[each]?.next ?? []) ahead.add(next);
    if (ahead.size > this.nextEnd) return;
    this.nextEnd = ahead.size / 2;
    const solved = this.solvedFrom(game, { work: WORK_OF_AN_END, need: "listed" });
    if (solved.ok) this.latest = solved;
  }

  private asked<Told>(
    game: StoryGame,
    answer: (strategy: Strategy, place: number, decision: Decision, state: State) => Told,
  ): Solved<Told> {
    if (game.story !== this.start.story) throw new RangeError("the plan is for another story");
    let solution = [this.latest, this.first].find((each) => each && placeIn(each, game) !== undefined);
    if (!solution) {
      const solved = this.solvedFrom(game, this.options);
      if (!solved.ok) return solved;
      this.latest = solved;
      solution = solved;
    }
    const { chart, meter } = solution;
    const strategy = strategyOf(solution);
    const { position, decision, state } = standing(game, chart.machine) as NonNullable<
      ReturnType<typeof standing>
    >;
    meter.allow(this.options.work ?? DEFAULT_BUDGET.work);
    return unlessOverBudget(() => answer(strategy, chart.indexOf(position) as number, decision, state));
  }
}

/** Where a game stands, if the solution has an answer there. */
function placeIn(solution: Solution, game: StoryGame): number | undefined {
  const { chart } = solution;
  const now = standing(game, chart.machine);
  const place = now && chart.indexOf(now.position);
  if (!now || place === undefined) return undefined;
  const isCovered =
    game.phase === "hero"
      ? JSON.stringify(game.own.fixed) === JSON.stringify(chart.start.own.fixed)
      : strategyOf(solution).holds(place, now.state);
  return isCovered ? place : undefined;
}

/** Solves best play from this game on. */
export function planStory(start: StoryGame, options: PlanOptions = {}): StorySolved<{ plan: StoryPlan }> {
  const { tellsApart, goal, ending } = options;
  const aim: Aim = { policy: "best", tellsApart, goal, ending };
  if (isOver(start)) return { ok: true, plan: new SolvedStory(start, aim, options, undefined) };
  return solving(start, aim, options, (chart, meter) => ({
    plan: new SolvedStory(start, aim, options, solve(chart, meter, options)),
  }));
}

/** Gives work the solution of a plan, under the caller's budget. A plan that was made for another start is solved anew. */
export function withPlan<Told>(
  start: StoryGame,
  plan: StoryPlan,
  budget: Partial<Budget>,
  work: (solution: Solution) => Told,
): StorySolved<Told> {
  checkNew(start);
  if (!(plan instanceof SolvedStory)) throw new RangeError("a plan comes from planStory");
  const known = plan.solutionFor(start);
  known?.meter.allow(budget.work ?? DEFAULT_BUDGET.work);
  return known
    ? unlessOverBudget(() => work(known))
    : solving(start, plan.aim, budget, (chart, meter) => work(solve(chart, meter, plan.options)));
}
