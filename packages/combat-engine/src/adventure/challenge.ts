import { type Attribute, attributeBonus, scoreOf } from "../rules/attributes.ts";
import type { Dice } from "../rules/dice.ts";
import { overcomes } from "../rules/hero.ts";
import type { Challenge, Character } from "./adventure.ts";
import type { EventSink } from "./events.ts";
import { currentEncounter, type Running } from "./game.ts";
import { passChallenge } from "./progress.ts";
import type { Rules } from "./settings.ts";

type Scores = Record<Attribute, number>;
type Test = Pick<Challenge, "attribute" | "level">;

function bonusFor(hero: Scores, test: Test): number {
  return attributeBonus(scoreOf(hero, test.attribute));
}

function rollChance(hero: Scores, test: Test, die: number): number {
  const bonus = bonusFor(hero, test);
  let faces = 0;
  for (let face = 1; face <= die; face++) if (overcomes(test, face + bonus)) faces++;
  return faces / die;
}

/** The chance that one roll overcomes the challenge; 0 if it is impassable. */
export function challengeChance(hero: Character, challenge: Challenge, rules: Rules): number {
  return rollChance(hero, challenge, rules.challengeDie);
}

function rollTeller(
  { encounter, hero }: Running,
  bonus: number,
  emit: EventSink,
): (roll: number, overcome: boolean) => void {
  return (roll, overcome) =>
    emit({ type: "challengeRolled", encounter, roll, bonus, overcome, hp: hero.hp, maxHp: hero.maxHp });
}

/** Rolls until the challenge is overcome or the hero is dead. It must be passable. */
function rollChallenge(
  hero: Scores & { hp: number },
  challenge: Test & { damage: number },
  die: number,
  dice: Dice,
  rolled?: (roll: number, overcome: boolean) => void,
): void {
  const bonus = bonusFor(hero, challenge);
  for (let overcome = false; !overcome && hero.hp > 0; ) {
    const roll = dice.roll(die);
    overcome = overcomes(challenge, roll + bonus);
    if (!overcome) hero.hp -= challenge.damage;
    rolled?.(roll, overcome);
  }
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
  rollChallenge(hero, challenge, challengeDie, dice, emit && rollTeller(game, bonus, emit));
  if (hero.hp > 0) passChallenge(game);
}
