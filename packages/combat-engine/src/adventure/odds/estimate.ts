import { type Interval, wilson, Z_95 } from "../../battle-odds/sampling.ts";
import type { EncounterOdds, Odds } from "./odds.ts";
import type { Tally } from "./simulate.ts";

/** Odds from simulated games, with a 95% interval for each figure. */
export interface EstimatedOdds extends Odds {
  games: number;
  winInterval: Interval;
  encounters: (EncounterOdds & {
    intervals: Record<"reach" | "dieInBattle" | "dieInChallenge", Interval> & { meanHp: Interval | null };
  })[];
}

function meanInterval({ survivors, hpSum, hpSquares }: Tally["encounters"][number]): Interval | null {
  if (survivors < 2) return null;
  const variance =
    Math.max(0, Number(hpSquares * BigInt(survivors) - hpSum * hpSum)) / survivors / (survivors - 1);
  const [mean, margin] = [Number(hpSum) / survivors, Z_95 * Math.sqrt(variance / survivors)];
  return [mean - margin, mean + margin];
}

/** Turns the counts of simulated games into odds. */
export function estimateOdds({ games, wins, encounters }: Tally): EstimatedOdds {
  return {
    method: "simulation",
    winProbability: wins / games,
    winInterval: wilson(wins, games),
    games,
    encounters: encounters.map((counts) => {
      const { battleDeaths, challengeDeaths, survivors, hpSum } = counts;
      const arrivals = battleDeaths + challengeDeaths + survivors;
      return {
        reach: arrivals / games,
        dieInBattle: battleDeaths / games,
        dieInChallenge: challengeDeaths / games,
        meanHp: survivors > 0 ? Number(hpSum) / survivors : null,
        intervals: {
          reach: wilson(arrivals, games),
          dieInBattle: wilson(battleDeaths, games),
          dieInChallenge: wilson(challengeDeaths, games),
          meanHp: meanInterval(counts),
        },
      };
    }),
  };
}
