// Many games through the machine, with nothing told. Moves that change nothing are passed in one hop, and counted afterwards.

import type { Solved, State } from "@pelikone/game-solver";
import {
  DEFAULT_BUDGET,
  isEndless,
  livenessOf,
  type Meter,
  OverBudget,
  unlessOverBudget,
  withinBudget,
} from "@pelikone/game-solver";
import { checkBlock, GAMES_PER_BLOCK } from "../../battle-odds/sampling.ts";
import type { Policy } from "../../rules/choosing.ts";
import type { Dice } from "../../rules/dice.ts";
import { ENDLESS_AFTER } from "../advance.ts";
import type { StoryGame } from "../game.ts";
import { Machine, type Position } from "../machine/machine.ts";
import { checkPolicy, policyExit } from "../machine/policy.ts";
import { HP } from "../machine/slots.ts";
import type { Decision, Ending, Move, Transition } from "../machine/transition.ts";
import { Chart } from "./chart.ts";
import type { Aim } from "./chart-view.ts";
import type { StoryTally } from "./estimate.ts";
import type { Solution, StoryPlan } from "./plan.ts";
import { strategyOf, withPlan } from "./plan.ts";
import { checkNew } from "./solving.ts";

type Counts = Required<StoryTally["scenes"][number]>;
type Chooser = (position: Position, state: State, dice: Dice) => number;

/** From one position where something happens to the next. */
class Hop {
  readonly position: Position;
  readonly transition: Transition;
  /** Those of a move, kept here since a long story has more hops than the processor's cache holds. */
  readonly take: Move["take"] | undefined;
  readonly roll: Move["roll"];
  readonly enters: boolean;
  readonly leaves: boolean;
  /** Shared by the hops to one position. */
  readonly onward: (Hop | undefined)[];
  readonly entered: number[] = [];
  readonly left: number[] = [];
  fatalScene: number | undefined;
  steps = 0;
  words = 0;
  choices = 0;
  taken = 0;
  hpSum = 0;
  /** The last game that took it. */
  game = -1;

  constructor(machine: Machine, first: Position, onwardOf: (position: Position) => Hop["onward"]) {
    let position = first;
    for (let passed = 0; position.transition.kind === "move"; position = machine.after(position, 0)) {
      const { role, words, scene, writes, roll, exits } = position.transition;
      this.fatalScene ??= machine.fatalScene(position);
      if (role === "enter") this.entered.push(scene);
      if (role === "leave") this.left.push(scene);
      this.steps += Number(role === "step");
      this.choices += Number(role === "chose");
      this.words += words;
      if (writes.length > 0 || roll || exits.length > 1 || ++passed > LONGEST_HOP) break;
    }
    this.fatalScene ??= machine.fatalScene(position);
    this.position = position;
    this.transition = position.transition;
    this.take = position.transition.kind === "move" ? position.transition.take : undefined;
    this.roll = position.transition.kind === "move" ? position.transition.roll : undefined;
    this.enters = this.entered.length > 0;
    this.leaves = this.left.length > 0;
    this.onward = onwardOf(position);
  }
}

const LONGEST_HOP = 200;
/** A game is first tested for being endless after so many hops, by looking at so many states. */
const FIRST_TEST = 5000;
const MOST_STATES_AHEAD = 500;

/** Gives the chooser of each game. */
function choosersOf(policy: Policy | Solution): () => Chooser {
  if (typeof policy === "string") {
    const weights: number[] = [];
    return () => (position, state, dice) =>
      policyExit(position.transition as Decision, state, policy, dice, weights);
  }
  const { chart, answer, meter } = policy;
  meter.allow();
  return () => {
    const player = strategyOf(policy).newPlayer();
    return (position, state) => {
      const place = chart.indexOf(position) as number;
      try {
        return player(place, state);
      } catch (error) {
        // A search can fill its memory with the games that it is asked about.
        if (error instanceof OverBudget) return answer.learnt().choose(place, state);
        throw error;
      }
    };
  };
}

/** Tells whether a game can no longer end. The chart is made only when a game first goes on for suspiciously long. */
function endlessTest(
  start: StoryGame,
  aim: Aim,
  machine: Machine,
): (position: Position, state: State) => boolean {
  let known: Solved<{ chart: Chart; live: readonly (readonly number[])[]; meter: Meter }> | undefined;
  return (position, state) => {
    known ??= withinBudget({}, (meter) => {
      const chart = new Chart(start, aim, meter, machine);
      return { chart, live: livenessOf(chart.game, chart.stages, [], meter).live, meter };
    });
    if (!known.ok) return false;
    const { chart, live, meter } = known;
    meter.allow(DEFAULT_BUDGET.work);
    const tested = unlessOverBudget(() => ({
      is: isEndless(chart.game, live, chart.indexOf(position) as number, state, MOST_STATES_AHEAD, meter),
    }));
    return tested.ok && tested.is;
  };
}

class Simulator {
  readonly machine: Machine;
  private readonly start: StoryGame;
  private readonly newChooser: () => Chooser;
  private readonly isEndless: (position: Position, state: State) => boolean;
  private readonly hops: Hop[] = [];
  private readonly onwards = new Map<Position, Hop["onward"]>();
  private readonly scenes: Counts[];
  /** For each scene, the last game that entered it. */
  private readonly enteredBy: Int32Array;

  constructor(start: StoryGame, policy: Policy | Solution, goal: number | undefined) {
    this.start = start;
    this.machine = typeof policy === "string" ? new Machine(start, { goal }) : policy.chart.machine;
    this.newChooser = choosersOf(policy);
    this.isEndless = endlessTest(
      start,
      typeof policy === "string" ? { policy, goal } : policy.chart.aim,
      this.machine,
    );
    this.scenes = start.story.scenes.map(() => ({
      deaths: 0,
      survivors: 0,
      hpSum: 0,
      reached: 0,
      visits: 0,
      win: 0,
      lose: 0,
      goal: 0,
      stuck: 0,
      fatal: 0,
    }));
    this.enteredBy = new Int32Array(this.scenes.length).fill(-1);
  }

  run(dice: Dice, games: number, diceOf: ((game: number) => Dice) | undefined): StoryTally {
    const { machine, start, scenes } = this;
    const { slots, goal } = machine.setting;
    const first = this.hopTo(machine.positionOf(start) as Position);
    const heroes = Array.from({ length: Math.max(1, start.story.heroes.length) }, () => ({
      games: 0,
      wins: 0,
    }));
    const blank = slots.blank();
    const state = slots.blank();
    const totals = { endless: 0, words: 0, choices: 0 };
    for (let game = 0; game < games; game++) {
      const own = diceOf?.(game) ?? dice;
      state.set(blank);
      const choose = this.newChooser();
      const hero = choose(first.position, state, own);
      const ending = this.play(first, hero, state, choose, own, game);
      const counts = heroes[hero];
      counts.games++;
      counts.wins += Number(ending?.fate === (goal === undefined ? "win" : "goal"));
      if (!ending) totals.endless++;
      else scenes[ending.scene][ending.fate in scenes[0] ? (ending.fate as "win") : "deaths"]++;
    }
    for (const { taken, hpSum, entered, left, words, choices, fatalScene } of this.hops) {
      if (fatalScene !== undefined) scenes[fatalScene].fatal += taken;
      for (const scene of entered) scenes[scene].visits += taken;
      for (const scene of left) {
        scenes[scene].survivors += taken;
        scenes[scene].hpSum += hpSum;
      }
      totals.words += taken * words;
      totals.choices += taken * choices;
    }
    return { heroes, scenes, totals };
  }

  /** Gives nothing for a game that is stopped as endless. */
  private play(
    first: Hop,
    firstExit: number,
    state: State,
    choose: Chooser,
    dice: Dice,
    game: number,
  ): Ending | undefined {
    const limit = ENDLESS_AFTER + this.machine.steps;
    let hop = first;
    let hops = 0;
    let nextTest = FIRST_TEST;
    for (let exit = firstExit, steps = 0, decisions = 0; steps <= limit && decisions <= ENDLESS_AFTER; ) {
      hop = hop.onward[exit] ?? this.extend(hop, exit);
      hop.taken++;
      if (hop.leaves) hop.hpSum += state[HP];
      steps += hop.steps;
      if (hop.enters && hop.game !== game) this.noteFirstTime(hop, game);
      if (++hops === nextTest) {
        if (this.isEndless(hop.position, state)) return undefined;
        nextTest *= 4;
      }
      const { take, roll } = hop;
      if (take) exit = take(state, roll === undefined ? 0 : roll.roll(state, dice));
      else if (hop.transition.kind === "ending") return hop.transition;
      else {
        exit = choose(hop.position, state, dice);
        steps = 0;
        decisions++;
      }
    }
    return undefined;
  }

  private noteFirstTime(hop: Hop, game: number): void {
    hop.game = game;
    for (const scene of hop.entered) {
      if (this.enteredBy[scene] !== game) this.scenes[scene].reached++;
      this.enteredBy[scene] = game;
    }
  }

  private extend(hop: Hop, exit: number): Hop {
    hop.onward[exit] = this.hopTo(this.machine.after(hop.position, exit));
    return hop.onward[exit];
  }

  private hopTo(position: Position): Hop {
    const hop = new Hop(this.machine, position, (end) => {
      if (!this.onwards.has(end)) this.onwards.set(end, []);
      return this.onwards.get(end) as Hop["onward"];
    });
    this.hops.push(hop);
    return hop;
  }
}

/** How games are simulated. A plan has its own goal. */
export interface StoryTrial {
  /** The scene whose reaching counts as the win. */
  goal?: number | undefined;
  /** Dice of each game's own, so that two stories can be played on the same ones. */
  diceOf?: ((game: number) => Dice) | undefined;
}

/** Plays one block of new games through the real engine. */
export function simulateStory(
  start: StoryGame,
  policy: Policy | StoryPlan,
  dice: Dice,
  games: number = GAMES_PER_BLOCK,
  { goal, diceOf }: StoryTrial = {},
): StoryTally {
  checkBlock(games);
  if (typeof policy === "string") checkPolicy(policy);
  checkNew(start);
  const planned =
    typeof policy === "string" ? undefined : withPlan(start, policy, {}, (solution) => ({ solution }));
  if (planned && !planned.ok) throw new RangeError(planned.message);
  return new Simulator(start, planned?.solution ?? (policy as Policy), goal).run(dice, games, diceOf);
}
