import type { Story } from "@pelikone/story-model";
import { type Interval, wilson } from "../../battle-odds/sampling.ts";
import { endingsOf, type SceneOdds, type StoryOdds, wordsOfIntroduction } from "./story-odds.ts";

/** Counts from simulated games. They are whole numbers, so the order of merging cannot matter. */
export interface StoryTally {
  /** A story with no hero has one entry. */
  heroes: { games: number; wins: number }[];
  scenes: {
    deaths: number;
    /** The times that a hero left it alive or ended the story in it, and the hit points then. */
    survivors: number;
    hpSum: number;
    /** The games that entered it, and all their visits. */
    reached: number;
    visits: number;
    /** The games that ended in it so. */
    win: number;
    lose: number;
    goal: number;
    stuck: number;
    /** The losses that are charged to it. */
    fatal: number;
  }[];
  totals: { endless: number; words: number; choices: number };
}

/** Odds from simulated games, with 95% intervals. A hero who was never picked is left out. */
export interface EstimatedStoryOdds extends StoryOdds {
  games: number;
  winInterval: Interval;
  scenes: (SceneOdds & { intervals: Record<"reach" | "die", Interval> })[];
}

function added<Counts extends Record<string, number>>(a: Counts, b: Counts): Counts {
  return Object.fromEntries(Object.entries(a).map(([key, count]) => [key, count + b[key]])) as Counts;
}

/** The counts of two tallies of one story, together. */
export function mergeStoryTallies(first: StoryTally, second: StoryTally): StoryTally {
  if (first.heroes.length !== second.heroes.length || first.scenes.length !== second.scenes.length)
    throw new RangeError("the tallies are of different stories");
  return {
    heroes: first.heroes.map((counts, at) => added(counts, second.heroes[at])),
    scenes: first.scenes.map((counts, at) => added(counts, second.scenes[at])),
    totals: added(first.totals, second.totals),
  };
}

/** Turns the counts of simulated games into odds. `goal` is the one that they were played for. */
export function estimateStoryOdds(
  story: Story,
  { heroes, scenes, totals }: StoryTally,
  goal?: number,
): EstimatedStoryOdds {
  const games = heroes.reduce((sum, hero) => sum + hero.games, 0);
  const wins = heroes.reduce((sum, hero) => sum + hero.wins, 0);
  const { endless, words, choices } = totals;
  return {
    method: "simulation",
    winProbability: wins / games,
    winInterval: wilson(wins, games),
    games,
    stuck: scenes.reduce((sum, { stuck }) => sum + stuck, 0) / games,
    endless: endless / games,
    meanWords: endless > 0 ? null : wordsOfIntroduction(story) + words / games,
    meanChoices: endless > 0 ? null : choices / games,
    heroes: story.heroes.flatMap(({ name }, index) => {
      const own = heroes[index];
      return own?.games ? { hero: name, winProbability: own.wins / own.games } : [];
    }),
    endings: endingsOf(story, goal, (scene, fate) => scenes[scene][fate] / games),
    scenes: scenes.map(({ deaths, survivors, hpSum, reached, visits, stuck, fatal }, index) => ({
      scene: story.scenes[index]?.name,
      reach: reached / games,
      visits: visits / games,
      die: deaths / games,
      fatal: fatal / games,
      stuck: stuck / games,
      meanHp: survivors > 0 ? hpSum / survivors : null,
      intervals: { reach: wilson(reached, games), die: wilson(deaths, games) },
    })),
  };
}
