import { failureLines, type Report, type Result } from "@pelikone/check-core";
import { safeJson } from "@pelikone/cli-kit";
import { withheld } from "./text.ts";

const outputOf = (result: Result): string => [result.about, ...failureLines(result)].join("\n").trim();

/** Gradescope shows a test whole or not at all, so a hidden case's details are a second test that only instructors see. */
function testsOf(result: Result): object[] {
  const { name, points, max, status, hidden } = result;
  const verdict = {
    name,
    score: points,
    max_score: max,
    status,
    output: outputOf(withheld(result)),
    output_format: "text",
    visibility: "visible",
  };
  const details = {
    name: `${name}: details`,
    status,
    output: outputOf(result),
    output_format: "text",
    visibility: "hidden",
  };
  return hidden && status === "failed" ? [verdict, details] : [verdict];
}

/** `problem` is why the program could not be started. */
export function gradescopeReport({ points, notes, cases }: Report, problem: string | undefined): string {
  const all = cases.filter(({ status }) => status !== "skipped").map(testsOf);
  const tests = [...all.flatMap((own) => own.slice(0, 1)), ...all.flatMap((own) => own.slice(1))];
  const seconds = Math.ceil(cases.reduce((sum, result) => sum + result.seconds, 0));
  const output = [...(problem ? [problem] : []), ...notes].join("\n");
  return `${safeJson({ score: points, execution_time: seconds, output, tests })}\n`;
}
