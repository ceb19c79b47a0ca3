import { type Budget, type Solved, withinBudget } from "../../odds/budget.ts";
import { type Causes, noCauses, uncertain } from "../../odds/odds.ts";
import type { Policy } from "../../policy.ts";
import { applyChoice } from "../choices.ts";
import { copyGame, type Running, type StoryGame } from "../game.ts";
import type { Story } from "../story.ts";
import type { BestValues } from "./best-values.ts";
import { judging, planDecider, policyDecider, type Verdict } from "./deciders.ts";
import { lookaheadOf } from "./lookahead.ts";
import { chanceAfter, firstOfTheBest, type StoryPlan, valuesOfPlans } from "./plan.ts";
import { type SceneSums, StoryFlow } from "./story-flow.ts";

/** One scene's share of all games. A mean is null where nobody is counted. */
export interface SceneOdds {
  scene: string;
  reach: number;
  /** An impassable challenge counts here; an ending with `@lose` does not. */
  die: number;
  /** The hit points of those who leave it alive, or end the story in it. */
  meanHp: number | null;
  /** `die`, by its cause. A simulation has none of these three. */
  causes?: Causes;
  /** The level and the cash with which heroes arrive. */
  meanLevel?: number | null;
  meanCash?: number | null;
}

/** How a story ends. The endings and the deaths sum to 1. */
export interface StoryOdds {
  /** "lower-bound" is exact for a plan that raises attributes in steady's order. */
  method: "exact" | "lower-bound" | "simulation";
  winProbability: number;
  /** The chance of each hero, once picked. */
  heroes: { hero: string; winProbability: number }[];
  endings: { scene: string; win: boolean; probability: number }[];
  scenes: SceneOdds[];
}

export function endingsOf({ scenes }: Story, probabilityOf: (scene: number) => number): StoryOdds["endings"] {
  return scenes.flatMap(({ name, steps }, index) => {
    const type = steps.at(-1)?.type;
    return type === "win" || type === "lose"
      ? { scene: name, win: type === "win", probability: probabilityOf(index) }
      : [];
  });
}

function withHero(start: StoryGame, index: number): Running {
  const game: Running = copyGame(start);
  applyChoice(game, { type: "hero", index });
  return game;
}

function valuesOf(plan: StoryPlan): BestValues {
  const values = valuesOfPlans.get(plan);
  if (!values) throw new RangeError("a plan comes from planStory");
  values.meter.renew();
  return values;
}

function winOf(story: Story, sums: SceneSums[]): number {
  return endingsOf(story, (scene) => sums[scene]?.ended ?? 0).reduce(
    (sum, each) => sum + (each.win ? each.probability : 0),
    0,
  );
}

/** `games` is the number of heroes whose chances are summed. */
function oddsOf(
  story: Story,
  sums: SceneSums[],
  games: number,
): Pick<StoryOdds, "winProbability" | "endings" | "scenes"> {
  const mean = (sum: number, count: number): number | null => (count > 0 ? sum / count : null);
  // Rounding must not turn a certainty into a near one.
  const share = (sum: number): number => (sum / games > 1 - 1e-13 ? 1 : sum / games);
  const scenes = sums.map(({ reach, survive, hp, level, cash, causes: all }, index): SceneOdds => {
    const causes = noCauses();
    for (const cause of Object.keys(causes) as (keyof Causes)[]) causes[cause] = share(all[cause]);
    const die = Math.min(
      1,
      Object.values(causes).reduce((sum, chance) => sum + chance),
    );
    const scene = story.scenes[index]?.name as string;
    return {
      scene,
      reach: share(reach),
      die,
      meanHp: mean(hp, survive),
      causes,
      meanLevel: mean(level, reach),
      meanCash: mean(cash, reach),
    };
  });
  const endings = endingsOf(story, (scene) => share(sums[scene]?.ended ?? 0));
  const canLose =
    scenes.some(({ die }) => die > 0) || endings.some(({ win, probability }) => !win && probability > 0);
  return { winProbability: canLose ? uncertain(winOf(story, sums) / games) : 1, endings, scenes };
}

/** The exact chances, within 1e-9, of how a new game ends under a policy or a plan. A game that has begun throws. */
export function storyOdds(
  start: StoryGame,
  policy: Policy | StoryPlan = "steady",
  budget: Partial<Budget> = {},
): Solved<{ odds: StoryOdds }> {
  const { story } = start;
  if (start.phase !== "hero") throw new RangeError("the game has begun; ask a plan for its chances");
  return withinBudget(budget, (meter) => {
    const values = typeof policy === "string" ? undefined : valuesOf(policy);
    const decider = values ? planDecider(values) : policyDecider(policy as Policy);
    const flow = new StoryFlow(story.scenes, values?.ahead ?? lookaheadOf(start), decider, meter);
    const chances = story.heroes.map((_, index) => {
      if (values) return chanceAfter(values, start, { type: "hero", index });
      const before = winOf(story, flow.scenes);
      flow.run(withHero(start, index));
      return winOf(story, flow.scenes) - before;
    });
    if (values) flow.run(withHero(start, firstOfTheBest(chances)));
    const { winProbability, endings, scenes } = oddsOf(story, flow.scenes, values ? 1 : chances.length);
    const heroes = story.heroes.map(({ name }, index) => ({
      hero: name,
      winProbability: Math.min(1, chances[index] as number),
    }));
    const method = typeof policy !== "string" && policy.raisesSteadily ? "lower-bound" : "exact";
    return { odds: { method, winProbability, heroes, endings, scenes } };
  });
}

/** What best play thinks of the scenes' choices, for every hero who comes to them by steady play or by best play. */
export function judgeChoices(
  start: StoryGame,
  plan: StoryPlan,
  budget: Partial<Budget> = {},
): Solved<{ verdicts: Verdict[] }> {
  return withinBudget(budget, (meter) => {
    const values = valuesOf(plan);
    const verdicts = new Map<string, Verdict>();
    for (const decider of [policyDecider("steady"), planDecider(values)]) {
      const flow = new StoryFlow(start.story.scenes, values.ahead, judging(decider, values, verdicts), meter);
      for (const index of start.story.heroes.keys()) flow.run(withHero(start, index));
    }
    return { verdicts: [...verdicts.values()].sort((a, b) => a.scene - b.scene || a.option - b.option) };
  });
}
