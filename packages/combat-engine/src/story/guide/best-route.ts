// Best play as a guide. Rules are learnt from the states that best play meets, and then again and again from those that the guide's
// own reader meets, until the story solved under the guide is won nearly as often, and no game circles.

import type { Budget, Listener, Place, Player, State } from "@pelikone/game-solver";
import { type Census, playOut, seededDice, withinBudget } from "@pelikone/game-solver";
import { calledScenes } from "@pelikone/story-model";
import type { StoryChoice, StoryGame } from "../game.ts";
import type { Decision } from "../machine/transition.ts";
import { always } from "../machine/transition.ts";
import type { Chart } from "../solve/chart.ts";
import type { ChartView } from "../solve/chart-view.ts";
import { transitionAt } from "../solve/chart-view.ts";
import { follow } from "../solve/count-games.ts";
import type { Solution, StoryPlan } from "../solve/plan.ts";
import { asChance, withPlan } from "../solve/plan.ts";
import type { StorySolved } from "../solve/solving.ts";
import type { Notes, Trap } from "./cases.ts";
import { Cases, wildDice } from "./cases.ts";
import { mended } from "./circles.ts";
import type { Fact } from "./facts.ts";
import type { Advice, Guide } from "./guide.ts";
import { adviceAt, censusUnder, exitsBy } from "./guide.ts";
import type { Case, Rule } from "./rules.ts";
import { advisedIn, rulesFor, withoutShadowed } from "./rules.ts";

/** One decision of a story, and what the guide says there. */
export interface Crossroads {
  scene: number;
  step: number;
  phase: "choice" | "camp" | "attribute" | "battle" | "offer" | "build" | "leave";
  /** Which of its step's decisions of that phase it is. */
  nth: number;
  isInCall: boolean;
  /** How often the guide's reader comes here in a game, and best play's mean chance from there, if best play is solved and comes here. */
  visits: number;
  winProbability: number | null;
  choices: StoryChoice[];
  /** By choice. */
  canClose: boolean[];
  facts: Fact[];
  /** The first that applies is followed. Where none does, the reader picks at random. */
  rules: Rule[];
  /** The share of the visits in which the advice loses nothing, and what it loses of a game's chance. */
  agreement: number;
  loss: number;
  /** What matters here, and is hidden from the reader. */
  unknown: string[];
}

/** A guide in the order of play, with the chance of a reader who follows it. */
export interface Route {
  hero: number;
  guideWinProbability: number;
  guideMethod: "exact" | "simulation";
  route: Crossroads[];
}

interface Tried {
  guide: Guide;
  wins: number;
  /** Absent where that is past the budget. */
  census: Census | undefined;
  traps: Trap[];
}

const GAMES = 300;
/** Each round has a third as many games with wild dice, which count for little. */
const WILD = { share: 1 / 3, weight: 0.01 };
const ROUNDS = { most: 12, unhurried: 4 };
/** How far short of best play a guide may stop: at once, and after the unhurried rounds. */
const GAPS = { close: 0.005, enough: 0.019 };
const FIRST_PRICE = 2e-3;
const WORK_OF_A_SOLVE = 1.5e9;
const WITNESSES = 40;

const canCloseAt = ({ offers }: Decision): boolean[] => offers.map(({ isOpen }) => isOpen !== always);

class Learner {
  readonly cases: Cases;
  private readonly solution: Solution;
  private readonly dice = seededDice(0);
  private isSolvable = true;

  constructor(solution: Solution) {
    this.solution = solution;
    this.cases = new Cases(solution);
  }

  best(): Tried {
    const { lower } = this.solution.play;
    let best: Tried | undefined;
    this.playRound(undefined);
    for (let round = 1, price = FIRST_PRICE; round <= ROUNDS.most; round++, price /= 1.7) {
      const guide = this.learnt(price * round);
      const tried = this.withoutCircles(guide);
      best = best && best.wins >= tried.wins ? best : tried;
      if (lower - best.wins <= (round < ROUNDS.unhurried ? GAPS.close : GAPS.enough)) break;
      // The first teaches which choices lead in circles, and the second what is lost elsewhere.
      for (const each of new Set([guide, tried.guide])) this.playRound(each);
    }
    return best as Tried;
  }

  private withoutCircles(guide: Guide): Tried {
    const tried = this.tried(guide);
    const next = mended(guide, tried.traps, this.cases, this.dice);
    return next ? this.withoutCircles(next) : tried;
  }

  private learnt(price: number): Guide {
    const { chart, play } = this.solution;
    const advice = new Map<Decision, Advice>();
    for (const { transition } of chart.positions) {
      if (transition.kind !== "decision" || transition.phase === "hero" || advice.has(transition)) continue;
      const { facts, cases } = this.cases.notesAt(transition);
      advice.set(transition, { facts, rules: rulesFor([...cases.values()], canCloseAt(transition), price) });
    }
    return { hero: play.estimate(0, chart.state).exit, advice };
  }

  /** Gives the share of the games that were won. */
  private playRound(guide: Guide | undefined): number {
    let wins = 0;
    for (let game = 0; game < GAMES; game++) wins += this.cases.play(guide, this.dice, 1 / GAMES);
    for (let game = 0; game < WILD.share * GAMES; game++)
      this.cases.play(guide, wildDice(this.dice), WILD.weight / GAMES);
    return wins / GAMES;
  }

  private tried(guide: Guide): Tried {
    const { chart, play } = this.solution;
    const traps: Trap[] = [];
    const unmet = new Map<number, State[]>();
    const hear = (place: number, state: State): void => {
      if (this.cases.notesAt(transitionAt(chart, place) as Decision).cases.size > 0) return;
      const states = unmet.get(place) ?? [];
      if (states.length < WITNESSES) unmet.set(place, [...states, state.slice()]);
    };
    const solved = withinBudget({ work: this.isSolvable ? WORK_OF_A_SOLVE : 0 }, (meter) => ({
      census: censusUnder(guide, chart as Chart, meter, hear, (place, state) => {
        if (play.holds(place, state)) traps.push({ place, state: state.slice() });
      }),
    }));
    this.isSolvable = solved.ok;
    if (!solved.ok) {
      this.cases.traps.length = 0;
      return { guide, wins: this.playRound(guide), census: undefined, traps: [...this.cases.traps] };
    }
    const { census } = solved;
    // Games from a decision that no game has met teach what to do there.
    for (const [place, states] of unmet)
      for (const state of (census.visits[place] as number) > 0 ? states : [])
        if (play.holds(place, state)) this.cases.play(guide, this.dice, WILD.weight / GAMES, place, state);
    return { guide, wins: census.valueIn(chart.game), census, traps };
  }

  /** By decision, how often a game comes to it and goes on from it. */
  visitsUnder({ guide, census }: Tried): Map<Decision, number> {
    const { chart, meter } = this.solution;
    const visits = new Map<Decision, number>();
    const add = (place: number, amount: number): undefined => {
      const transition = transitionAt(chart, place);
      const decision = transition.kind === "move" ? transition.fight?.turn : transition;
      if (
        decision?.kind === "decision" &&
        decision.phase !== "hero" &&
        amount > 0 &&
        (transition.kind === "move" || decision.phase !== "battle")
      )
        visits.set(decision, (visits.get(decision) ?? 0) + amount);
    };
    const player: Player = (place, state) =>
      exitsBy(guide, transitionAt(chart, place) as Decision, state)[0] as number;
    for (const [place, amount] of census?.visits.entries() ?? []) add(place, amount);
    if (census) return visits;
    for (let game = 0; game < GAMES; game++)
      playOut(chart.game, 0, chart.state, {
        player,
        dice: this.dice,
        meter,
        watch: (place) => add(place, 1 / GAMES),
      });
    // With no solve, a decision that no game has met may still be met.
    for (const place of chart.positions.keys()) add(place, Number.MIN_VALUE);
    return visits;
  }
}

/** Each decision comes after those that lead to it. Of the branches of a hub, the one that games take sooner comes first. */
function inOrderOfPlay(chart: ChartView, cases: Cases): Decision[] {
  const branchesOf = (place: number): number[] =>
    (chart.game.places[place] as Place).next
      .filter((next) => next >= 0)
      .sort((a, b) => cases.firstMoveAt(a) - cases.firstMoveAt(b));
  const finished: number[] = [];
  const left = new Map([[0, branchesOf(0)]]);
  for (const path = [0]; path.length > 0; ) {
    const next = left.get(path.at(-1) as number)?.pop();
    if (next === undefined) finished.push(path.pop() as number);
    else if (!left.has(next)) {
      left.set(next, branchesOf(next));
      path.push(next);
    }
  }
  const transitions = finished.reverse().map((place) => transitionAt(chart, place));
  return [...new Set(transitions.filter((transition) => transition.kind === "decision"))];
}

/** At each decision that best play meets, its mean chance of winning. */
function bestChancesAt({ chart, play, meter }: Solution, hero: number): Map<Decision, number> {
  const { values } = play;
  const sums = new Map<Decision, [met: number, won: number]>();
  const hear: Listener["hear"] = (place, chance, worth, best) => {
    const decision = transitionAt(chart, place) as Decision;
    const [met, won] = sums.get(decision) ?? [0, 0];
    sums.set(decision, [met + chance, won + chance * (worth[best] as number)]);
  };
  meter.renew();
  if (values)
    follow(chart, values.nodes, chart.heroPlaces[hero] as number, {
      values,
      listener: { wants: () => true, hear },
    });
  return new Map(Array.from(sums, ([decision, [met, won]]) => [decision, asChance(won / met)]));
}

function crossroadsOf(
  decision: Decision,
  { cases, unknown }: Notes,
  { facts, rules }: Advice,
): Omit<Crossroads, "visits" | "isInCall" | "winProbability"> {
  const { scene, step, nth, phase, offers } = decision;
  const all = [...cases.values()];
  const meanOf = (amountOf: (each: Case) => number): number =>
    all.reduce((sum, each) => sum + each.weight * amountOf(each), 0) /
    all.reduce((sum, { weight }) => sum + weight, 0);
  const lossOf = (each: Case): number => each.losses[advisedIn(each, rules)] as number;
  return {
    scene,
    step,
    nth,
    phase: phase as Crossroads["phase"],
    choices: offers.map(({ choice }) => ({ ...choice })),
    canClose: canCloseAt(decision),
    facts: facts.map(({ name, kind, sources }) => ({ name, kind, ...(sources && { sources }) })),
    rules: withoutShadowed(rules, canCloseAt(decision)),
    agreement: all.length > 0 ? meanOf((each) => Number(lossOf(each) < 1e-9)) : 1,
    loss: meanOf(lossOf) || 0,
    unknown,
  };
}

/** Writes a plan as a guide for a new game. It has every decision with several choices that its reader can meet. */
export function bestRoute(
  start: StoryGame,
  plan: StoryPlan,
  budget: Partial<Budget> = {},
): StorySolved<Route & { winProbability: number }> {
  return withPlan(start, plan, budget, (solution) => {
    const learner = new Learner(solution);
    const tried = learner.best();
    const visits = learner.visitsUnder(tried);
    const chances = bestChancesAt(solution, tried.guide.hero);
    const called = calledScenes(start.story);
    const route = inOrderOfPlay(solution.chart, learner.cases).flatMap((decision) => {
      if (!visits.has(decision) || decision.offers.length < 2) return [];
      const found = crossroadsOf(decision, learner.cases.notesAt(decision), adviceAt(tried.guide, decision));
      const often = visits.get(decision) as number;
      return {
        ...found,
        visits: often,
        winProbability: chances.get(decision) ?? null,
        loss: found.loss * often,
        isInCall: called.has(decision.scene),
      };
    });
    return {
      hero: tried.guide.hero,
      winProbability: asChance(solution.play.lower),
      guideWinProbability: asChance(tried.wins),
      guideMethod: tried.census ? "exact" : "simulation",
      route,
    };
  });
}
