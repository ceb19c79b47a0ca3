import { failureLines, type Report } from "@pelikone/check-core";
import { safeJson } from "@pelikone/cli-kit";

export function gradescopeReport({ points, notes, cases }: Report): string {
  const tests = cases
    .filter(({ status }) => status !== "skipped")
    .map((result) => ({
      name: result.name,
      score: result.points,
      max_score: result.max,
      status: result.status,
      output: [result.about, ...failureLines(result)].join("\n").trim(),
      output_format: "text",
      visibility: result.hidden ? "after_published" : "visible",
    }));
  const seconds = Math.ceil(cases.reduce((sum, result) => sum + result.seconds, 0));
  return `${safeJson({ score: points, execution_time: seconds, output: notes.join("\n"), tests })}\n`;
}
