import { type Adventure, type Character, type Rules, startGame } from "@pelikone/combat-engine";
import { exactOdds } from "@pelikone/combat-engine/odds";
import type { RandomSource } from "@pelikone/seeded-rng";
import { rollHero, rollSketch } from "./sketch.ts";

export const TOLERANCE = 0.02;
const MOST_HEROES = 30;
const MOST_ROLLS = 200;
const MOST_HALVINGS = 14;
/** Asking for more Hammer than this would make most rolls a waste. */
const MOST_HAMMER_ASKED = 26;

export interface Tuned {
  adventure: Adventure;
  winProbability: number;
}

function heroWith(hammer: number, random: RandomSource): Character {
  for (let rolls = 1; ; rolls++) {
    const hero = rollHero(random);
    if (hero.hammer >= hammer || rolls === MOST_ROLLS) return hero;
  }
}

/** The adventure whose steady win chance came nearest to `target`; undefined if the solver could judge none. */
export function tuneAdventure(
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
