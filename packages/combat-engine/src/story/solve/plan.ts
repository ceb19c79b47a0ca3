import { modifiersOf } from "../../odds/attack-chances.ts";
import { type Budget, type Solved, TIE, unlessOverBudget, withinBudget } from "../../odds/budget.ts";
import { applyChoice, legalChoices } from "../choices.ts";
import {
  type Battle,
  copyGame,
  currentStep,
  type Running,
  type StoryChoice,
  type StoryGame,
} from "../game.ts";
import { attackTableOf } from "../rules.ts";
import type { StepOf } from "../story.ts";
import { BestValues, matchupIn } from "./best-values.ts";
import { chosenMove } from "./moves.ts";

/** A choice, and the chance of winning after it. */
export interface StoryChoiceOdds {
  choice: StoryChoice;
  winProbability: number;
}

/** Best play in one story under one set of rules. It remembers what it has solved, so its answers are instant. */
export interface StoryPlan {
  /** Whether it raises attributes in steady's order. Its chances are then exact for that, and a lower bound for the best. */
  readonly raisesSteadily: boolean;
  /** The chance of winning after each of `storyChoices(game)`. A game that left the plan may cost a new solve. */
  choiceOdds(game: StoryGame): Solved<{ choices: StoryChoiceOdds[] }>;
  /** The plan's choice, the first on a tie. */
  choose(game: StoryGame): Solved<{ choice: StoryChoice }>;
}

export const valuesOfPlans: WeakMap<StoryPlan, BestValues> = new WeakMap();

function inBattle(values: BestValues, game: Running): Record<string, number> {
  const { opponentHp, modifier, heroJammed, opponentJammed } = game.battle as Battle;
  const { duels, heroJam, opponentJam } = matchupIn(game, currentStep(game) as StepOf<"fight">);
  const duel = Math.min(duels.length - 1, (heroJammed ? heroJam : 0) + (opponentJammed ? opponentJam : 0));
  const pending = modifiersOf(attackTableOf(game.rules)).indexOf(modifier);
  return values.battle(game).options(opponentHp, duel, game.hero.potions, game.hero.hp, pending);
}

export function chanceAfter(values: BestValues, game: Running, choice: StoryChoice): number {
  if (game.phase === "battle") return inBattle(values, game)[choice.type] as number;
  const from = copyGame(game);
  if (choice.type === "hero") applyChoice(from, choice);
  const { hp, maxHp, potions } = from.hero;
  const move = choice.type === "hero" ? { game: from, hp: 0, potions: 0 } : chosenMove(from, choice);
  return values.before(move, maxHp + 1).cells[potions * (maxHp + 1) + hp] as number;
}

export function firstOfTheBest(chances: number[]): number {
  return chances.reduce(
    (best, chance, index) => (chance > (chances[best] as number) + TIE ? index : best),
    0,
  );
}

/** Solves every decision that can come up from this game on. */
export function planStory(
  start: StoryGame,
  options: Partial<Budget> & { raisesSteadily?: boolean } = {},
): Solved<{ plan: StoryPlan }> {
  const { raisesSteadily = false } = options;
  return withinBudget(options, (meter) => {
    const values = new BestValues(start, raisesSteadily, meter);
    const weigh = (game: StoryGame, choices: StoryChoice[]): number[] => {
      if (game.story !== start.story) throw new RangeError("the plan is for another story");
      return choices.map((choice) => Math.min(1, chanceAfter(values, game, choice)));
    };
    const weighed = (game: StoryGame): StoryChoice[] =>
      game.phase === "attribute" ? values.choicesAt(game) : legalChoices(game);
    const later = <Answer>(answer: () => Answer): Solved<Answer> => {
      meter.renew();
      return unlessOverBudget(answer);
    };
    weigh(start, weighed(start));
    const plan: StoryPlan = {
      raisesSteadily,
      choiceOdds: (game) =>
        later(() => {
          const choices = legalChoices(game);
          return {
            choices: weigh(game, choices).map((winProbability, at) => ({
              choice: choices[at] as StoryChoice,
              winProbability,
            })),
          };
        }),
      choose: (game) =>
        later(() => {
          const choices = weighed(game);
          if (choices.length === 0) throw new RangeError("the game is over");
          return { choice: choices[firstOfTheBest(weigh(game, choices))] as StoryChoice };
        }),
    };
    valuesOfPlans.set(plan, values);
    return { plan };
  });
}
