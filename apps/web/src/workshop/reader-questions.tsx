// What a story's readers ask: which endings can be had, what the starting rolls decide, and the best way through.
import type { PolicyName } from "@pelikone/opigs-game";
import { byStatReport, walkthroughReport } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../solver/jobs.ts";
import { Shares } from "./deaths.tsx";
import { JobStatus, Remarks, useStandingJob } from "./job.tsx";

interface Props {
  question: Question;
  isWanted: boolean;
}

const MARKS = { exact: "", simulation: ", an estimate", "lower-bound": ", at least" };

export function BestEndings({ question: { text }, isWanted }: Props): JSX.Element {
  const job = useStandingJob("endings", { text }, isWanted);
  const endings = job.answer?.endings ?? [];
  const solved = endings.flatMap(({ scene, win, bestChance, method }): [string, number, string][] =>
    bestChance === null
      ? []
      : [[`${scene} (${win ? "won" : "lost"})${MARKS[method ?? "exact"]}`, bestChance, win ? "good" : "bad"]],
  );
  return (
    <>
      <Shares heading="Each ending, under the best play for that ending" rows={solved} />
      <JobStatus job={job} work="Aiming for each ending" />
      {solved.length < endings.length && <p class="muted">The story is too large to solve for the others.</p>}
    </>
  );
}

export function ByStat({
  question,
  isWanted,
  policy,
  rolled,
}: Props & { policy: PolicyName; rolled: string[] }): JSX.Element | null {
  const [picked, setPicked] = useState("");
  const stat = rolled.includes(picked) ? picked : (rolled[0] ?? "");
  const job = useStandingJob("byStat", { ...question, stat, policy }, isWanted && stat !== "");
  const { answer } = job;
  if (stat === "") return null;
  const rows = (answer?.values ?? []).map(({ value, winProbability, method }): [string, number, string] => [
    `${stat} ${value}${MARKS[method]}`,
    winProbability,
    "good",
  ]);
  return (
    <>
      <Shares
        heading={`By the starting roll, under ${answer?.values[0]?.policy ?? policy} play`}
        rows={rows}
      />
      <JobStatus job={job} work="Solving each roll" />
      {rolled.length > 1 && (
        <label class="field">
          Stat
          <select value={stat} onChange={(event) => setPicked(event.currentTarget.value)}>
            {rolled.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {answer && <h3>The lowest rolls, under best play</h3>}
      {answer && <Remarks lines={byStatReport(answer).slice(-1)} />}
    </>
  );
}

export function Walkthrough({ question, isWanted }: Props): JSX.Element {
  const job = useStandingJob("walkthrough", question, isWanted);
  return (
    <div class="walkthrough">
      <JobStatus job={job} work="Following best play" />
      {job.answer && <Remarks lines={walkthroughReport(job.answer).slice(1)} />}
    </div>
  );
}
