import type { EncounterOdds, Odds } from "./odds.ts";
import type { Tally } from "./simulate.ts";

export type Interval = [low: number, high: number];

/** Odds from simulated games, with a 95% interval for each figure. */
export interface EstimatedOdds extends Odds {
  games: number;
  winInterval: Interval;
  encounters: (EncounterOdds & {
    intervals: Record<"reach" | "dieInBattle" | "dieInChallenge", Interval> & { meanHp: Interval | null };
  })[];
}

const Z_95 = 1.959963984540054;

/** Wilson's score interval, which stays honest for counts near none or all. */
export function wilson(count: number, games: number): Interval {
  const zz = Z_95 * Z_95;
  const centre = (count + zz / 2) / (games + zz);
  const margin = (Z_95 * Math.sqrt((count * (games - count)) / games + zz / 4)) / (games + zz);
  return [count === 0 ? 0 : centre - margin, count === games ? 1 : centre + margin];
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
