import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { tell, withdraw } from "../notices.tsx";
import { Solver, siteWorker } from "../solver/client.ts";
import type { OddsAnswer, Question, Review } from "../solver/jobs.ts";
import type { Progress } from "../solver/serve-jobs.ts";

/** How long typing must pause before anything on screen changes. */
const PAUSE_MS = 200;

/** A finding, with the question that it answers. It is current only while that is still the question. */
export interface Finding<Value> {
  question: Question;
  value: Value;
}

export type Solving = OddsAnswer | (Progress & { isStopped?: boolean });

export interface Analysis {
  steady?: Finding<Solving>;
  best?: Finding<Solving>;
  review?: Finding<Review>;
  /** The last of a sound text, which stays on show while an error is being mended. */
  sound?: Finding<Review>;
}

export const tellSolverFailed = (error: Error): void =>
  tell(`The solver stopped: ${error.message}.`, "solver");

export function useSolver(): Solver {
  const [solver] = useState(() => new Solver(siteWorker));
  useEffect(() => () => solver.close(), [solver]);
  return solver;
}

/** Follows the typing. Each edit cancels whatever was being solved for the text before it. */
export function useAnalysis(question: Question): {
  analysis: Analysis;
  stop: () => void;
  restart: () => void;
} {
  const [quick, slow, reviewer] = [useSolver(), useSolver(), useSolver()];
  const [analysis, setAnalysis] = useState<Analysis>({});
  const [round, setRound] = useState(0);

  function stop(): void {
    quick.cancel();
    slow.cancel();
    const ended = (finding: Analysis["best"]): Finding<Solving> => {
      const value = finding?.question === question ? finding.value : { share: undefined };
      return { question, value: "share" in value ? { ...value, isStopped: true } : value };
    };
    setAnalysis((before) => ({ ...before, steady: ended(before.steady), best: ended(before.best) }));
  }

  useLayoutEffect(() => {
    let isCurrent = true;
    const found = <Part extends keyof Analysis>(
      part: Part,
      value: NonNullable<Analysis[Part]>["value"],
    ): void => {
      if (isCurrent) setAnalysis((before) => ({ ...before, [part]: { question, value } }));
    };
    const solve = async (
      solver: Solver,
      policy: "steady" | "best",
      shown?: Promise<unknown>,
    ): Promise<void> => {
      const answer = await solver.run("odds", { ...question, policy }, (progress) => found(policy, progress));
      await shown;
      found(policy, answer);
    };
    async function analyse(): Promise<void> {
      const pause = new Promise((done) => setTimeout(done, PAUSE_MS));
      // The pause is put to use, unless the last solve had to be cut short: then this one may be long too.
      const wasBusy = quick.isBusy;
      quick.cancel();
      if (wasBusy) await pause;
      if (!isCurrent) return;
      const reviewing = pause.then(async () => {
        const review = isCurrent ? await reviewer.run("review", question.text) : undefined;
        if (review) found("review", review);
        if (review?.isSound) found("sound", review);
      });
      await Promise.all([solve(quick, "steady", pause), reviewing]);
      withdraw("solver");
      if (isCurrent) await solve(slow, "best");
    }
    analyse().catch((error) => {
      tellSolverFailed(error);
      if (isCurrent) stop();
    });
    return () => {
      isCurrent = false;
      slow.cancel();
      reviewer.cancel();
    };
  }, [question, round]);

  function restart(): void {
    setAnalysis(({ review, sound }) => ({ ...(review && { review }), ...(sound && { sound }) }));
    setRound(round + 1);
  }
  return { analysis, stop, restart };
}
