// The words for a roll: what fell, what was needed, and what came of it.
import type { Comparison, OwnHappening, RollSide, Story } from "@pelikone/combat-engine/story";
import { localNames, operate } from "@pelikone/story-model";
import type { Line } from "../words.ts";
import { numberName } from "./sheets.ts";
import { wordingOf } from "./wording/index.ts";

/** More dice than this are told as their sum. */
const MOST_DICE = 8;
export const OPPOSITES: Record<Comparison, Comparison> = {
  "=": "!=",
  "!=": "=",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

const rolledIn = ({ dice }: RollSide): number => dice.reduce((sum, { face }) => sum + face, 0);
const hasName = ({ stats }: RollSide): boolean => stats.some(({ name }) => name !== "");

/** As in "3 + 4 + Skill 8 − 1". */
function sumText(side: RollSide, story: Story): string {
  const faces = side.dice.length > MOST_DICE ? [rolledIn(side)] : side.dice.map(({ face }) => face);
  const terms = [...faces.map((value) => ({ name: "", value })), ...side.stats];
  const signOf = (value: number, index: number): string =>
    index > 0 ? (value < 0 ? " − " : " + ") : value < 0 ? "−" : "";
  return terms
    .map(
      ({ name, value }, index) =>
        `${signOf(value, index)}${name && `${numberName(story, name)} `}${Math.abs(value)}`,
    )
    .join("");
}

/** Where the parts do not simply add up, an arrow leads to the total. */
function sideText(side: RollSide, story: Story): string {
  const { dice, stats, total } = side;
  const sum = sumText(side, story);
  if (total === null || sum === "") return sum || `${total ?? ""}`;
  if (total !== stats.reduce((all, { value }) => all + value, rolledIn(side))) return `${sum} → ${total}`;
  return (dice.length > MOST_DICE ? 1 : dice.length) + stats.length > 1 ? `${sum} = ${total}` : sum;
}

/**
 * Rolling under a stat, and rolling up to a number, are tests that succeed or fail. Of any other comparison only the story knows
 * which way is good, so it is just stated.
 */
function verdictOn(
  roll: RollSide,
  against: RollSide,
  comparison: Comparison,
  story: Story,
): Pick<Line, "text" | "tone"> {
  const words = wordingOf(story).narration;
  const bound = against.total as number;
  const isMet = operate(comparison, roll.total as number, bound) === 1;
  const sum = hasName(against) || against.stats.length > 1 ? ` (${sumText(against, story)})` : "";
  const isUnder = comparison[0] === "<" && hasName(against) && !hasName(roll);
  const isReaders = against.stats.some(({ name }) => name !== "" && !localNames(story).includes(name));
  const isOver = comparison[0] === ">" && (hasName(roll) || !isReaders);
  if (!isUnder && !isOver)
    return {
      text: words.compared(isMet ? comparison : OPPOSITES[comparison], `${bound}${sum}`),
      tone: "mild",
    };
  const step = comparison === "<" ? -1 : Number(comparison === ">");
  const reason =
    sum && step !== 0 ? sum.replace("(", `(${wordingOf(story).menu.operators[comparison]} `) : sum;
  return {
    text: words.needed(isUnder ? "<=" : ">=", bound + step, reason, isMet),
    tone: isMet ? "good" : "bad",
  };
}

export function rollLine(
  { roll, against, comparison }: Extract<OwnHappening, { type: "threw" }>,
  story: Story,
): Line {
  const words = wordingOf(story).narration;
  const dice = [roll, against].flatMap((side) =>
    side?.dice.length && side.dice.length <= MOST_DICE ? [side.dice] : [],
  );
  if (!against || !comparison || against.dice.length > 0)
    return {
      text: words.threw(sideText(roll, story), (against && sideText(against, story)) || undefined),
      tone: "mild",
      dice,
    };
  const verdict = verdictOn(roll, against, comparison, story);
  return { ...verdict, text: `${words.threw(sideText(roll, story), undefined)} ${verdict.text}`, dice };
}
