import {
  ATTACK_THROW,
  type AttackRow,
  attackRoll,
  attackRow,
  type Fighter,
  fighterOf,
  strike,
} from "./attack.ts";
import { type Dice, rollPlain } from "./dice.ts";
import type { EventSink, GameEvent } from "./events.ts";
import { currentEncounter, type Running } from "./game.ts";
import { winBattle } from "./progress.ts";

function attackEvent(
  game: Running,
  byHero: boolean,
  roll: number,
  row: AttackRow,
  natural: number,
  added: number,
): GameEvent {
  const { weapon } = byHero ? game.hero : currentEncounter(game).opponent;
  return {
    type: "attacked",
    encounter: game.encounter,
    attacker: byHero ? "hero" : "opponent",
    weapon: added > 0 ? weapon : null,
    roll,
    result: row.result,
    damage: row.damage.count > 0 ? { natural, weapon: row.result === "selfHit" ? 0 : added } : null,
  };
}

export function fightBattle(game: Running, dice: Dice, emit?: EventSink): void {
  const { encounter } = game;
  const hero = fighterOf(game.hero);
  const opponent = fighterOf(currentEncounter(game).opponent);
  emit?.({ type: "battleBegan", encounter });
  for (let byHero = true, over = false; !over; byHero = !byHero) {
    const attacker: Fighter = byHero ? hero : opponent;
    const added = attacker.weaponDamage;
    const roll = attackRoll(attacker, dice.roll(ATTACK_THROW.sides));
    const row = attackRow(roll);
    const natural = strike(attacker, byHero ? opponent : hero, row, rollPlain(row.damage, dice));
    over = hero.hp <= 0 || opponent.hp <= 0;
    if (!emit) continue;
    emit(attackEvent(game, byHero, roll, row, natural, added));
    if (over || !byHero)
      emit({ type: "roundEnded", encounter, hp: hero.hp, maxHp: game.hero.maxHp, opponentHp: opponent.hp });
  }
  game.hero.hp = hero.hp;
  emit?.({ type: "battleEnded", encounter, winner: hero.hp > 0 ? "hero" : "opponent" });
  if (hero.hp > 0) winBattle(game, emit);
  else game.phase = "lost";
}
