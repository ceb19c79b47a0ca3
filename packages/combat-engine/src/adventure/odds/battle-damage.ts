// The damage that a hero who cannot run out of hit points takes in a battle of an adventure. A real hero gets that far
// exactly when the damage is less than their hit points, so one distribution serves every starting value.

import type { Meter } from "@pelikone/game-solver";
import { battleFlow } from "../../battle-odds/battle-flow.ts";
import { trimmed } from "../../battle-odds/distribution.ts";
import type { Matchup } from "../../battle-odds/duel.ts";

/** The chance of each ending, by the damage taken before it. */
export interface BattleDamage {
  readonly won: Float64Array;
  readonly killed: Float64Array;
  readonly backfired: Float64Array;
  /** Whether more damage than the limit is negligible, so that it serves every hero. */
  readonly isComplete: boolean;
}

/** Few battles deal more damage than this, so a hero of vast hit points is first tried with these. */
const FIRST_TRY = 1024;

/** It is complete for damage below `limit`. */
export function battleDamage(
  matchup: Matchup,
  opponentHp: number,
  limit: number,
  meter: Meter,
): BattleDamage {
  for (let hp = Math.min(limit, FIRST_TRY); ; hp = Math.min(limit, 4 * hp)) {
    const chances = new Float64Array(hp + 1);
    chances[hp] = 1;
    const ends = battleFlow({ matchup, opponentHp, width: hp + 1, chances }, meter);
    const isComplete = ends.lowestHp > matchup.hardest;
    if (hp < limit && !isComplete) continue;
    const { won, killed, backfired } = ends;
    return {
      isComplete,
      won: trimmed(won.reverse()),
      killed: trimmed(killed.reverse()),
      backfired: trimmed(backfired.reverse()),
    };
  }
}
