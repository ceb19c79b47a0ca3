// A question that one of the workshop's panels puts to a worker of its own.
import { type Failure, percent } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Jobs, Question } from "../solver/jobs.ts";
import { subjectOf, withLinesMoved } from "./rule-lines.ts";
import { useRunning } from "./running.ts";
import { useSolver } from "./use-analysis.ts";

type Name = "explain" | "tune" | "byStat" | "endings" | "walkthrough";
type Input<Job extends Name> = Parameters<Jobs[Job]>[0];
export type Answer<Job extends Name> = Exclude<ReturnType<Jobs[Job]>, Failure>;

type State<Job extends Name> =
  | { share: number | undefined }
  | { answer: Answer<Job>; text: string }
  | { problem: string }
  | "stopped"
  | "idle";

export interface Running<Job extends Name> {
  state: State<Job>;
  answer: Answer<Job> | undefined;
  run(input: Input<Job>): Promise<Answer<Job> | undefined>;
  stop(): void;
}

/** A change of the rules, or of the `settings`, ends the job and forgets its answer. An edit of prose or a change of tab does not. */
export function useJob<Job extends Name>(name: Job, question: Question, settings = ""): Running<Job> {
  const solver = useSolver();
  const [state, setState] = useState<State<Job>>("idle");
  const { text, goal } = question;
  const latest = useRef(text);
  latest.current = text;
  useLayoutEffect(() => {
    solver.cancel();
    setState("idle");
  }, [useMemo(() => subjectOf(question), [text, goal]), settings]);
  async function run(input: Input<Job>): Promise<Answer<Job> | undefined> {
    setState({ share: undefined });
    const result = await solver
      .run(name, input, ({ share }) => setState({ share }))
      .catch((error: Error) => ({ errors: [error] }));
    const answer = "errors" in result ? undefined : (result as Answer<Job>);
    setState(
      answer ? { answer, text: input.text } : { problem: (result as Failure).errors[0]?.message ?? "" },
    );
    return answer && withLinesMoved(answer, input.text, latest.current);
  }
  function stop(): void {
    solver.cancel();
    setState("stopped");
  }
  useRunning(typeof state === "object" && "share" in state, stop);
  const answer = useMemo(
    () =>
      typeof state === "object" && "answer" in state
        ? withLinesMoved(state.answer, state.text, text)
        : undefined,
    [state, text],
  );
  return { state, answer, run, stop };
}

/** A job that starts by itself once it `isWanted`, and again for each new input. */
export function useStandingJob<Job extends Name>(
  name: Job,
  input: Input<Job>,
  isWanted: boolean,
): Running<Job> & { again(): void } {
  const job = useJob(name, input, JSON.stringify({ ...input, text: "" }));
  useEffect(() => {
    if (isWanted && job.state === "idle") job.run(input);
  });
  return { ...job, again: () => job.run(input) };
}

/** What a job is doing, with a way to stop it, or why it has no answer; and what it said on the way. */
export function JobStatus<Job extends Name>({
  job,
  work,
}: {
  job: Running<Job> & { again?: () => void };
  work: string;
}): JSX.Element {
  const { state, answer, stop, again } = job;
  const button = (label: string, act: () => void): JSX.Element => (
    <button type="button" class="quiet" onClick={act}>
      {label}
    </button>
  );
  return (
    <div class="muted job" role="status">
      {typeof state === "object" && "share" in state && (
        <p>
          {work}… {state.share !== undefined && percent(state.share, 0)} {button("Stop", stop)}
        </p>
      )}
      {state === "stopped" && <p>Stopped. {again && button("Start again", again)}</p>}
      {typeof state === "object" && "problem" in state && (
        <p>There is no answer: {state.problem.replace(/\.$/, "")}.</p>
      )}
      {answer?.notices.map((notice) => (
        <p key={notice}>{notice.charAt(0).toUpperCase() + notice.slice(1).replace(/\.?$/, ".")}</p>
      ))}
    </div>
  );
}

/** The lines of a report; its tables are the panel's to draw. */
export function Remarks({ lines }: { lines: ({ text: string; tone?: string } | object)[] }): JSX.Element {
  return (
    <>
      {lines.map((line, index) => {
        if (!("text" in line) || line.text === "") return null;
        return line.tone === "heading" ? (
          <h3 key={index}>{line.text}</h3>
        ) : (
          <p key={index} class={line.tone === "quiet" ? "muted" : ""}>
            {line.text.trim()}
          </p>
        );
      })}
    </>
  );
}
