// Runs a Python session against a student's module. The module could forge any verdict that was reached in its own process,
// so that process is given only the calls, and another one judges its answers.

import type { Candidate } from "../candidate.ts";
import type { Case, Setup } from "../case.ts";
import { JudgeError } from "../check-error.ts";
import { runProgram } from "../running/run-program.ts";
import { inTemporaryFolder } from "../running/temporary-folder.ts";
import { type Answer, failed, type PythonTrial, pythonOf, runBesideModule, shown } from "./run-python.ts";
import { CALLER, JUDGE } from "./scripts.ts";

type Doctest = NonNullable<Case["doctest"]>;
type Verdict = Record<"call" | "expected", string> & Record<"isRight" | "isCall" | "isAmbiguous", boolean>;

const JUDGE_SECONDS = 30;

const callsOf = (session: string): string =>
  (session.match(/^[ \t]*>>>.*(?:\n[ \t]*\.\.\..*)*/gm) ?? []).join("\n\n").concat("\n");

async function verdictsOn(
  { session }: Doctest,
  answers: Answer[],
  { command }: Candidate,
): Promise<Verdict[]> {
  const { status, mishap, stdout, stderr } = await inTemporaryFolder({}, (folder) =>
    runProgram(
      { command: pythonOf(command, "-I", "-c", JUDGE), args: [], folder, seconds: JUDGE_SECONDS },
      JSON.stringify([session, answers]),
    ),
  );
  if (status !== 0 || mishap)
    throw new JudgeError(`a doctest could not be judged: ${mishap ?? stderr.trim().split("\n").at(-1)}`);
  return JSON.parse(stdout);
}

function faultOf(
  verdict: Verdict,
  { got, raised, place, isReturned }: Answer,
  doctest: Doctest,
): string | undefined {
  const { isRight, expected, isCall, isAmbiguous } = verdict;
  if (raised !== undefined) return isRight ? undefined : `a call raised an error${place && `, in ${place}`}`;
  if (!isRight && !doctest.accepts?.(expected.replace(/^<BLANKLINE>$/gm, ""), got))
    return "a call gave the wrong result";
  if (doctest.answer === "returned" && isAmbiguous && !isReturned)
    return "a call printed its answer, and should return it";
  if (doctest.answer === "printed" && isCall && isReturned)
    return "a call returned its answer, and should print it";
  return undefined;
}

export async function runDoctest(doctest: Doctest, setup: Setup, candidate: Candidate): Promise<PythonTrial> {
  const run = await runBesideModule(CALLER, { calls: callsOf(doctest.session) }, setup, candidate);
  if (Array.isArray(run)) return failed(...run);
  const verdicts = await verdictsOn(doctest, run.answers, candidate);
  const ways = new Set<"returned" | "printed">();
  for (const [index, verdict] of verdicts.entries()) {
    const answer = run.answers[index];
    const asked = [...shown("call", verdict.call), ...shown("expected", verdict.expected)];
    if (!answer) return failed(`${run.stopped} in a call`, ...asked);
    const { got, raised, isReturned } = answer;
    const fault = faultOf(verdict, answer, doctest);
    if (fault) return failed(fault, ...asked, ...shown(raised ? "raised" : "got", raised ?? got));
    if (raised === undefined && (verdict.isAmbiguous || (verdict.isCall && isReturned)))
      ways.add(isReturned ? "returned" : "printed");
  }
  const [way, another] = doctest.answer ? [] : ways;
  return { failure: undefined, ...(way && { answer: another ? "both" : way }) };
}
