import { failureLines, type Mark } from "@pelikone/check-core";

/** What the class's tables need of one mark. It is small, so that a large class takes little memory. */
export interface Row {
  student: string;
  points: number;
  max: number;
  problem: string | undefined;
  /** Null for a skipped case. */
  casePoints: (number | null)[];
  /** The text of each failure, by the name of its case. */
  failures: Map<string, string>;
}

export function rowOf({ student, points, max, problem, cases }: Mark): Row {
  const failed = cases.filter(({ status }) => status === "failed");
  return {
    student,
    points,
    max,
    problem,
    casePoints: cases.map((result) =>
      result.status === "skipped" ? null : Math.round(1e4 * result.points) / 1e4,
    ),
    failures: new Map(failed.map((result) => [result.name, failureLines(result).join("\n")])),
  };
}
