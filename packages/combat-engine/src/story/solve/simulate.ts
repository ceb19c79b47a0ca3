import type { Dice } from "../../dice.ts";
import { type Interval, wilson } from "../../odds/estimate.ts";
import { checkBlock, GAMES_PER_BLOCK } from "../../odds/simulate.ts";
import type { Policy } from "../../policy.ts";
import { advanceLegally } from "../advance.ts";
import { copyGame, currentStep, type StoryChoice, type StoryGame, type Tell } from "../game.ts";
import { storyPolicyChoice } from "../policy.ts";
import type { Story } from "../story.ts";
import type { StoryPlan } from "./plan.ts";
import { endingsOf, type SceneOdds, type StoryOdds } from "./story-odds.ts";

/** Counts from simulated games. They are whole numbers, so the order of merging cannot matter. */
export interface StoryTally {
  heroes: { games: number; wins: number }[];
  /** Of a scene's survivors, `left` went on to another; the rest ended there. */
  scenes: { deaths: number; survivors: number; hpSum: number; left?: number }[];
}

/** Odds from simulated games, with 95% intervals. A hero who was never picked is left out. */
export interface EstimatedStoryOdds extends StoryOdds {
  games: number;
  winInterval: Interval;
  scenes: (SceneOdds & { intervals: Record<"reach" | "die", Interval> })[];
}

function choose(game: StoryGame, policy: Policy | StoryPlan, dice: Dice): StoryChoice {
  if (typeof policy === "string") return storyPolicyChoice(game, policy, dice);
  const chosen = policy.choose(game);
  return chosen.ok ? chosen.choice : storyPolicyChoice(game, "steady", dice);
}

/** Plays one block of new games through the real engine. */
export function simulateStory(
  start: StoryGame,
  policy: Policy | StoryPlan,
  dice: Dice,
  games: number = GAMES_PER_BLOCK,
): StoryTally {
  checkBlock(games);
  if (start.phase !== "hero") throw new RangeError("the game has begun");
  const heroes = start.story.heroes.map(() => ({ games: 0, wins: 0 }));
  const scenes = start.story.scenes.map(() => ({ deaths: 0, survivors: 0, hpSum: 0, left: 0 }));
  for (let played = 0; played < games; played++) {
    const game = copyGame(start);
    const first = choose(game, policy, dice) as Extract<StoryChoice, { index: number }>;
    let scene: (typeof scenes)[number] | undefined;
    const survive = (): void => {
      if (!scene) return;
      scene.survivors++;
      scene.hpSum += game.hero.hp;
    };
    const tell: Tell = (happening) => {
      if (happening.type !== "entered") return;
      survive();
      if (scene) scene.left++;
      scene = scenes[game.scene];
    };
    const isOver = (): boolean => game.phase === "won" || game.phase === "lost";
    advanceLegally(game, first, dice, tell);
    while (!isOver()) advanceLegally(game, choose(game, policy, dice), dice, tell);
    const { type } = currentStep(game);
    if (type === "win" || type === "lose") survive();
    else (scenes[game.scene] as (typeof scenes)[number]).deaths++;
    const counts = heroes[first.index] as (typeof heroes)[number];
    counts.games++;
    counts.wins += Number(type === "win");
  }
  return { heroes, scenes };
}

/** The counts of two tallies of one story, together. */
export function mergeStoryTallies(first: StoryTally, second: StoryTally): StoryTally {
  const added = <Counts extends Record<string, number>>(a: Counts[], b: Counts[]): Counts[] => {
    if (a.length !== b.length) throw new RangeError("the tallies are of different stories");
    return a.map(
      (counts, at) =>
        Object.fromEntries(
          Object.entries(counts).map(([key, count]) => [key, count + (b[at]?.[key] ?? 0)]),
        ) as Counts,
    );
  };
  return { heroes: added(first.heroes, second.heroes), scenes: added(first.scenes, second.scenes) };
}

/** Turns the counts of simulated games into odds. */
export function estimateStoryOdds(story: Story, { heroes, scenes }: StoryTally): EstimatedStoryOdds {
  const games = heroes.reduce((sum, hero) => sum + hero.games, 0);
  const wins = heroes.reduce((sum, hero) => sum + hero.wins, 0);
  return {
    method: "simulation",
    winProbability: wins / games,
    winInterval: wilson(wins, games),
    games,
    heroes: heroes.flatMap((each, index) =>
      each.games > 0
        ? { hero: story.heroes[index]?.name as string, winProbability: each.wins / each.games }
        : [],
    ),
    endings: endingsOf(
      story,
      (scene) => ((scenes[scene]?.survivors ?? 0) - (scenes[scene]?.left ?? 0)) / games,
    ),
    scenes: scenes.map(({ deaths, survivors, hpSum }, index) => ({
      scene: story.scenes[index]?.name as string,
      reach: (deaths + survivors) / games,
      die: deaths / games,
      meanHp: survivors > 0 ? hpSum / survivors : null,
      intervals: { reach: wilson(deaths + survivors, games), die: wilson(deaths, games) },
    })),
  };
}
