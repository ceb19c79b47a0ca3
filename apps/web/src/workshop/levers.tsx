import { type PolicyName, percent } from "@pelikone/opigs-game";
import { type Edit, explanationReport } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import type { Question } from "../solver/jobs.ts";
import { JobStatus, Remarks, useStandingJob } from "./job.tsx";

interface Props {
  question: Question;
  policy: PolicyName;
  isWanted: boolean;
  onEdit: (edit: Edit) => void;
}

const LEVERS_SHOWN = 12;
const MARKS = { simulation: "~", "lower-bound": "≥" };

/** The column tells apart two numbers of one line that are otherwise alike. */
function labelOf({ line, column, field, from, to }: Edit, all: Edit[]): string {
  const hasTwin = all.some(
    (each) => each.line === line && each.column !== column && each.field === field && each.from === from,
  );
  return `${field} ${from} → ${to}, line ${line}${hasTwin ? `:${column}` : ""}`;
}

export function Levers({ question, policy, isWanted, onEdit }: Props): JSX.Element {
  const job = useStandingJob("explain", { ...question, policy }, isWanted);
  const { answer } = job;
  const report = answer ? explanationReport(answer) : [];
  const table = report.findIndex((part) => "rows" in part);
  const markings = report.slice(0, table).filter((line) => "text" in line && /^[~≥]/.test(line.text));
  return (
    <>
      <h3>The strongest levers, under {policy} play</h3>
      <JobStatus job={job} work="Trying each number" />
      <Remarks lines={markings} />
      {answer && (
        <div class="levers">
          {answer.levers.slice(0, LEVERS_SHOWN).map((lever) => (
            <button
              key={`${lever.line} ${lever.column} ${lever.to}`}
              type="button"
              class="choice"
              onClick={() => onEdit(lever)}
            >
              <span class="words">
                {lever.of} <small>{labelOf(lever, answer.levers)}</small>
              </span>
              <span class={`chance ${lever.winProbability > answer.winProbability ? "good" : "bad"}`}>
                {percent(answer.winProbability)} → {lever.method && MARKS[lever.method]}
                {percent(lever.winProbability)}
              </span>
            </button>
          ))}
        </div>
      )}
      <Remarks lines={report.slice(table + 1)} />
    </>
  );
}
