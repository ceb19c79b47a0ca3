// Writes best play as a guide. Rules are learnt from the states that best play meets, and then again and again from those that
// the guide's own reader meets, until a reader wins nearly as often, and no game circles.
import { type Census, estimate, type State, seededDice, wildDice, withinBudget } from "@pelikone/game-solver";
import { always, type Decision } from "../machine/transition.ts";
import type { Chart } from "../solve/chart.ts";
import { transitionAt } from "../solve/chart-view.ts";
import { type Solution, strategyOf } from "../solve/plan.ts";
import { Cases, type Trap } from "./cases.ts";
import { mended } from "./circles.ts";
import { type Advice, censusUnder, type Guide } from "./guide.ts";
import { Itinerary } from "./itinerary.ts";
import { ruleIn, rulesFor, type Tip } from "./rules.ts";
import { standingRules } from "./standing.ts";

export interface Tried {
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
/** How far short of best play a guide may stop: in the unhurried rounds if it is solved, as a rule, and once the cases are many. */
const GAPS = { close: 0.005, enough: 0.019, bearable: 0.035 };
const FIRST_PRICE = 2e-3;
const WORK_OF_A_SOLVE = 5e9;
const MARGIN_OF_A_ROUND = 0.02;
/** Of one decision, and of all. A fight has more states than rules could be fitted to in any time. */
const CASES = { ofARound: 1500, most: 9000, many: 100_000, inAll: 200_000 };
const WITNESSES = 40;
const TRAPS_AT_ONCE = 20;
const MOST_LESSONS = 8;

export const canCloseAt = ({ offers }: Decision): boolean[] => offers.map(({ isOpen }) => isOpen !== always);

export class GuideWriter {
  readonly cases: Cases;
  private readonly solution: Solution;
  private readonly dice = seededDice(0);
  private isSolvable: boolean;

  constructor(solution: Solution) {
    this.solution = solution;
    this.cases = new Cases(solution);
    this.isSolvable = strategyOf(solution).values !== undefined;
  }

  best(): Tried {
    const { wins } = this.solution.answer.figure();
    let best: Tried | undefined;
    this.playRound(undefined);
    for (let round = 1, price = FIRST_PRICE; round <= ROUNDS.most; round++, price /= 1.7) {
      const guide = this.learnt(price * round, standingRules(this.cases, price * round));
      const first = this.withoutCircles(guide);
      const mayBeStanding =
        first.traps.length > 0 && [...guide.advice.values()].some(({ standing }) => standing > 0);
      const tried = mayBeStanding ? this.withoutCircles(this.learnt(price * round, [])) : first;
      best = best && best.wins >= tried.wins ? best : tried;
      const { count } = this.cases;
      const isUnhurried = best.census && round < ROUNDS.unhurried;
      const gap = count > CASES.many ? GAPS.bearable : isUnhurried ? GAPS.close : GAPS.enough;
      if (wins - best.wins <= gap || count > CASES.inAll) break;
      // The first teaches which choices lead in circles, and the second what is lost elsewhere.
      for (const each of new Set([guide, tried.guide])) this.playRound(each);
    }
    return best as Tried;
  }

  private withoutCircles(guide: Guide): Tried {
    // A few games find the common circles, far sooner than a whole trial.
    const sooner = this.isSolvable ? undefined : mended(guide, this.trapsOf(guide), this.cases, this.dice);
    if (sooner) return this.withoutCircles(sooner);
    const tried = this.tried(guide);
    const next = mended(guide, tried.traps, this.cases, this.dice);
    return next ? this.withoutCircles(next) : tried;
  }

  private trapsOf(guide: Guide): Trap[] {
    const { traps, circled } = this.cases;
    traps.length = 0;
    circled.clear();
    for (let game = 0; game < GAMES && traps.length < TRAPS_AT_ONCE; game++)
      this.cases.play(guide, this.dice, 1 / GAMES);
    return [...traps];
  }

  /** The decisions on a circle are learnt again, from the games that went round. */
  private learnt(price: number, standing: Tip[]): Guide {
    const { chart } = this.solution;
    const { circled } = this.cases;
    const advice = new Map<Decision, Advice>();
    const guide = { hero: strategyOf(this.solution).guess(0, chart.state).exit, advice };
    for (const { transition } of chart.positions)
      if (transition.kind === "decision" && transition.phase !== "hero" && !advice.has(transition))
        advice.set(transition, this.adviceAt(transition, price, standing));
    for (let lesson = 0; lesson < MOST_LESSONS && this.trapsOf(guide).length > 0; lesson++)
      for (const decision of circled) advice.set(decision, this.adviceAt(decision, price, standing));
    return guide;
  }

  private adviceAt(decision: Decision, price: number, standing: Tip[]): Advice {
    const { facts, cases, anytime } = this.cases.notesAt(decision);
    const first =
      anytime.length > 0 ? standing.map(({ choice, terms }) => ({ choice: anytime[choice], terms })) : [];
    const left = [...cases.values()].filter((each) => !ruleIn(each, first));
    return {
      facts,
      rules: [...first, ...rulesFor(left, canCloseAt(decision), price)],
      standing: first.length,
    };
  }

  private playRound(guide: Guide | undefined): void {
    this.cases.room = Math.min(CASES.most, this.cases.room + CASES.ofARound);
    for (let game = 0; game < GAMES; game++) this.cases.play(guide, this.dice, 1 / GAMES);
    for (let game = 0; game < WILD.share * GAMES; game++)
      this.cases.play(guide, wildDice(this.dice), WILD.weight / GAMES);
  }

  private simulated(guide: Guide): Tried {
    const { chart, meter } = this.solution;
    const itinerary = new Itinerary(chart, guide);
    const { wins } = estimate(() => itinerary.play(this.dice, meter), MARGIN_OF_A_ROUND);
    return { guide, wins, census: undefined, traps: [...this.cases.traps] };
  }

  private tried(guide: Guide): Tried {
    const { chart } = this.solution;
    const strategy = strategyOf(this.solution);
    const traps: Trap[] = [];
    const unmet = new Map<number, State[]>();
    const hear = (place: number, state: State): void => {
      if (this.cases.notesAt(transitionAt(chart, place) as Decision).cases.size > 0) return;
      const states = unmet.get(place) ?? [];
      if (states.length < WITNESSES) unmet.set(place, [...states, state.slice()]);
    };
    const solved = withinBudget({ work: this.isSolvable ? WORK_OF_A_SOLVE : 0 }, (meter) => ({
      census: censusUnder(guide, chart as Chart, meter, hear, (place, state) => {
        if (strategy.holds(place, state)) traps.push({ place, state: state.slice() });
      }),
    }));
    this.isSolvable = solved.ok;
    if (!solved.ok) return this.simulated(guide);
    const { census } = solved;
    // Games from a decision that no game has met teach what to do there.
    for (const [place, states] of unmet)
      for (const state of census.visits[place] > 0 ? states : [])
        if (strategy.holds(place, state))
          this.cases.play(guide, this.dice, WILD.weight / GAMES, place, state);
    return { guide, wins: census.valueIn(chart.game), census, traps };
  }
}
