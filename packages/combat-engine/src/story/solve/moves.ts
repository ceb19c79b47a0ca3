// The real rules, taken by a hero whose hit points and potions are unknown. What a move does to those two is a Shift.
import { restedHp } from "../../choices.ts";
import { applyChoice } from "../choices.ts";
import { copyGame, type Running, type StoryChoice } from "../game.ts";
import { enter, type PlainStep, potionsAfter, reward, takePlainStep } from "../progress.ts";
import type { StepOf } from "../story.ts";

/** What is added to hit points, up to their new maximum, and to potions, up to theirs. */
export interface Shift {
  readonly hp: number;
  readonly potions: number;
}

export interface Move extends Shift {
  readonly game: Running;
}

function move(before: Running, hp: number, potions: number, change: (game: Running) => void): Move {
  const game = copyGame(before);
  // Whether a hero lives is for the tables to say, so this one survives anything.
  game.hero.hp = 1 - Math.min(0, hp);
  change(game);
  // A level raises hit points and their maximum alike.
  return { game, hp: hp + game.hero.maxHp - before.hero.maxHp, potions };
}

function shiftOf(step: PlainStep, { hero }: Running): [hp: number, potions: number] {
  switch (step.type) {
    case "gain":
      return [step.hp, step.potions];
    case "damage":
      return [-step.amount, 0];
    case "camp":
      return [hero.coruba, 0];
    case "prose":
    case "if":
    case "goto":
    case "choices":
    case "win":
    case "lose":
      return [0, 0];
  }
}

export function plainMove(before: Running, step: PlainStep): Move {
  const [hp, potions] = shiftOf(step, before);
  return move(before, hp, potions, (game) => takePlainStep(game, step));
}

/** Any choice but that of a hero, and those of a battle. */
export function chosenMove(before: Running, choice: StoryChoice): Move {
  const apply = (game: Running): void => applyChoice(game, choice);
  switch (choice.type) {
    case "drink":
      return move(before, before.rules.potionHeal, -1, apply);
    case "buyPotion":
      return move(before, 0, 1, apply);
    case "choose":
    case "go":
    case "buy":
    case "raise":
      return move(before, 0, 0, apply);
    case "hero":
    case "attack":
    case "flee":
      throw new RangeError(`${choice.type} is not a move on a table`);
  }
}

export const rewardedMove = (before: Running, step: StepOf<"fight" | "challenge">): Move =>
  move(before, 0, 0, (game) => reward(game, step));

export const enteringMove = (before: Running, scene: number): Move =>
  move(before, 0, 0, (game) => enter(game, scene));

export const passingMove = (before: Running): Move => move(before, 0, 0, (game) => game.step++);

/** Calls `visit` with each living cell of a table of this `width`, and the cell of the next table that it moves to. */
export function eachShifted(
  { game, hp, potions }: Move,
  rows: number,
  width: number,
  visit: (from: number, to: number) => void,
): void {
  const { maxHp } = game.hero;
  for (let held = Math.max(0, -potions); held < rows; held++) {
    const after =
      potions < 0 ? held + potions : Math.min(rows - 1, potionsAfter(held, potions, game.rules.maxPotions));
    for (let points = Math.max(1, 1 - hp); points < width; points++)
      visit(
        held * width + points,
        after * (maxHp + 1) + (hp < 0 ? points + hp : restedHp(points, maxHp, hp)),
      );
  }
}
