import { storyChance } from "@pelikone/combat-engine/story";
import type { Listener } from "../../best-play.ts";
import { planningFor } from "../../best-play.ts";
import type { StoryFile } from "../../game-file.ts";
import { newGameOf } from "../../story/start.ts";

/** The best chance of one ending. It is null past the solver's budget, and a lower bound where it has an `upperBound`. */
export interface EndingChance {
  scene: string;
  win: boolean;
  bestChance: number | null;
  upperBound?: number;
}

/** For each scene's `@win` and `@lose`: the chance of ending so, for a player who wants nothing else. */
export function bestChanceOfEndings(file: StoryFile, { budget, progress }: Listener = {}): EndingChance[] {
  const endings = file.story.scenes.flatMap(({ name, steps }, scene) =>
    (["win", "lose"] as const).flatMap((fate) =>
      steps.some(({ type }) => type === fate) ? { name, scene, fate } : [],
    ),
  );
  let isSolvable = true;
  return endings.map(({ name, ...ending }, done) => {
    progress?.(done / endings.length);
    const solved = isSolvable
      ? storyChance(newGameOf(file), "best", { ...planningFor({ budget }), ending })
      : undefined;
    isSolvable = solved?.ok ?? false;
    return {
      scene: name,
      win: ending.fate === "win",
      bestChance: solved?.ok ? solved.winProbability : null,
      ...(solved?.ok && solved.method !== "exact" && { upperBound: solved.upperBound }),
    };
  });
}
