import { bonusFor, overcomes, rollChallenge } from "../challenge.ts";
import { isSameChoice } from "../choices.ts";
import type { Dice } from "../dice.ts";
import { beginBattle, fightRound } from "./battle.ts";
import { applyChoice, legalChoices } from "./choices.ts";
import {
  currentStep,
  type Running,
  type StoryChoice,
  type StoryEvent,
  type StoryGame,
  type Tell,
} from "./game.ts";
import { enter, reward, takePlainStep } from "./progress.ts";
import type { StepOf } from "./story.ts";

function faceChallenge(game: Running, challenge: StepOf<"challenge">, dice: Dice, tell: Tell): void {
  const { hero, rules } = game;
  const bonus = bonusFor(hero, challenge);
  tell?.({ type: "challengeBegan" });
  game.phase = "lost";
  if (!overcomes(challenge, rules.challengeDie + bonus)) {
    tell?.({ type: "impassable", bestTotal: rules.challengeDie + bonus });
    return;
  }
  rollChallenge(hero, challenge, rules.challengeDie, dice, (roll, overcome) =>
    tell?.({ type: "rolled", roll, bonus, overcome }),
  );
  if (hero.hp > 0) reward(game, challenge, tell);
}

function takeStep(game: Running, dice: Dice, tell: Tell): void {
  const step = currentStep(game);
  if (step.type === "fight") beginBattle(game, step, tell);
  else if (step.type === "challenge") faceChallenge(game, step, dice, tell);
  else if (step.type !== "test") takePlainStep(game, step, tell);
  else {
    const [roll, bonus] = [dice.roll(game.rules.challengeDie), bonusFor(game.hero, step)];
    const overcome = overcomes(step, roll + bonus);
    tell?.({ type: "rolled", roll, bonus, overcome });
    if (overcome) enter(game, step.to, tell);
    else game.step++;
  }
}

/** `advanceStory`, for a choice that is known to be legal. */
export function advanceLegally(game: Running, first: StoryChoice, dice: Dice, tell: Tell): void {
  for (let choices = [first]; choices.length === 1; choices = legalChoices(game)) {
    const choice = choices[0] as StoryChoice;
    const inBattle = game.phase === "battle";
    applyChoice(game, choice, tell);
    if (inBattle) fightRound(game, choice, dice, tell);
    while (game.phase === "step") takeStep(game, dice, tell);
    if (game.phase === "choice") return;
  }
}

/**
 * Does a choice and plays on to the next decision, changing `game` in place. A decision with one option is not
 * stopped at, unless it is a scene's list of choices. An illegal choice throws.
 */
export function advanceStory(
  game: StoryGame,
  choice: StoryChoice,
  dice: Dice,
  emit?: (event: StoryEvent) => void,
): void {
  if (!legalChoices(game).some((legal) => isSameChoice(legal, choice)))
    throw new RangeError(`${JSON.stringify(choice)} is not a choice in phase "${game.phase}"`);
  const tell: Tell =
    emit &&
    ((happening) =>
      emit({ ...happening, scene: game.scene, step: game.step, hp: game.hero.hp, maxHp: game.hero.maxHp }));
  advanceLegally(game, choice, dice, tell);
}
