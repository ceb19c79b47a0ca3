// What follows a won battle, a passed challenge and a new level. Play and the solver both take these steps.

import { ATTRIBUTES, attributeBonus } from "../rules/attributes.ts";
import { type Throw, throwOf } from "../rules/dice.ts";
import { canRaise, isLevelDue } from "../rules/hero.ts";
import { isBetter } from "../rules/weapons.ts";
import type { Character } from "./adventure.ts";
import type { EventSink } from "./events.ts";
import { currentEncounter, makeCamp, type Running } from "./game.ts";

/** Goes to a level that is due, or else to the next part of the adventure. */
export function moveOn(game: Running): void {
  if (isLevelDue(game.hero, game.rules.xpPerLevel)) {
    game.phase = "levelUp";
  } else if (game.stage === "battle") {
    game.phase = "challenge";
    game.stage = "challenge";
  } else {
    makeCamp(game, game.encounter + 1);
  }
}

export function winBattle(game: Running, emit?: EventSink): void {
  const { xp, cash, weapon } = currentEncounter(game).opponent;
  game.hero.xp += xp;
  game.hero.cash += cash;
  emit?.({ type: "rewarded", encounter: game.encounter, xp, cash });
  if (isBetter(weapon.type, game.hero.weapon.type)) game.phase = "loot";
  else moveOn(game);
}

export function passChallenge(game: Running): void {
  const { xp, cash } = currentEncounter(game).challenge;
  game.hero.xp += xp;
  game.hero.cash += cash;
  moveOn(game);
}

export function hitDiceThrow(hero: Character): Throw {
  return throwOf(hero.hitDice.count, hero.hitDice.sides, attributeBonus(hero.coruba), 1);
}

export function levelUp(game: Running, gain: number, emit?: EventSink): void {
  const { hero } = game;
  hero.level++;
  hero.hp += gain;
  hero.maxHp += gain;
  emit?.({
    type: "advanced",
    encounter: game.encounter,
    level: hero.level,
    gain,
    hp: hero.hp,
    maxHp: hero.maxHp,
  });
  if (ATTRIBUTES.some((attribute) => canRaise(hero, attribute))) game.phase = "attribute";
  else moveOn(game);
}
