import { budgetOf, type Listener } from "../../best-play.ts";
import type { StoryFile } from "../../game-file.ts";
import { solveChance } from "./solve.ts";

/** For each scene with a `@win` or a `@lose`: the chance of reaching it for a player who wants nothing else. */
export function bestChanceOfEndings(
  file: StoryFile,
  { budget, progress }: Listener = {},
): { scene: string; win: boolean /** null past the solver's budget. */; bestChance: number | null }[] {
  const endings = [...file.story.scenes.entries()].filter(([, { steps }]) =>
    steps.some(({ type }) => type === "win" || type === "lose"),
  );
  let isSolvable = true;
  return endings.map(([goal, { name, steps }], done) => {
    progress?.(done / endings.length);
    const solved = isSolvable ? solveChance({ ...file, goal }, "best", budgetOf({ budget })) : undefined;
    isSolvable = solved?.ok ?? false;
    return {
      scene: name,
      win: steps.some(({ type }) => type === "win"),
      bestChance: solved?.ok ? solved.winProbability : null,
    };
  });
}
