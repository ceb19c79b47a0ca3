import { attackRoll, attackRow, type Fighter, fighterOf, strike } from "../rules/attack.ts";
import { ATTACK_DIE, ATTACK_TABLE, type AttackResult, type AttackRow } from "../rules/attack-table.ts";
import { type Dice, rollTotal } from "../rules/dice.ts";
import type { EventSink, GameEvent } from "./events.ts";
import { currentEncounter, type Running } from "./game.ts";
import { winBattle } from "./progress.ts";

function attackEvent(
  game: Running,
  byHero: boolean,
  roll: number,
  { result, effect }: AttackRow<AttackResult>,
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
    result,
    damage: effect.type === "wound" ? { natural, weapon: effect.victim === "attacker" ? 0 : added } : null,
  };
}

export function fightBattle(game: Running, dice: Dice, emit?: EventSink): void {
  const { encounter } = game;
  const foe = currentEncounter(game).opponent;
  const hero = fighterOf(game.hero, game.hero.weapon.type);
  const opponent = fighterOf(foe, foe.weapon.type);
  emit?.({ type: "battleBegan", encounter });
  for (let byHero = true, over = false; !over; byHero = !byHero) {
    const attacker: Fighter = byHero ? hero : opponent;
    const added = attacker.weaponDamage;
    const roll = attackRoll(attacker, dice.roll(ATTACK_DIE));
    const row = attackRow(ATTACK_TABLE, roll);
    const { effect } = row;
    const thrown = effect.type === "wound" ? rollTotal(effect.dice, dice) : 0;
    const natural = strike(attacker, byHero ? opponent : hero, effect, thrown);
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
