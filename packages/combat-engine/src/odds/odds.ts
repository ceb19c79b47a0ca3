/** Chances of dying, by the cause. */
export interface Causes {
  /** The opponent's Instant Kill, and the hero's own Critical Backfire. */
  instantKill: number;
  backfire: number;
  /** Running out of hit points, anywhere but in a challenge. */
  wounds: number;
  challenge: number;
}

/** Who comes to one battle or challenge, and what kills them there. The chances are shares of all games. */
export interface Danger {
  reach: number;
  causes: Causes;
  /** The level and the cash with which heroes arrive; null if nobody does. */
  meanLevel: number | null;
  meanCash: number | null;
}

export function noCauses(): Causes {
  return { instantKill: 0, backfire: 0, wounds: 0, challenge: 0 };
}

/** One encounter's share of the outcomes. The chances are unconditional. */
export interface EncounterOdds {
  reach: number;
  dieInBattle: number;
  /** An impassable challenge counts here. */
  dieInChallenge: number;
  /** The hit points of those who leave it alive, after any advancement; null if nobody does. */
  meanHp: number | null;
}

/** The chance of something that can happen. However small, it is not 0. */
export function possible(chance: number): number {
  return Math.max(Number.MIN_VALUE, Math.min(1, chance));
}

/** The chance of something that can also fail to happen. However large, it is not 1. */
export function uncertain(chance: number): number {
  return Math.min(1 - Number.EPSILON / 2, chance);
}

/** How a game ends. The chance of winning and all the deaths sum to 1. */
export interface Odds {
  method: "exact" | "simulation";
  winProbability: number;
  encounters: EncounterOdds[];
}
