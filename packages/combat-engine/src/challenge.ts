import type { Challenge, Character } from "./adventure.ts";
import { attributeBonus, scoreOf } from "./attributes.ts";
import type { Dice } from "./dice.ts";
import type { EventSink } from "./events.ts";
import { currentEncounter, type Running } from "./game.ts";
import { passChallenge } from "./progress.ts";
import type { Rules } from "./rules.ts";

function bonusFor(hero: Character, challenge: Challenge): number {
  return attributeBonus(scoreOf(hero, challenge.attribute));
}

function overcomes(challenge: Challenge, total: number): boolean {
  return total >= challenge.level;
}

/** The chance that one roll overcomes the challenge; 0 if it is impassable. */
export function challengeChance(hero: Character, challenge: Challenge, rules: Rules): number {
  const bonus = bonusFor(hero, challenge);
  let faces = 0;
  for (let face = 1; face <= rules.challengeDie; face++) if (overcomes(challenge, face + bonus)) faces++;
  return faces / rules.challengeDie;
}

export function faceChallenge(game: Running, dice: Dice, emit?: EventSink): void {
  const { hero, encounter } = game;
  const { challenge } = currentEncounter(game);
  const { challengeDie } = game.rules;
  const bonus = bonusFor(hero, challenge);
  emit?.({ type: "challengeBegan", encounter });
  game.phase = "lost";
  if (!overcomes(challenge, challengeDie + bonus)) {
    emit?.({ type: "challengeImpassable", encounter, bestTotal: challengeDie + bonus });
    return;
  }
  while (hero.hp > 0) {
    const roll = dice.roll(challengeDie);
    const overcome = overcomes(challenge, roll + bonus);
    if (!overcome) hero.hp -= challenge.damage;
    emit?.({ type: "challengeRolled", encounter, roll, bonus, overcome, hp: hero.hp, maxHp: hero.maxHp });
    if (overcome) break;
  }
  if (hero.hp > 0) passChallenge(game);
}
