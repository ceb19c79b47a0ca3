import { fighterOf } from "../attack.ts";
import { challengeChance } from "../challenge.ts";
import { type Choice, restedHp } from "../choices.ts";
import { currentEncounter, type Running } from "../game.ts";
import { hitDiceThrow } from "../progress.ts";
import { type BattleChain, battleChain } from "./battle-chain.ts";
import { battleDamage } from "./battle-damage.ts";
import type { Meter } from "./budget.ts";
import { type Distribution, damageBeforeSuccess, totalsCost, totalsOf } from "./distribution.ts";
import { type Effect, growth, harm, healing, UNHARMED } from "./effects.ts";
import type { Box } from "./health-table.ts";

const CHAIN_STEPS = 1e6;
const CHAIN_BYTES = 60_000;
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
  private readonly chains = new Map<string, BattleChain>();
  private readonly effects = new Map<string, Effect | undefined>();
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  /** undefined if no hero in the box survives the step. */
  of(game: Running, choice: Choice | undefined, box: Box): Effect | undefined {
    const { coruba } = game.hero;
    if (choice && choice.type !== "rest") return UNHARMED;
    if (choice)
      return remembered(this.effects, ["rest", coruba], () =>
        healing((hp, maxHp) => restedHp(hp, maxHp, coruba)),
      );
    const limit = Math.ceil((box.highMax - box.lowWound) / LIMIT_STEP) * LIMIT_STEP;
    if (game.phase === "battle") return this.battle(game, limit);
    return game.phase === "challenge" ? this.challenge(game, limit) : this.level(game);
  }

  private battle(game: Running, limit: number): Effect | undefined {
    const { opponent } = currentEncounter(game);
    const pair = [
      { ...fighterOf(game.hero), hp: 0 },
      { ...fighterOf(opponent), hp: 0 },
    ] as const;
    return remembered(this.effects, ["battle", pair, opponent.hp, limit], () => {
      const chain = remembered(this.chains, [pair], () => {
        this.meter.spend(CHAIN_STEPS);
        this.meter.hold(CHAIN_BYTES);
        return battleChain(...pair);
      });
      return harmIfSurvivable(battleDamage(chain, opponent.hp, limit, this.meter));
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
