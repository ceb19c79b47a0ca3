/** The four attributes, in the order of the file and the menu. */
export const ATTRIBUTES = ["beef", "brains", "hammer", "coruba"] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

/** Advancement raises an attribute no higher than this. */
export const MAX_ATTRIBUTE = 28;

/** The highest score that gives each bonus from -4 to +3. */
const BONUS_STEPS = [2, 4, 7, 12, 17, 22, 25, 27];
const BONUS_BY_SCORE = Array.from(
  { length: MAX_ATTRIBUTE + 1 },
  (_, score) => BONUS_STEPS.filter((highest) => score > highest).length - 4,
);

/** The bonus of an attribute score, from -4 to +4. A score that is not a whole number from 0 throws. */
export function attributeBonus(score: number): number {
  return (typeof score === "number" ? BONUS_BY_SCORE[score] : undefined) ?? bonusPastTable(score);
}

function bonusPastTable(score: number): number {
  if (Number.isInteger(score) && score > MAX_ATTRIBUTE) return attributeBonus(MAX_ATTRIBUTE);
  throw new RangeError(`a score is a whole number from 0, not ${String(score)}`);
}

/** The lowest score whose bonus is one higher than this score's; undefined at +4. */
export function nextBonusScore(score: number): number | undefined {
  const highest = BONUS_STEPS[attributeBonus(score) + 4];
  return highest === undefined ? undefined : highest + 1;
}

/** `character[attribute]`, several times faster. An unknown attribute throws. */
export function scoreOf(character: Record<Attribute, number>, attribute: Attribute): number {
  switch (attribute) {
    case "beef":
      return character.beef;
    case "brains":
      return character.brains;
    case "hammer":
      return character.hammer;
    case "coruba":
      return character.coruba;
    default:
      throw new RangeError(`unknown attribute ${JSON.stringify(attribute satisfies never)}`);
  }
}
