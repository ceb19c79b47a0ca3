// A chance in words. An estimate is always called one, and a limit is given only where one below 100% was proved.
import type { StoryChance } from "@pelikone/combat-engine/story";
import { percent } from "../../words.ts";
import type { FixedChance } from "../odds/game-odds.ts";

export type Chance = Pick<StoryChance, "method" | "winProbability"> & { upperBound?: number | undefined };

/** Whether it is of the best play that was found, which may be short of the best. */
export const isOfBestFound = ({ method, upperBound }: Chance): boolean =>
  method !== "exact" && upperBound !== undefined;

export function chanceText({ method, winProbability }: Chance): string {
  return method === "simulation" ? `about ${(100 * winProbability).toFixed(1)}%` : percent(winProbability, 2);
}

/** It is rounded up, so that it holds. */
export function limitOf(chance: Chance): string | undefined {
  const limit = Math.ceil(((chance.upperBound ?? 1) - 1e-12) * 1e4) / 100;
  return isOfBestFound(chance) && limit < 100 ? `${Math.max(0, limit).toFixed(2)}%` : undefined;
}

function limitText(chance: Chance): string {
  const limit = limitOf(chance);
  return limit ? `It is proved that no play wins more than ${limit}.` : "No upper limit was proved.";
}

/** What is known of best play, in a sentence or two. `asked` is a clause on how the question was narrowed. */
export const bestPlayText = (chance: Chance, asked = ""): string =>
  isOfBestFound(chance)
    ? `The best play found wins ${chanceText(chance)} of games${asked}. ${limitText(chance)}`
    : `Best play wins ${chanceText(chance)} of games${asked}.`;

export function fixedChanceText(chance: Omit<FixedChance, "stats">): string {
  const limit = limitOf(chance);
  const play = isOfBestFound(chance) ? "with the best play found" : `under the ${chance.policy} policy`;
  return `${chance.method === "exact" ? "exactly " : ""}${chanceText(chance)} of games ${play}${limit ? `, and at most ${limit} with any` : ""}`;
}
