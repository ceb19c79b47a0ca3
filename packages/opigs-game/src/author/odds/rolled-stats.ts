import type { Stat } from "@pelikone/adventure-parser/story";
import { startingValues } from "@pelikone/combat-engine/story";
import { hasDice } from "@pelikone/story-model";
import type { StoryFile } from "../../game-file.ts";
import { newGameOf } from "../../story/start.ts";

export type Spread = { value: number; chance: number }[];

/** The stats whose starting values are still left to the dice. */
export const rolledStats = ({ story, fixed = {} }: StoryFile): Stat[] =>
  story.own.stats.filter(({ name, start }) => !Object.hasOwn(fixed, name) && hasDice(start));

export function spreadOf(file: StoryFile, stat: string): Spread | undefined {
  const solved = startingValues(newGameOf(file), stat);
  return solved.ok ? solved.values : undefined;
}

/** The median; of two, the lower. */
export function middleOf(spread: Spread): number {
  let below = 0;
  for (const { value, chance } of spread) {
    below += chance;
    if (below > 0.5 - 1e-9) return value;
  }
  return spread.at(-1)?.value as number;
}

/** Fixes each rolled stat in turn, but for one that is `kept`. `rolls` is how many starts that stands for. */
export function withRollsFixed(
  file: StoryFile,
  pick: (spread: Spread) => number,
  kept?: string,
): { file: StoryFile; stats: Record<string, number>; rolls: number } {
  const result = { file, stats: {} as Record<string, number>, rolls: 1 };
  for (const { name } of rolledStats(file)) {
    const spread = name === kept ? undefined : spreadOf(result.file, name);
    if (!spread) continue;
    result.stats = { ...result.stats, [name]: pick(spread) };
    result.rolls *= spread.length;
    result.file = { ...file, fixed: { ...file.fixed, ...result.stats } };
  }
  return result;
}

export const statsText = (stats: Readonly<Record<string, number>>): string =>
  Object.entries(stats)
    .map(([name, value]) => `${name} ${value}`)
    .join(", ");
