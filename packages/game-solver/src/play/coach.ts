// Finds a strong player. Each plan gets a learner, and the best learner's games teach the next plan what the numbers are worth.
// Learners with no plan compete too, since a plan can mislead where numbers decide. Then they race until one is left.
import { type Meter, OverBudget } from "../budget.ts";
import type { Start, State } from "../game.ts";
import { Adviser, type Trust } from "./advice.ts";
import { Brain, type Pace } from "./brain.ts";
import { seededDice } from "./dice.ts";
import type { Estimate } from "./estimate.ts";
import { Features } from "./features.ts";
import { Foresight } from "./foresight.ts";
import { Learner, Memory } from "./learner.ts";
import type { Outline } from "./outline.ts";
import { LEAST_FAITH, Planner, type RouteMap } from "./planner.ts";
import { Prices } from "./prices.ts";
import { typicalStates } from "./typical.ts";

const STRICT: Trust & Pace = { weight: 10, lead: 3, leastShare: 0.1, rate: 0.08, curiosity: 0 };
const LOOSE: Trust & Pace = { weight: 2, lead: 1, leastShare: 0.01, rate: 0.15, curiosity: 0.005 };
/** With no plan to show the way, a learner must keep trying other routes for longer. */
const FREE: Trust & Pace = { ...LOOSE, curiosity: 0.02 };
/** Of the plans after the first: how much a way is worth that counts on a wish. The last serves for all that follow. */
const FAITHS = [0.7, 0.9, 0.96];
/** Of the allowance: for one plan, for a learner's first practice, and what is left for the race. */
const SHARES = { plan: 1 / 8, practice: 1 / 40, race: 0.45 };
/** How many run in each heat of the race, and its share of what is left. */
const HEATS = [
  [3, 0.3],
  [2, 0.45],
  [1, 1],
];
/** A learner that wins less than this share of the leader's games is dropped. */
const IN_REACH = 0.8;
const SHARE_OF_A_TRIAL = 0.15;
/** Trials have dice of their own, the same for every learner. */
const FIRST_TRIAL = 1e6;

interface Contender {
  readonly learner: Learner;
  /** In its latest trial. Having been picked by that, it is too high to report. */
  wins: number;
}

export class Coach {
  private readonly outline: Outline;
  private readonly start: Start;
  private readonly meter: Meter;
  private readonly planner: Planner;
  private readonly foresight: Foresight;
  private readonly dice = seededDice(1);
  private features: Features;
  /** The best first. */
  private contenders: Contender[] = [];

  constructor(outline: Outline, start: Start, meter: Meter) {
    this.outline = outline;
    this.start = start;
    this.meter = meter;
    this.foresight = new Foresight(outline, meter);
    this.planner = new Planner(outline, start, this.dice, meter);
    this.features = new Features(outline, []);
  }

  get leader(): Readonly<Contender> {
    return this.contenders[0];
  }

  /** The keys without which it found no route. */
  get neededKeys(): readonly number[] {
    return this.planner.neededKeys;
  }

  /** Finds a first player. */
  begin(allowance: number): void {
    const { start } = this;
    const novice = this.learnerOf(undefined, LOOSE);
    const plan = this.planWith(
      novice,
      Object.assign([], { [start.place]: [start.state] }),
      LEAST_FAITH,
      0.6 * allowance,
    );
    this.features = new Features(
      this.outline,
      typicalStates(this.learnerOf(plan, STRICT), start, 60, this.dice, this.meter),
    );
    this.enter(plan, STRICT, allowance / 12);
  }

  /** `onProgress` is called whenever the leader may have changed. */
  improve(allowance: number, onProgress: () => void): void {
    const { meter, start, contenders } = this;
    const until = meter.spent + allowance;
    const work = SHARES.practice * allowance;
    const bestOf = (isPlanned: boolean): Contender | undefined =>
      contenders.find(({ learner }) => (learner.adviser.plan !== undefined) === isPlanned);
    const isInReach = (contender: Contender | undefined, share: number): boolean =>
      (contender?.wins ?? 0) >= share * this.leader.wins;
    const planned = (): RouteMap | undefined => bestOf(true)?.learner.adviser.plan;
    for (let round = 0; until - meter.spent > SHARES.race * allowance; round++) {
      const isPlanning = round < FAITHS.length || isInReach(bestOf(true), IN_REACH);
      if (isPlanning) {
        const teacher = this.leader.learner;
        const typical = typicalStates(teacher, start, 100, this.dice, meter);
        const plan = this.planWith(
          teacher,
          typical,
          FAITHS[Math.min(round, FAITHS.length - 1)],
          SHARES.plan * allowance,
          planned(),
        );
        if (plan) this.enter(plan, STRICT, work);
        if (round === 1 && planned()) this.enter(planned(), LOOSE, work);
      }
      if (round === 0 || !isPlanning || !this.leader.learner.adviser.plan) {
        const free = this.enter(undefined, { ...FREE, lead: round % 2 }, work / 2);
        if (free.learner.brain.meanWins > this.leader.wins / 4) this.train(free, 2 * work);
      }
      onProgress();
      // One of each kind stays. A plan that is far behind will guide no other, so its memory is given back.
      const kept = [...contenders.slice(0, HEATS[0][0]), bestOf(true), bestOf(false)];
      for (const contender of contenders.filter((each) => !kept.includes(each)))
        this.planner.release(contenders.splice(contenders.indexOf(contender), 1)[0].learner.adviser.plan);
    }
    if (planned()) this.enter(planned(), LOOSE, work);
    for (const [count, share] of HEATS) {
      const racing = contenders.slice(0, count).filter(({ wins }) => wins >= IN_REACH * this.leader.wins);
      const each = (share * (until - meter.spent)) / racing.length;
      contenders.splice(racing.length);
      for (const contender of racing) this.train(contender, each);
      if (count > 1) onProgress();
    }
  }

  private planWith(
    teacher: Learner,
    typical: State[][],
    faith: number,
    allowance: number,
    proven?: RouteMap,
  ): RouteMap | undefined {
    const { outline, meter } = this;
    const memory = new Memory(outline.toChoice);
    const prices = new Prices(outline, this.start.state, teacher.samples, meter);
    const tactics = (place: number, state: State): number => teacher.choose(place, state, memory);
    try {
      return this.planner.plan({ typical, prices, tactics }, faith, allowance, proven);
    } catch (error) {
      if (error instanceof OverBudget) return undefined;
      throw error;
    }
  }

  private learnerOf(plan: RouteMap | undefined, style: Trust & Pace): Learner {
    const { outline, meter } = this;
    const brain = new Brain(outline, this.features, style, meter, plan && this.contenders[0]?.learner.brain);
    return new Learner(outline, new Adviser(outline, plan, style), brain, this.foresight, meter);
  }

  private enter(plan: RouteMap | undefined, style: Trust & Pace, work: number): Contender {
    const contender = { learner: this.learnerOf(plan, style), wins: 0 };
    this.contenders.push(contender);
    this.train(contender, work);
    return contender;
  }

  /** Practice can lead astray. Where it seems to have, the learner is tried as it was before, on the same dice. */
  private train(contender: Contender, work: number): void {
    const { meter, start } = this;
    const { learner } = contender;
    const swap = learner.brain.checkpoint();
    for (const until = meter.spent + (1 - SHARE_OF_A_TRIAL) * work; meter.spent < until; )
      learner.play(start, this.dice, true);
    const until = meter.spent + SHARE_OF_A_TRIAL * work;
    const after = this.trial(learner, (games) => games === 0 || meter.spent < until);
    const isSuspect = after.wins < contender.wins - Math.sqrt(after.wins / after.games);
    contender.wins = after.wins;
    if (isSuspect) {
      swap();
      const before = this.trial(learner, (games) => games < after.games);
      if (before.wins <= after.wins) swap();
      else learner.brain.mistrustCritic();
      contender.wins = Math.max(before.wins, after.wins);
    }
    this.contenders.sort((a, b) => b.wins - a.wins);
  }

  private trial(learner: Learner, goesOn: (games: number) => boolean): Estimate {
    let games = 0;
    let won = 0;
    for (; goesOn(games); games++) won += learner.play(this.start, seededDice(FIRST_TRIAL + games));
    return { wins: won / games, games };
  }
}
