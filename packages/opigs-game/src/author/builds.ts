// Which build is best: for each `@choose`, the chance of winning with each set of its items.
import type { StepOf } from "@pelikone/story-model";
import type { Listener, PolicyName } from "../best-play.ts";
import type { StoryFile } from "../game-file.ts";
import { buildsOf, withStats } from "../story/start.ts";
import { solvedSeparately } from "./odds/separately.ts";

/** The chance of winning with these items among those chosen. */
export interface BuildChance {
  items: string[];
  winProbability: number;
  /** How that was found, if it is not exact. */
  method?: "lower-bound" | "simulation";
}

/** The strongest comes first. Where the sets are many, it has each item alone, and the set of the strongest of those. */
export interface Builds {
  line: number;
  quantity: number;
  chances: BuildChance[];
}

const MOST_SETS = 20;
/** Of a story too large to list. With a smaller share of the budget, a player is too weak to tell builds apart. */
const MOST_PLAYERS = 3;

/** It stops soon after MOST_SETS. */
function setsOf(items: string[], size: number): string[][] {
  if (size === 0) return [[]];
  const sets: string[][] = [];
  for (let at = 0; at <= items.length - size && sets.length <= MOST_SETS; at++)
    sets.push(...setsOf(items.slice(at + 1), size - 1).map((rest) => [items[at] as string, ...rest]));
  return sets;
}

/** `isLarge` if the story as it is could not be listed. */
export function buildChances(
  file: StoryFile,
  policy: PolicyName,
  listener: Listener,
  isLarge: boolean,
): Builds[] {
  function ranked(sets: string[][]): BuildChance[] {
    const questions = sets.flatMap((items) => {
      const fixed = withStats(file, Object.fromEntries(items.map((item) => [item, 1])));
      return fixed.ok ? { items, file: fixed.file as StoryFile } : [];
    });
    return solvedSeparately(questions, policy, listener, isLarge)
      .flatMap((chance, at): BuildChance | [] => {
        const { winProbability = 0, method } = chance ?? {};
        return method
          ? { items: questions[at]?.items as string[], winProbability, ...(method !== "exact" && { method }) }
          : [];
      })
      .sort((a, b) => b.winProbability - a.winProbability);
  }
  function chancesOf({ items, quantity }: StepOf<"choose">): BuildChance[] {
    const sets = setsOf(items, quantity);
    if (isLarge && policy === "best" && sets.length > MOST_PLAYERS) {
      listener.notice?.(
        `the builds are not compared, since each needs a player of its own; odds --policy best --set "${items[0]}=1" finds one`,
      );
      return [];
    }
    if (sets.length <= MOST_SETS || quantity === 1)
      return ranked(quantity === 1 ? items.map((item) => [item]) : sets);
    const alone = ranked(items.map((item) => [item]));
    return [...ranked([alone.slice(0, quantity).flatMap((each) => each.items)]), ...alone];
  }
  return buildsOf(file)
    .map((step) => ({
      line: file.locate(step)?.line ?? 0,
      quantity: step.quantity,
      chances: chancesOf(step),
    }))
    .filter(({ chances }) => chances.length > 0);
}
