import { failureLines, type Mark, type Source } from "@pelikone/check-core";
import { junitSuite } from "./junit.ts";
import { feedbackBody } from "./text.ts";

/** What the class's reports need of one mark. It is small, so that a large class takes little memory, and it is plain data. */
export interface Row extends Pick<Mark, "student" | "origin" | "points" | "max" | "couldNotRun" | "problem"> {
  /** Null for a skipped case. */
  casePoints: (number | null)[];
  /** Each failed case, with all that went wrong in it. */
  failures: [name: string, text: string][];
  /** The passed cases in which a function only printed its answer, where the suite allows that. */
  printed?: string[];
  /** What the student is told of the cases. */
  body: string;
  junit: string;
  /** The files, as far as the page has room for them. */
  sources: Source[];
}

const MOST_SOURCE = 30_000;

export function shortened(sources: Source[]): Source[] {
  let room = MOST_SOURCE;
  const isProse = ({ path }: Source): number =>
    Number(/\.(?:md|txt|csv|dat|json|xml|html?)$|^[^.]*$/i.test(path));
  return sources
    .toSorted((a, b) => isProse(a) - isProse(b))
    .flatMap(({ path, text }) => {
      const kept = text.slice(0, Math.max(0, room));
      room -= text.length;
      return kept === "" ? [] : { path, text: kept.length < text.length ? `${kept}\n...` : kept };
    });
}

export const onlyPrinted = (cases: Mark["cases"]): string[] =>
  cases.flatMap((result) =>
    result.status === "passed" && (result.answer ?? "returned") !== "returned" ? result.name : [],
  );

export function rowOf(mark: Mark, sources: Source[]): Row {
  const { student, origin, points, max, problem, couldNotRun, cases } = mark;
  return {
    student,
    points,
    max,
    ...(problem && { problem }),
    ...(origin && { origin }),
    ...(couldNotRun && { couldNotRun }),
    ...(onlyPrinted(cases).length > 0 && { printed: onlyPrinted(cases) }),
    body: feedbackBody(mark),
    junit: junitSuite(student, mark),
    sources,
    casePoints: cases.map((result) =>
      result.status === "skipped" ? null : Math.round(1e4 * result.points) / 1e4,
    ),
    failures: cases.flatMap((result): Row["failures"] =>
      result.status === "failed" ? [[result.name, failureLines(result).join("\n")]] : [],
    ),
  };
}
