import { fighterOf } from "../attack.ts";
import { challengeChance } from "../challenge.ts";
import { type Choice, restedHp } from "../choices.ts";
import { currentEncounter, type Running } from "../game.ts";
import { hitDiceThrow } from "../progress.ts";
import { ATTACK_TABLE } from "../attack-table.ts";
import { skillKey } from "./attack-chances.ts";
import { matchupOf } from "./duel.ts";
import { battleDamage } from "./battle-damage.ts";
import type { Meter } from "./budget.ts";
import { type Distribution, damageBeforeSuccess, totalsCost, totalsOf } from "./distribution.ts";
import { type Effect, growth, harm, healing, UNHARMED } from "./effects.ts";
import type { Box } from "./health-table.ts";

const MATCHUP_STEPS = 1e5;
/** Limits are rounded up to this, so that heroes of nearly equal health share a distribution. */
const LIMIT_STEP = 16;

function remembered<Value>(known: Map<string, Value>, key: unknown[], compute: () => Value): Value {
  const text = JSON.stringify(key);
  if (!known.has(text)) known.set(text, compute());
  return known.get(text) as Value;
}

function harmIfSurvivable(damage: Distribution): Effect | undefined {
  return damage.chances.length > 0 ? harm(damage) : undefined;
}

/** Works out what each step does to health, once for all the states that share it. */
export class StepEffects {
  
  private readonly effects = new Map<string, Effect | undefined>();
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  /** undefined if no hero in the box survives the step. */
  of(game: Running, choice: Choice | undefined, box: Box): Effect | undefined {
    if (choice) return this.chosen(game, choice);
    const limit = Math.ceil((box.highMax - box.lowWound) / LIMIT_STEP) * LIMIT_STEP;
    if (game.phase === "battle") return this.battle(game, limit);
    return game.phase === "challenge" ? this.challenge(game, limit) : this.level(game);
  }

  private chosen({ hero: { coruba } }: Running, choice: Choice): Effect | undefined {
    switch (choice.type) {
      case "rest":
        return remembered(this.effects, ["rest", coruba], () => healing((hp, maxHp) => restedHp(hp, maxHp, coruba)));
      case "go":
      case "buy":
      case "take":
      case "leave":
      case "raise":
        return UNHARMED;
    }
  }

  private battle(game: Running, limit: number): Effect | undefined {
    const { opponent } = currentEncounter(game);
    const [own, foe] = [fighterOf(game.hero, game.hero.weapon.type), fighterOf(opponent, opponent.weapon.type)];
    return remembered(this.effects, ["battle", skillKey(own), skillKey(foe), foe.hp, limit], () => {
      this.meter.spend(MATCHUP_STEPS);
      const { won } = battleDamage(matchupOf(ATTACK_TABLE, own, foe), foe.hp, limit, this.meter);
      this.meter.hold(won.byteLength);
      return harm({ first: 0, stride: 1, chances: won });
    });
  }

  private challenge(game: Running, limit: number): Effect | undefined {
    const { challenge } = currentEncounter(game);
    const chance = challengeChance(game.hero, challenge, game.rules);
    return remembered(this.effects, ["challenge", chance, challenge.damage, limit], () => {
      const damage = damageBeforeSuccess(chance, challenge.damage, limit);
      this.meter.hold(damage.chances.byteLength);
      return harmIfSurvivable(damage);
    });
  }

  private level(game: Running): Effect | undefined {
    const description = hitDiceThrow(game.hero);
    return remembered(this.effects, ["level", description], () => {
      this.meter.spend(totalsCost(description));
      return growth(totalsOf(description));
    });
  }
}
