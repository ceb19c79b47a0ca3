import { failureLines, type Mark, type Marked, type Source } from "@pelikone/check-core";

/** What the class's tables need of one mark. It is small, so that a large class takes little memory. */
export interface Row extends Marked {
  problem: string | undefined;
  /** Null for a skipped case. */
  casePoints: (number | null)[];
  /** The text of each failure, by the name of its case. */
  failures: Map<string, string>;
  /** Of a student who failed something: the files, as far as the page has room for them. */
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

export function rowOf(
  { student, origin, points, max, problem, couldNotRun, cases }: Mark,
  sources: Source[],
  feedback: string | undefined,
): Row {
  const failed = cases.filter(({ status }) => status === "failed");
  return {
    student,
    points,
    max,
    problem,
    ...(origin && { origin }),
    ...(couldNotRun && { couldNotRun }),
    feedback,
    sources: failed.length > 0 ? sources : [],
    casePoints: cases.map((result) =>
      result.status === "skipped" ? null : Math.round(1e4 * result.points) / 1e4,
    ),
    failures: new Map(failed.map((result) => [result.name, failureLines(result).join("\n")])),
  };
}
