import { type Dice, rollTotal, throwOf } from "../rules/dice.ts";
import type { Character } from "./adventure.ts";

const HIT_DICE = [
  { count: 1, sides: 20 },
  { count: 2, sides: 12 },
  { count: 3, sides: 10 },
  { count: 4, sides: 8 },
  { count: 5, sides: 6 },
  { count: 6, sides: 4 },
];

/** One of the six kinds of hit dice, from 1d20 to 6d4. */
export function rollHitDice(dice: Dice): Character["hitDice"] {
  return { ...(HIT_DICE[dice.roll(HIT_DICE.length) - 1] as Character["hitDice"]) };
}

/** An unarmed hero of level 1, whose attributes are d20 + d8. `pickName` may use the same dice. */
export function rollHero(dice: Dice, pickName: () => string): Character {
  const score = (): number => dice.roll(20) + dice.roll(8);
  const hitDice = rollHitDice(dice);
  const hp = rollTotal(throwOf(hitDice.count, hitDice.sides), dice);
  return {
    name: pickName(),
    beef: score(),
    brains: score(),
    hammer: score(),
    coruba: score(),
    hp,
    maxHp: hp,
    hitDice,
    level: 1,
    xp: 0,
    cash: 10 * dice.roll(10),
    weapon: { type: "none", description: "Nothing" },
  };
}
