import type { Policy } from "@pelikone/combat-engine";
import type { Listener, PolicyName } from "../best-play.ts";
import type { GameFile } from "../game-file.ts";
import { adviceOn } from "./odds/advice.ts";
import { rolledStats } from "./odds/rolled-stats.ts";
import { Unsolvable } from "./win-chance.ts";

/** Does work exactly or, if that is past the solver's budget, says why and does it by simulation. */
export function pastBudget<Answer>(
  file: GameFile,
  { policy = "steady", notice }: Listener & { policy?: PolicyName | undefined },
  exactly: () => Answer,
  bySimulation: (policy: Policy) => Answer,
): Answer {
  try {
    return exactly();
  } catch (error) {
    if (!(error instanceof Unsolvable)) throw error;
    notice?.(`${error.message}; simulating ${policy === "best" ? "the steady policy " : ""}instead`);
    const advice =
      file.kind === "story"
        ? adviceOn(
            file,
            error.multipliers ?? [],
            rolledStats(file).map(({ name }) => name),
          )
        : [];
    for (const sentence of advice) notice?.(sentence);
  }
  return bySimulation(policy === "best" ? "steady" : policy);
}
