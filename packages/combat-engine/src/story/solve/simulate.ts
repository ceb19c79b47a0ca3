// Plays many games with nothing told, and counts what they pass.

import type { Solved, State } from "@pelikone/game-solver";
import {
  DEFAULT_BUDGET,
  isEndless,
  livenessOf,
  type Meter,
  OverBudget,
  playOut,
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
import type { Decision } from "../machine/transition.ts";
import { Chart } from "./chart.ts";
import type { Aim } from "./chart-view.ts";
import type { StoryTally } from "./estimate.ts";
import { type Hop, Hops } from "./hops.ts";
import { type Solution, type StoryPlan, strategyOf, withPlan } from "./plan.ts";
import { checkNew } from "./solving.ts";

type Counts = StoryTally["scenes"][number];
type Chooser = (position: Position, state: State, dice: Dice) => number;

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

interface GameInPlay {
  readonly number: number;
  readonly choose: Chooser;
  hop: Hop;
  hero: number;
  moves: number;
  nextTest: number;
  decisions: number;
  stepsSinceDecision: number;
}

const noCounts = (): Counts => ({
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
});

function tallyOf(
  start: StoryGame,
  policy: Policy | Solution,
  aim: Aim,
  dice: Dice,
  games: number,
): StoryTally {
  const machine = typeof policy === "string" ? new Machine(start, aim) : policy.chart.machine;
  const newChooser = choosersOf(policy);
  const isEndless = endlessTest(start, aim, machine);
  const hops = new Hops(machine, machine.positionOf(start) as Position);
  const blank = machine.setting.slots.blank();
  const scenes = start.story.scenes.map(noCounts);
  const heroes = Array.from({ length: Math.max(1, start.story.heroes.length) }, () => ({
    games: 0,
    wins: 0,
  }));
  const totals = { endless: 0, words: 0, choices: 0 };
  const lastGames = new Int32Array(scenes.length).fill(-1);
  const newGame = (number: number): GameInPlay => ({
    number,
    choose: newChooser(),
    hop: hops.places[0],
    hero: -1,
    moves: 0,
    nextTest: FIRST_TEST,
    decisions: 0,
    stepsSinceDecision: 0,
  });
  let game = newGame(0);
  const mostSteps = ENDLESS_AFTER + machine.steps;
  const player = (_: number, state: State): number => {
    const exit = game.choose(game.hop.position, state, dice);
    if (game.decisions++ === 0) game.hero = exit;
    game.stepsSinceDecision = 0;
    return exit;
  };
  const watch = (place: number, state: State): boolean => {
    if (game.stepsSinceDecision > mostSteps || game.decisions > ENDLESS_AFTER + 1) return false;
    const hop = hops.places[place];
    game.hop = hop;
    if (hop.taken++ === 0) hops.extend(hop);
    if (hop.leaves) hop.hpSum += state[HP];
    game.stepsSinceDecision += hop.steps;
    if (hop.enters && hop.game !== game.number) {
      hop.game = game.number;
      for (const scene of hop.entered) {
        scenes[scene].reached += Number(lastGames[scene] !== game.number);
        lastGames[scene] = game.number;
      }
    }
    if (game.moves++ < game.nextTest) return true;
    game.nextTest *= 4;
    return !isEndless(hop.position, state);
  };
  for (; game.number < games; game = newGame(game.number + 1)) {
    const won = playOut(hops, 0, blank, { player, dice, watch, mostMoves: Number.POSITIVE_INFINITY });
    const { hop, hero } = game;
    const { transition: end } = hop.position;
    heroes[hero].games++;
    if (end.kind !== "ending") totals.endless++;
    else {
      heroes[hero].wins += won;
      scenes[end.scene][end.fate in scenes[0] ? (end.fate as "win") : "deaths"]++;
    }
  }
  for (const { taken, hpSum, entered, left, words, choices, fatalScene } of hops.places) {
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

/** How games are simulated. A plan has its own goal. */
export interface StoryTrial {
  /** The scene whose reaching counts as the win. */
  goal?: number | undefined;
}

/** Plays one block of new games through the real engine. */
export function simulateStory(
  start: StoryGame,
  policy: Policy | StoryPlan,
  dice: Dice,
  games: number = GAMES_PER_BLOCK,
  { goal }: StoryTrial = {},
): StoryTally {
  checkBlock(games);
  checkNew(start);
  if (typeof policy === "string") {
    checkPolicy(policy);
    return tallyOf(start, policy, { policy, goal }, dice, games);
  }
  const planned = withPlan(start, policy, {}, (solution) => ({ solution }));
  if (!planned.ok) throw new RangeError(planned.message);
  return tallyOf(start, planned.solution, planned.solution.chart.aim, dice, games);
}
