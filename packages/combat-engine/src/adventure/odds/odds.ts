import type { Causes } from "../../battle-odds/causes.ts";

/** Who comes to one battle or challenge, and what kills them there. The chances are shares of all games. */
export interface Danger {
  reach: number;
  causes: Causes;
  /** The level and the cash with which heroes arrive; null if nobody does. */
  meanLevel: number | null;
  meanCash: number | null;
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

/** How a game ends. The chance of winning and all the deaths sum to 1. */
export interface Odds {
  method: "exact" | "simulation";
  winProbability: number;
  encounters: EncounterOdds[];
}
