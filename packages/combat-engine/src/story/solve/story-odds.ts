import type { Budget } from "@pelikone/game-solver";
import type { Story } from "@pelikone/story-model";
import { type Causes, noCauses, uncertain } from "../../battle-odds/causes.ts";
import type { Policy } from "../../rules/choosing.ts";
import type { StoryGame } from "../game.ts";
import { wordsIn } from "../machine/compile-scene.ts";
import { checkPolicy } from "../machine/policy.ts";
import type { ChartView } from "./chart-view.ts";
import { countBest, countListed, type GameCount } from "./count-games.ts";
import { asChance, chanceOf, type Solution, type StoryPlan, withPlan } from "./plan.ts";
import { checkNew, type StorySolved, solving } from "./solving.ts";

/** One scene's share of all games. A mean is null where nobody is counted, and in a story with no hero. */
export interface SceneOdds {
  scene: string;
  /** The chance of entering it at least once. */
  reach: number;
  /** How `reach` was found, if not as the other figures were. On a long loop the solver gives only an upper bound. */
  reachMethod?: "upper-bound" | "simulation";
  /** How often a game enters it, on average; null if some games do so for ever. */
  visits?: number | null;
  /** An impassable challenge counts here; an ending with `@lose` does not. */
  die: number;
  /**
   * The chance of losing by what happens here or in a call from here: a death, a stat that runs out, a way into a losing ending,
   * or no open choice. Every loss is charged to one scene.
   */
  fatal: number;
  /** The chance of coming to its choices with none open. */
  stuck?: number;
  /** The hit points of those who leave it alive, or end the story in it. */
  meanHp: number | null;
  /** `die`, by its cause. A simulation has none of these three. */
  causes?: Causes;
  /** The level and the cash with which heroes arrive. */
  meanLevel?: number | null;
  meanCash?: number | null;
}

/** How a story ends. The endings, the deaths, `stuck` and `endless` sum to 1. */
export interface StoryOdds {
  /** "lower-bound" is exact for a plan that may be short of best play, which wins at most `upperBound`. */
  method: "exact" | "lower-bound" | "simulation";
  winProbability: number;
  upperBound?: number;
  stuck?: number;
  endless?: number;
  /** The words of prose that a game shows, and the choices that it takes from lists; null if some games never end. */
  meanWords?: number | null;
  meanChoices?: number | null;
  /** The chance of each hero, once picked. */
  heroes: { hero: string; winProbability: number }[];
  /** With a goal, a `@win` is not the win, and `isOtherWin`. */
  endings: { scene: string; win: boolean; isOtherWin?: boolean; probability: number }[];
  scenes: SceneOdds[];
}

/** Sums over games, or over their chances, for one scene. */
export interface SceneSums extends Causes {
  visits: number;
  level: number;
  cash: number;
  left: number;
  hp: number;
  win: number;
  lose: number;
  goal: number;
  fatal: number;
  stuck: number;
}

/** With a goal, that scene is the one ending that is won. */
export function endingsOf(
  { scenes }: Story,
  goal: number | undefined,
  chanceOf: (scene: number, fate: "win" | "lose" | "goal") => number,
): StoryOdds["endings"] {
  return scenes.flatMap(({ name, steps }, index) => {
    const fates =
      index === goal
        ? (["goal"] as const)
        : (["win", "lose"] as const).filter((fate) => steps.some(({ type }) => type === fate));
    return fates.map((fate) => ({
      scene: name,
      win: fate === (goal === undefined ? "win" : "goal"),
      ...(fate === "win" && goal !== undefined && { isOtherWin: true }),
      probability: chanceOf(index, fate),
    }));
  });
}

export const wordsOfIntroduction = ({ introduction }: Story): number =>
  introduction.reduce((sum, text) => sum + wordsIn(text), 0);

function sumsOf(
  { positions, start, machine }: ChartView,
  { census }: GameCount,
): { scenes: SceneSums[]; words: number; choices: number } {
  const scenes = start.story.scenes.map(
    (): SceneSums => ({
      visits: 0,
      level: 0,
      cash: 0,
      left: 0,
      hp: 0,
      win: 0,
      lose: 0,
      goal: 0,
      fatal: 0,
      stuck: 0,
      ...noCauses(),
    }),
  );
  const [hps, levels, cash] = census.sums;
  const totals = { scenes, words: 0, choices: 0 };
  for (const [place, position] of positions.entries()) {
    const { transition } = position;
    const visits = census.visits[place];
    const charged = scenes[machine.fatalScene(position) ?? -1];
    if (charged) charged.fatal += visits;
    const sums = scenes[transition.scene];
    if (transition.kind === "ending") sums[transition.fate] += visits;
    if (transition.kind !== "move") continue;
    totals.words += visits * transition.words;
    if (transition.role === "chose") totals.choices += visits;
    if (transition.role === "enter") {
      sums.visits += visits;
      sums.level += levels?.[place] ?? 0;
      sums.cash += cash?.[place] ?? 0;
    } else if (transition.role === "leave") {
      sums.left += visits;
      sums.hp += hps?.[place] ?? 0;
    }
  }
  return totals;
}

export function oddsOf(chart: ChartView, count: GameCount): StoryOdds {
  const { story } = chart.start;
  const { census, games, heroChances, reach } = count;
  const sums = sumsOf(chart, count);
  const mean = (sum: number, visits: number): number | null =>
    visits > 0 && story.heroes.length > 0 ? sum / visits : null;
  // Rounding must not turn a certainty into a near one.
  const share = (sum: number): number => (sum / games > 1 - 1e-13 ? 1 : sum / games);
  const circled = new Set(
    Array.from(census.forever, (place) => chart.positions[place]?.transition).flatMap((each) =>
      each?.kind === "move" && each.role === "enter" ? each.scene : [],
    ),
  );
  const scenes = sums.scenes.map((own, index): SceneOdds => {
    const causes = noCauses();
    for (const cause of Object.keys(causes) as (keyof Causes)[]) causes[cause] = share(own[cause]);
    const reached = reach.get(index) ?? own.visits;
    const visits = circled.has(index) ? null : reach.has(index) ? own.visits / games : share(own.visits);
    return {
      scene: story.scenes[index]?.name,
      reach: Number.isNaN(reached) ? Math.min(1, visits ?? 1) : share(reached),
      ...(Number.isNaN(reached) && visits !== 0 && { reachMethod: "upper-bound" }),
      visits,
      die: Math.min(
        1,
        Object.values(causes).reduce((sum, chance) => sum + chance),
      ),
      fatal: share(own.fatal),
      stuck: share(own.stuck),
      meanHp: mean(own.hp, own.left),
      causes,
      meanLevel: mean(own.level, own.visits),
      meanCash: mean(own.cash, own.visits),
    };
  });
  const endings = endingsOf(story, chart.aim.goal, (scene, fate) => share(sums.scenes[scene]?.[fate] ?? 0));
  const stuck = share(sums.scenes.reduce((sum, own) => sum + own.stuck, 0));
  const endless = share(census.endless);
  const won = endings.reduce((sum, { win, probability }) => sum + (win ? probability : 0), 0);
  const canLose =
    stuck + endless > 0 ||
    scenes.some(({ die }) => die > 0) ||
    endings.some(({ win, probability }) => !win && probability > 0);
  return {
    method: "exact",
    winProbability: canLose ? uncertain(won) : 1,
    stuck,
    endless,
    meanWords: endless > 0 ? null : wordsOfIntroduction(story) + sums.words / games,
    meanChoices: endless > 0 ? null : sums.choices / games,
    heroes: story.heroes.map(({ name }, index) => ({
      hero: name,
      winProbability: asChance(heroChances[index]),
    })),
    endings,
    scenes,
  };
}

/**
 * The exact chances, within 1e-9, of how a new game ends under a policy or a plan. A policy's `goal` is the scene whose
 * reaching counts as the win; a plan has its own. A game that has begun throws.
 */
export function storyOdds(
  start: StoryGame,
  policy: Policy | StoryPlan = "steady",
  options: Partial<Budget> & { goal?: number | undefined } = {},
): StorySolved<{ odds: StoryOdds }> {
  if (typeof policy !== "string")
    return withPlan(start, policy, options, (solution) => ({ odds: oddsOfBest(solution) }));
  checkPolicy(policy);
  checkNew(start);
  return solving(start, { policy, goal: options.goal }, options, (chart, meter) => ({
    odds: oddsOf(chart, countListed(chart, meter)),
  }));
}

export function oddsOfBest(solution: Solution, count: GameCount = countBest(solution)): StoryOdds {
  const { method, upperBound } = chanceOf(solution.answer);
  const odds = oddsOf(solution.chart, count);
  return { ...odds, method, upperBound: method === "exact" ? odds.winProbability : upperBound };
}
