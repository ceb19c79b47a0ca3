import { failureLines, type Mark, type Report, type Result } from "@pelikone/check-core";
import { noPaint, type Paint, printable } from "@pelikone/cli-kit";

const MARKS = { passed: ["green", "ok  "], failed: ["red", "FAIL"], skipped: ["yellow", "skip"] } as const;

/** A result as a student may see it. */
export function withheld(result: Result): Result {
  if (!result.hidden || result.status !== "failed") return result;
  const { name, about, seconds, points, max, hidden, status, advice } = result;
  return {
    name,
    about,
    seconds,
    points,
    max,
    hidden,
    status,
    message: "this case is hidden, so its data is not shown",
    files: {},
    runs: [],
    input: "",
    stderr: "",
    ...(advice && { advice }),
  };
}

export function repeatLines({ hidden }: Result, repeat: string | undefined): string[] {
  return repeat && !hidden ? [`repeat:   ${repeat}`] : [];
}

function details(result: Result, repeat: string | undefined): string[] {
  if (result.status !== "failed") return [];
  if (result.sameAs) return [`it fails in the same way as ${result.sameAs}`];
  return [...failureLines(result), ...repeatLines(result, repeat)];
}

export function resultLines(result: Result, paint: Paint, repeat?: string): string[] {
  const [colour, mark] = MARKS[result.status];
  const title = result.about ? `${result.name}: ${result.about}` : result.name;
  return [
    `${paint(colour, mark)} ${printable(title)}`,
    ...details(result, repeat).map((line) => `       ${printable(line)}`),
  ];
}

export function closingLine({ passed, failed, skipped, points, max }: Report, withPoints: boolean): string {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}${withPoints ? `; ${points} of ${max} points` : ""}`;
}

export function feedbackBody(mark: Mark): string {
  const lines = mark.problem?.split("\n").map(printable) ?? [
    ...mark.cases.flatMap((result) => resultLines(withheld(result), noPaint)),
    "",
    closingLine(mark, true),
  ];
  return lines.join("\n");
}
