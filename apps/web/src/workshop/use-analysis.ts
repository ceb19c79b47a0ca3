import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tell, withdraw } from "../notices.tsx";
import { Solver, siteWorker } from "../solver/client.ts";
import type { OddsAnswer, Question, Review } from "../solver/jobs.ts";
import type { Progress } from "../solver/serve-jobs.ts";
import { subjectOf } from "./rule-lines.ts";
import { useRunning } from "./running.ts";

/** How long typing must pause before anything on screen changes. */
const PAUSE_MS = 200;

/** A finding, with the question that it answers. It is current only while that is still the question. */
export interface Finding<Value> {
  question: Question;
  value: Value;
}

export type Solving = OddsAnswer | (Progress & { isStopped?: boolean });

export interface Analysis {
  /** Absent until something is known of these rules. */
  steady: Solving | undefined;
  best: Solving | undefined;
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

const pause = (): Promise<void> => new Promise((done) => setTimeout(done, PAUSE_MS));

/**
 * The odds under one policy. An edit of the rules cancels what was being solved. An edit of prose keeps the figures and the work,
 * and the worker, which remembers its answer, is then asked again for the new words.
 */
function useOdds(
  policy: "steady" | "best",
  question: Question,
  subject: string,
): [Solving | undefined, again: () => void] {
  const solver = useSolver();
  const [found, setFound] = useState<{ subject: string; value: Solving; answered?: Question }>();
  const wasBusy = useRef(false);
  const { value, answered } = found?.subject === subject ? found : {};
  const isStopped = value !== undefined && "isStopped" in value;
  const latest = useRef(subject);
  latest.current = subject;

  function stop(): void {
    solver.cancel();
    setFound({ subject, value: { share: undefined, ...value, isStopped: true } });
  }
  async function solve(): Promise<void> {
    const shown = pause();
    const hear = (progress: Progress): void => void (answered || setFound({ subject, value: progress }));
    const answer = await solver.run("odds", { ...question, policy }, hear);
    await shown;
    withdraw("solver");
    if (latest.current === subject) setFound({ subject, value: answer, answered: question });
  }
  useRunning(value !== undefined && "share" in value && !isStopped, stop);
  useLayoutEffect(() => {
    wasBusy.current = solver.isBusy;
    solver.cancel();
  }, [subject]);
  useLayoutEffect(() => {
    if (isStopped || solver.isBusy || answered === question) return undefined;
    // The pause is put to use, unless this solve may be long.
    const timer = setTimeout(
      () =>
        solve().catch((error) => {
          tellSolverFailed(error);
          stop();
        }),
      policy === "best" || wasBusy.current ? PAUSE_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [question, answered, isStopped]);
  return [value, () => isStopped && setFound(undefined)];
}

function useReview(question: Question): Pick<Analysis, "review" | "sound"> {
  const reviewer = useSolver();
  const [found, setFound] = useState<Pick<Analysis, "review" | "sound">>({});
  useLayoutEffect(() => {
    async function review(): Promise<void> {
      const value = await reviewer.run("review", question.text);
      setFound((before) => ({
        ...before,
        review: { question, value },
        ...(value.isSound && { sound: { question, value } }),
      }));
    }
    const timer = setTimeout(() => review().catch(tellSolverFailed), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      reviewer.cancel();
    };
  }, [question]);
  return found;
}

/** Follows the typing. */
export function useAnalysis(question: Question): { analysis: Analysis; restart: () => void } {
  const subject = useMemo(() => subjectOf(question), [question]);
  const [steady, steadyAgain] = useOdds("steady", question, subject);
  const [best, bestAgain] = useOdds("best", question, subject);
  function restart(): void {
    steadyAgain();
    bestAgain();
  }
  return { analysis: { steady, best, ...useReview(question) }, restart };
}
