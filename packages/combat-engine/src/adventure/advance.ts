import { type Dice, rollTotal } from "../rules/dice.ts";
import { fightBattle } from "./battle.ts";
import { faceChallenge } from "./challenge.ts";
import { applyChoice, type Choice, isLegal } from "./choices.ts";
import type { EventSink, GameEvent } from "./events.ts";
import { cloneGame, type Game, type Running } from "./game.ts";
import { hitDiceThrow, levelUp } from "./progress.ts";

/** Does a choice and rolls on to the next decision, changing `game` in place. An illegal choice throws. */
export function advance(game: Game, choice: Choice, dice: Dice, emit?: EventSink): void {
  if (!isLegal(game, choice))
    throw new RangeError(`${JSON.stringify(choice)} is not a choice in phase "${game.phase}"`);
  advanceLegally(game, choice, dice, emit);
}

/** `advance`, for a choice that is known to be legal. */
export function advanceLegally(running: Running, choice: Choice, dice: Dice, emit?: EventSink): void {
  applyChoice(running, choice, emit);
  for (;;) {
    if (running.phase === "battle") fightBattle(running, dice, emit);
    else if (running.phase === "challenge") faceChallenge(running, dice, emit);
    else if (running.phase === "levelUp") levelUp(running, rollTotal(hitDiceThrow(running.hero), dice), emit);
    else return;
  }
}

/** `advance` on a copy: gives the next game and what happened, and leaves `game` as it was. */
export function play(game: Game, choice: Choice, dice: Dice): { game: Game; events: GameEvent[] } {
  const next = cloneGame(game);
  const events: GameEvent[] = [];
  advance(next, choice, dice, (event) => events.push(event));
  return { game: next, events };
}
