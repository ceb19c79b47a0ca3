import type { Multiplier } from "@pelikone/combat-engine/story";
import { allIn, allSteps, hasDice, USUAL_MAX } from "@pelikone/story-model";
import type { StoryFile } from "../../game-file.ts";
import { counted } from "../../words.ts";

const MOST_NAMED = 5;
const MANY_VALUES = 30;

const listed = (names: string[]): string =>
  `${names.slice(0, MOST_NAMED).join(", ")}${names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : ""}`;

/** What makes a story too large to solve, and what would help, a sentence each. `rolled` are its rolled stats. */
export function adviceOn(
  { story, locate }: StoryFile,
  multipliers: readonly Multiplier[],
  rolled: readonly string[],
): string[] {
  const lineOf = ({ readAt }: Multiplier): number | undefined => {
    const step = story.scenes[readAt.scene]?.steps[readAt.step];
    return step && locate(step)?.line;
  };
  const isUnlimited = ({ name }: Multiplier): boolean =>
    story.own.stats.some((stat) => stat.name === name && stat.max === USUAL_MAX && !hasDice(stat.start)) &&
    allIn(allSteps(story), "effects").some(
      (effect) => effect.type === "set" && effect.stat === name && effect.operator === "+=",
    );
  const of = (...kinds: Multiplier["kind"][]): Multiplier[] =>
    multipliers.filter(({ kind }) => kinds.includes(kind));
  const numbers = of("stat", "hero", "initial");
  const items = of("item").map(({ name }) => name);
  const marks = of("visited", "once");
  const causes = [
    numbers.length > 0 &&
      listed(numbers.map((each) => `${each.name} (${each.values} values, read on line ${lineOf(each)})`)),
    items.length > 0 && `${counted(items.length, "item")} (${listed(items)})`,
    marks.length > 0 && `${counted(marks.length, "use")} of once or visited`,
  ].filter(Boolean);
  const wide = of("stat")
    .filter((each) => each.values > MANY_VALUES && isUnlimited(each))
    .map(({ name }) => name);
  return [
    causes.length > 0 && `In sample games, the states are multiplied by ${causes.join("; ")}.`,
    wide.length > 0 && `A low max for ${listed(wide)} would help.`,
    of("hero").some(({ name }) => name === "cash" || name === "xp") &&
      "Rewards and prices in round numbers would help.",
    items.length + marks.length > 3 &&
      "Each item, once and visited doubles them until it is last asked for, so ask soon after giving, or have fewer at a time.",
    rolled.length > 0 &&
      `Every starting roll of ${listed([...rolled])} is a game of its own, so fixing those values would help.`,
  ].filter((sentence) => sentence !== false);
}
