import type { Problem } from "@pelikone/opigs-game";
import type { GameOdds } from "@pelikone/opigs-game/author";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { tell } from "../notices.tsx";
import { Solver, siteWorker } from "../solver/client.ts";
import type { Layout } from "../solver/layout.ts";

/** How long typing must pause before anything on screen changes. */
const PAUSE_MS = 200;

/** A finding, with the text that it was found of. It is current only while that is the editor's text. */
export interface Finding<Value> {
  text: string;
  value: Value;
}

export interface Analysis {
  steady?: Finding<GameOdds | undefined>;
  best?: Finding<GameOdds | undefined>;
  problems?: Finding<Problem[]>;
  layout?: Finding<Layout | "too-large" | undefined>;
}

export const tellSolverFailed = (error: Error): void => tell(`The solver stopped: ${error.message}.`);

export function useSolver(): Solver {
  const [solver] = useState(() => new Solver(siteWorker));
  useEffect(() => () => solver.close(), [solver]);
  return solver;
}

/** Follows the typing. Each edit cancels whatever was being solved for the text before it. */
export function useAnalysis(text: string): Analysis {
  const [quick, slow, reviewer] = [useSolver(), useSolver(), useSolver()];
  const [analysis, setAnalysis] = useState<Analysis>({});
  useLayoutEffect(() => {
    let isCurrent = true;
    const found = <Part extends keyof Analysis>(
      part: Part,
      value: NonNullable<Analysis[Part]>["value"],
    ): void => {
      if (isCurrent) setAnalysis((before) => ({ ...before, [part]: { text, value } }));
    };
    async function analyse(): Promise<void> {
      const pause = new Promise((done) => setTimeout(done, PAUSE_MS));
      // The pause is put to use, unless the last solve had to be cut short: then this one may be long too.
      const wasBusy = quick.isBusy;
      quick.cancel();
      if (wasBusy) await pause;
      if (!isCurrent) return;
      const solving = quick.run("odds", { text, policy: "steady" });
      await pause;
      if (!isCurrent) return;
      const steady = solving.then((answer) => found("steady", "odds" in answer ? answer.odds : undefined));
      const { problems, layout } = await reviewer.run("review", text);
      found("problems", problems);
      found("layout", layout);
      await steady;
      if (!isCurrent) return;
      const best = await slow.run("odds", { text, policy: "best" });
      found("best", "odds" in best ? best.odds : undefined);
    }
    analyse().catch(tellSolverFailed);
    return () => {
      isCurrent = false;
      slow.cancel();
      reviewer.cancel();
    };
  }, [text]);
  return analysis;
}
