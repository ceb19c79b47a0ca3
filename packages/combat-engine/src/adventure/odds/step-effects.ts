// What each step does to health. Effects are kept between solves, so a solve after a small edit is quick.

import type { Meter } from "@pelikone/game-solver";
import { skillKey } from "../../battle-odds/attack-chances.ts";
import { NEGLIGIBLE } from "../../battle-odds/distribution.ts";
import { matchupOf } from "../../battle-odds/duel.ts";
import { fighterOf } from "../../rules/attack.ts";
import { ATTACK_TABLE } from "../../rules/attack-table.ts";
import { restedHp } from "../../rules/hero.ts";
import { challengeChance } from "../challenge.ts";
import type { Choice } from "../choices.ts";
import { currentEncounter, type Running } from "../game.ts";
import { hitDiceThrow } from "../progress.ts";
import { type BattleDamage, battleDamage } from "./battle-damage.ts";
import { challenge, growth, type HealthEffect, harm, healing, UNHARMED } from "./effects.ts";
import type { HealthRange } from "./health-table.ts";

export type BattleEffect = HealthEffect & { damage: BattleDamage; limit: number };

const MATCHUP_STEPS = 1e5;
/** Limits are rounded up to this, so that heroes of nearly equal health share a distribution. */
const LIMIT_STEP = 16;
const MOST_KEPT = 4000;

const effects = new Map<string, HealthEffect>();

function keep(key: string, effect: HealthEffect): HealthEffect {
  if (effects.size >= MOST_KEPT) effects.clear();
  effects.set(key, effect);
  return effect;
}

function chosen({ hero: { coruba } }: Running, choice: Choice): HealthEffect {
  switch (choice.type) {
    case "rest":
      // With a maximum of 0, hit points are the wound's negative.
      return (
        effects.get(`rest ${coruba}`) ??
        keep(
          `rest ${coruba}`,
          healing((wound) => 0 - restedHp(0 - wound, 0, coruba)),
        )
      );
    case "go":
    case "buy":
    case "take":
    case "leave":
    case "raise":
      return UNHARMED;
  }
}

function battle(game: Running, box: HealthRange, meter: Meter): HealthEffect {
  const { opponent } = currentEncounter(game);
  const [own, foe] = [fighterOf(game.hero, game.hero.weapon.type), fighterOf(opponent, opponent.weapon.type)];
  const key = `battle ${skillKey(own)} ${skillKey(foe)} ${foe.hp}`;
  const limit = Math.ceil((box.highMax - box.lowWound) / LIMIT_STEP) * LIMIT_STEP;
  const known = effects.get(key) as BattleEffect | undefined;
  if (known && known.limit >= limit) return known;
  meter.spend(MATCHUP_STEPS);
  const damage = battleDamage(matchupOf(ATTACK_TABLE, own, foe), foe.hp, limit, meter);
  meter.hold(3 * damage.won.byteLength);
  const effect: BattleEffect = {
    ...harm(damage.won),
    damage,
    limit: damage.isComplete ? Number.POSITIVE_INFINITY : limit,
  };
  return keep(key, effect);
}

function test(game: Running): HealthEffect | undefined {
  const faced = currentEncounter(game).challenge;
  const [chance, { damage }] = [challengeChance(game.hero, faced, game.rules), faced];
  if (chance === 0) return undefined;
  if (chance === 1 || damage === 0) return UNHARMED;
  const failures = Math.ceil(Math.log(NEGLIGIBLE) / Math.log(1 - chance));
  const key = `challenge ${chance} ${damage}`;
  return effects.get(key) ?? keep(key, challenge(chance, damage, failures * damage));
}

/** undefined if no hero survives the step. */
export function effectOf(
  game: Running,
  choice: Choice | undefined,
  box: HealthRange,
  meter: Meter,
): HealthEffect | undefined {
  if (choice) return chosen(game, choice);
  if (game.phase === "battle") return battle(game, box, meter);
  if (game.phase === "challenge") return test(game);
  const dice = hitDiceThrow(game.hero);
  const key = `level ${dice.count} ${dice.sides} ${dice.bonus}`;
  return effects.get(key) ?? keep(key, growth(dice));
}
