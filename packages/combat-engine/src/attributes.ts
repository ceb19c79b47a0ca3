import type { Attribute, Character } from "./adventure.ts";

/** Advancement raises an attribute no higher than this. */
export const MAX_ATTRIBUTE = 28;

/** The highest score that gives each bonus from -4 to +3. */
const BONUS_STEPS = [2, 4, 7, 12, 17, 22, 25, 27];
const BONUS_BY_SCORE = Array.from(
  { length: MAX_ATTRIBUTE },
  (_, score) => BONUS_STEPS.findIndex((highest) => score <= highest) - 4,
);

/** The bonus of an attribute score, from -4 to +4. */
export function attributeBonus(score: number): number {
  return score >= MAX_ATTRIBUTE ? 4 : (BONUS_BY_SCORE[score] as number);
}

/** `character[attribute]`, several times faster. */
export function scoreOf(character: Character, attribute: Attribute): number {
  if (attribute === "hammer") return character.hammer;
  if (attribute === "beef") return character.beef;
  return attribute === "coruba" ? character.coruba : character.brains;
}
