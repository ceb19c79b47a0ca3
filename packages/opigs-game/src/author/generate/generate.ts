import { formatAdventure } from "@pelikone/adventure-parser";
import {
  type Adventure,
  type Character,
  DEFAULT_RULES,
  type Rules,
  startGame,
} from "@pelikone/combat-engine";
import { exactOdds } from "@pelikone/combat-engine/odds";
import { type RandomSource, SeedRandom } from "@pelikone/seeded-rng";
import { readSettings } from "../../game-file.ts";
import { type Failure, failure } from "../../json.ts";
import { rollNamedHero, rollSketch } from "./sketch.ts";

/** The most encounters in a generated adventure. */
export const MAX_GENERATED = 1000;
const TOLERANCE = 0.02;
const MOST_HEROES = 30;
const MOST_ROLLS = 200;
const MOST_HALVINGS = 14;
/** Asking for more Hammer than this would make most rolls a waste. */
const MOST_HAMMER_ASKED = 26;

interface Tuned {
  adventure: Adventure;
  winProbability: number;
}

function heroWith(hammer: number, random: RandomSource): Character {
  for (let rolls = 1; ; rolls++) {
    const hero = rollNamedHero(random);
    if (hero.hammer >= hammer || rolls === MOST_ROLLS) return hero;
  }
}

/** The adventure whose steady win chance came nearest to `target`; undefined if the solver could judge none. */
function nearestAdventure(
  count: number,
  target: number,
  rules: Rules,
  random: RandomSource,
): Tuned | undefined {
  let nearest: Tuned | undefined;
  const miss = (): number => Math.abs((nearest?.winProbability ?? Number.POSITIVE_INFINITY) - target);
  const solve = (adventure: Adventure): Tuned | undefined => {
    const solved = exactOdds(startGame(adventure, rules), "steady");
    return solved.ok ? { adventure, winProbability: solved.odds.winProbability } : undefined;
  };
  const consider = (tuned: Tuned | undefined): void => {
    if (tuned && Math.abs(tuned.winProbability - target) < miss()) nearest = tuned;
  };

  let leastHammer = 0;
  for (let heroes = 0; heroes < MOST_HEROES && miss() > TOLERANCE; heroes++) {
    const hero = heroWith(leastHammer, random);
    const sketch = rollSketch(hero, count, rules, random);
    const easiest = solve(sketch(0));
    if (!easiest) break;
    // At first, ask for room to spare: a hero who only just manages would meet nothing but the feeblest.
    const choosy = heroes < MOST_HEROES / 2;
    const fallsShort = easiest.winProbability < target + (choosy ? (1 - target) / 4 : 0) - TOLERANCE;
    if (!(choosy && fallsShort)) consider(easiest);
    if (fallsShort) {
      leastHammer = Math.min(MOST_HAMMER_ASKED, hero.hammer + 1);
      continue;
    }
    for (
      let [easy, hard, halvings] = [0, 1, 0];
      halvings < MOST_HALVINGS && miss() > TOLERANCE / 2;
      halvings++
    ) {
      const middle = (easy + hard) / 2;
      const tuned = solve(sketch(middle));
      consider(tuned);
      // What is too heavy to solve counts as too hard: feebler opponents cost less.
      if (tuned && tuned.winProbability > target) easy = middle;
      else hard = middle;
    }
  }
  return nearest;
}

/** What to generate. `rules` is the JSON of the settings. */
export interface Wish {
  encounters: number;
  winRate: number;
  seed: bigint | number;
  rules?: Uint8Array | string | undefined;
}

/** Writes an adventure whose chance under steady play is within 0.02 of the rate or, if it is not `reached`, the nearest. */
export function generateAdventure({
  encounters,
  winRate,
  seed,
  rules = "{}",
}: Wish): { ok: true; text: string; winProbability: number; reached: boolean } | Failure {
  if (
    !Number.isInteger(encounters) ||
    encounters < 0 ||
    encounters > MAX_GENERATED ||
    !(winRate >= 0 && winRate <= 1)
  )
    throw new RangeError(`give 0 to ${MAX_GENERATED} encounters, and a win rate from 0 to 1`);
  const read = readSettings("adventure", rules);
  if (!read.ok) return read;
  const found = nearestAdventure(
    encounters,
    winRate,
    { ...DEFAULT_RULES, ...read.settings },
    new SeedRandom(seed),
  );
  if (!found)
    return failure(
      "too-large",
      "an adventure of this size is past the solver's budget; ask for fewer encounters",
    );
  const { adventure, winProbability } = found;
  return {
    ok: true,
    text: formatAdventure(adventure),
    winProbability,
    reached: Math.abs(winProbability - winRate) <= TOLERANCE,
  };
}
