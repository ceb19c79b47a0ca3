import { attackRoll, attackRow, type Fighter, fighterOf, strike } from "../attack.ts";
import { ATTACK_DIE } from "../attack-table.ts";
import { type Dice, rollTotal } from "../dice.ts";
import { type Battle, currentStep, type Running, type StoryChoice, type Tell } from "./game.ts";
import { enter, reward } from "./progress.ts";
import { attackTableOf } from "./rules.ts";
import type { StepOf } from "./story.ts";

export function beginBattle(game: Running, { hp }: StepOf<"fight">, tell: Tell): void {
  game.phase = "battle";
  game.battle = { opponentHp: hp, modifier: 0, heroJammed: false, opponentJammed: false };
  tell?.({ type: "fightBegan" });
}

/** One round: the hero attacks, unless the turn went to drinking or fleeing, and then the opponent does. */
export function fightRound(game: Running, { type }: StoryChoice, dice: Dice, tell: Tell): void {
  const fight = currentStep(game) as StepOf<"fight">;
  const battle = game.battle as Battle;
  const hero = fighterOf(game.hero, battle.heroJammed ? "none" : game.hero.weapon);
  const opponent = fighterOf(fight, battle.opponentJammed ? "none" : fight.weapon);
  opponent.hp = battle.opponentHp;

  function attack(attacker: Fighter, defender: Fighter): void {
    const roll = dice.roll(ATTACK_DIE);
    const total = attackRoll(attacker, roll);
    const { result, effect } = attackRow(attackTableOf(game.rules), total);
    const [before, armed] = [hero.hp + opponent.hp, attacker.weaponDamage];
    strike(attacker, defender, effect, effect.type === "wound" ? rollTotal(effect.dice, dice) : 0);
    if (attacker.weaponDamage !== armed) battle[attacker === hero ? "heroJammed" : "opponentJammed"] = true;
    game.hero.hp = hero.hp;
    battle.opponentHp = opponent.hp;
    const [side, damage] = [attacker === hero ? "hero" : "opponent", before - hero.hp - opponent.hp] as const;
    tell?.({
      type: "attacked",
      attacker: side,
      roll,
      bonus: total - roll,
      result,
      damage,
      opponentHp: opponent.hp,
    });
  }

  if (type === "flee") tell?.({ type: "fleeing" });
  if (type === "attack") {
    hero.modifier = battle.modifier;
    attack(hero, opponent);
  }
  if (hero.hp > 0 && opponent.hp > 0) attack(opponent, hero);
  battle.modifier = hero.modifier;
  const outcome = hero.hp <= 0 ? "lost" : opponent.hp <= 0 ? "won" : type === "flee" ? "fled" : undefined;
  if (outcome) tell?.({ type: "fightEnded", outcome });
  if (outcome === "lost") game.phase = "lost";
  else if (outcome === "won") reward(game, fight, tell);
  else if (outcome === "fled") enter(game, fight.flee as number, tell);
}
