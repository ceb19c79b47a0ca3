import type { Listener } from "../../best-play.ts";
import type { StoryFile } from "../../game-file.ts";
import { solvedSeparately } from "./separately.ts";

/** The best chance of one ending. With a `method` it is that of the best play that was found, and none passes `upperBound`. */
export interface EndingChance {
  scene: string;
  win: boolean;
  /** It is null in a story that is too large even to be played by the solver. */
  bestChance: number | null;
  method?: "lower-bound" | "simulation";
  upperBound?: number;
}

/** For each scene's `@win` and `@lose`: the chance of ending so, for a player who wants nothing else. */
export function bestChanceOfEndings(file: StoryFile, listener: Listener = {}): EndingChance[] {
  const endingsBy = (fate: "win" | "lose"): { scene: number; fate: typeof fate }[] =>
    file.story.scenes.flatMap(({ steps }, scene) =>
      steps.some(({ type }) => type === fate) ? { scene, fate } : [],
    );
  // The first to be asked gets the most work.
  const endings = [...endingsBy("win"), ...endingsBy("lose")];
  const chances = solvedSeparately(
    endings.map((ending) => ({ file, ending })),
    "best",
    listener,
  );
  return endings
    .map((ending, at) => ({ ...ending, chance: chances[at] }))
    .sort((a, b) => a.scene - b.scene)
    .map(({ scene, fate, chance }) => ({
      scene: file.story.scenes[scene]?.name as string,
      win: fate === "win",
      bestChance: chance?.winProbability ?? null,
      ...(chance && chance.method !== "exact" && { method: chance.method, upperBound: chance.upperBound }),
    }));
}
