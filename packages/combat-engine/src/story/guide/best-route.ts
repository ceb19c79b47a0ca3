// A guide as a reader wants it: the main route in the order of play, the rules that are called, and what few readers meet.

import { type Budget, estimate, type Listener } from "@pelikone/game-solver";
import { calledScenes } from "@pelikone/story-model";
import type { StoryChoice, StoryGame } from "../game.ts";
import type { Decision } from "../machine/transition.ts";
import { transitionAt } from "../solve/chart-view.ts";
import { follow } from "../solve/count-games.ts";
import { asChance, type Solution, type StoryPlan, strategyOf, withPlan } from "../solve/plan.ts";
import type { StorySolved } from "../solve/solving.ts";
import type { Notes } from "./cases.ts";
import type { Fact } from "./facts.ts";
import { type Advice, adviceAt } from "./guide.ts";
import { Itinerary, type Visit } from "./itinerary.ts";
import { advisedIn, type Case, type Tip, withoutShadowed } from "./rules.ts";
import { canCloseAt, GuideWriter, type Tried } from "./writer.ts";

/** One decision of a story, and what the guide says there. */
export interface Crossroads {
  scene: number;
  step: number;
  phase: "choice" | "camp" | "attribute" | "battle" | "offer" | "build" | "leave";
  /** Which of its step's decisions of that phase it is. */
  nth: number;
  isInCall: boolean;
  /** A first visit on the main route, a return to it, or one of a few readers' decisions. One in a call is "called" unless it is rare. */
  part: "route" | "return" | "called" | "rare";
  /** How often the guide's reader comes here in a game, and best play's mean chance from there, if best play is solved and comes here. */
  visits: number;
  winProbability: number | null;
  choices: StoryChoice[];
  /** By choice. */
  canClose: boolean[];
  facts: Fact[];
  /** The first that applies is followed. Where none does, the reader picks at random. */
  rules: Tip[];
  /** How many of the first rules are the standing advice on `anytime` choices. */
  standing: number;
  /** Where the route comes to the decision several times: the indexes of the rules that apply this time. */
  usual?: number[];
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

/** Of the games, for the main route; and of a visit's games, for a rule that is usual there. */
const LEAST_SHARE = { visit: 0.01, rule: 0.02 };
/** A solved guide is played only for the order of its route. */
const MARGIN_OF_AN_ORDER = 0.015;

/** By decision, how often a game comes to it and goes on from it. With no solve, one that no game has met may still be met. */
function visitsUnder(
  { chart }: Solution,
  { census }: Tried,
  { times, games }: Itinerary,
): Map<Decision, number> {
  const visits = new Map<Decision, number>();
  for (const [place, { transition }] of chart.positions.entries()) {
    const decision = transition.kind === "move" ? transition.fight?.turn : transition;
    if (decision?.kind !== "decision" || decision.phase === "hero" || decision.offers.length < 2) continue;
    const amount =
      transition.kind === "move" || decision.phase !== "battle" ? (census?.visits[place] ?? 0) : 0;
    if (!census) visits.set(decision, (times.get(decision) ?? 0) / games);
    else if (amount > 0) visits.set(decision, (visits.get(decision) ?? 0) + amount);
  }
  return visits;
}

const usualIn = ({ rules, games }: Visit): Tip[] =>
  [...rules].flatMap(([rule, times]) => (times >= LEAST_SHARE.rule * games ? rule : []));

/** Going round at one decision is no return, if the advice that was just given says all that is needed. */
function mainRouteOf(itinerary: Itinerary): Visit[] {
  const route: Visit[] = [];
  for (const visit of itinerary.inOrder()) {
    const last = route.at(-1);
    const isSaid =
      visit.isReturn &&
      last?.decision === visit.decision &&
      usualIn(visit).every((rule) => usualIn(last).includes(rule));
    if (visit.games >= LEAST_SHARE.visit * itinerary.games && !isSaid) route.push(visit);
  }
  return route;
}

/** At each decision that best play meets, its mean chance of winning. */
function bestChancesAt(solution: Solution, hero: number): Map<Decision, number> {
  const { chart } = solution;
  const { values } = strategyOf(solution);
  const sums = new Map<Decision, [met: number, won: number]>();
  const hear: Listener["hear"] = (place, chance, worth, best) => {
    const decision = transitionAt(chart, place) as Decision;
    const [met, won] = sums.get(decision) ?? [0, 0];
    sums.set(decision, [met + chance, won + chance * worth[best]]);
  };
  if (values)
    follow(chart, values.nodes, chart.heroPlaces[hero], {
      values,
      listener: { wants: () => true, hear },
    });
  return new Map(Array.from(sums, ([decision, [met, won]]) => [decision, asChance(won / met)]));
}

function crossroadsOf(
  decision: Decision,
  { cases, unknown }: Notes,
  { facts, rules, standing }: Advice,
): Omit<Crossroads, "part" | "visits" | "isInCall" | "winProbability"> {
  const { scene, step, nth, phase, offers } = decision;
  const all = [...cases.values()];
  const meanOf = (amountOf: (each: Case) => number): number =>
    all.reduce((sum, each) => sum + each.weight * amountOf(each), 0) /
    all.reduce((sum, { weight }) => sum + weight, 0);
  const lossOf = (each: Case): number => each.losses[advisedIn(each, rules)];
  return {
    scene,
    step,
    nth,
    phase: phase as Crossroads["phase"],
    choices: offers.map(({ choice }) => ({ ...choice })),
    canClose: canCloseAt(decision),
    facts: facts.map(({ name, kind, sources }) => ({ name, kind, ...(sources && { sources }) })),
    rules: [...rules.slice(0, standing), ...withoutShadowed(rules.slice(standing), canCloseAt(decision))],
    standing,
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
    // The games that it plays are counted, and not budgeted.
    solution.meter.allow();
    const writer = new GuideWriter(solution);
    const tried = writer.best();
    const { guide, census } = tried;
    const itinerary = new Itinerary(solution.chart, guide);
    const played = estimate((dice) => itinerary.play(dice, solution.meter), census && MARGIN_OF_AN_ORDER);
    const visits = visitsUnder(solution, tried, itinerary);
    const chances = bestChancesAt(solution, guide.hero);
    const called = calledScenes(start.story);
    function described(decision: Decision, part: Crossroads["part"]): Crossroads {
      const found = crossroadsOf(decision, writer.cases.notesAt(decision), adviceAt(guide, decision));
      const often = visits.get(decision) as number;
      const winProbability = chances.get(decision) ?? null;
      return {
        ...found,
        part,
        visits: often,
        winProbability,
        loss: found.loss * often,
        isInCall: called.has(decision.scene),
      };
    }
    const main = mainRouteOf(itinerary).filter(({ decision }) => visits.has(decision));
    const route = main.map((visit): Crossroads => {
      const { decision } = visit;
      const all = main.filter((each) => each.decision === decision);
      const found = described(decision, visit === all[0] ? "route" : "return");
      const usual = usualIn(visit).map((rule) => found.rules.indexOf(rule));
      return all.length > 1
        ? { ...found, visits: visit.games / itinerary.games, usual: usual.sort((a, b) => a - b) }
        : found;
    });
    const others = [...visits]
      .filter(([decision]) => !main.some((visit) => visit.decision === decision))
      .map(([decision, often]) =>
        described(decision, called.has(decision.scene) && often >= LEAST_SHARE.visit ? "called" : "rare"),
      )
      .sort((a, b) => Number(a.part === "rare") - Number(b.part === "rare") || a.scene - b.scene);
    return {
      hero: guide.hero,
      winProbability: asChance(solution.answer.figure().wins),
      guideWinProbability: asChance(census ? tried.wins : played.wins),
      guideMethod: census ? "exact" : "simulation",
      route: [...route, ...others],
    };
  });
}
