import { fixture, ladder, WINTER } from "../adventures.ts";
import { costRatio, type Figure } from "../figure.ts";
import { app, loopTime, medianPair, peakMegabytes, run, wallTime } from "../processes.ts";
import { againstBareNode } from "./start.ts";

function* solving(
  work: string,
  file: string,
  policy: string,
  ratio: number,
  megabytes?: number,
): Generator<Figure> {
  const args = [...app("opigs", `odds --json --policy ${policy}`), file];
  if (JSON.parse(run(args)).method !== "exact") throw new Error(`${work} was not solved exactly`);
  yield againstBareNode(`${work}, ${policy}`, wallTime(args), ratio, ratio > 40 ? 3 : 15);
  if (megabytes)
    yield { work: "  its peak memory", value: peakMegabytes(args), unit: " MB", atMost: megabytes };
}

export function* odds(): Generator<Figure> {
  for (const policy of ["reckless", "steady", "best"]) yield* solving("ralph", "ralph", policy, 3.5);
  yield* solving("20 encounters, 5 levels", ladder(20, 5), "steady", 30, 300);
  yield* solving("8 encounters, 3 levels", ladder(8, 3), "best", 60, 500);
  yield* solving("winter", "winter", "best", 14);
  yield* solving("winter-20", fixture("winter-20.adv"), "best", 50, 400);
}

export function* stories(): Generator<Figure> {
  for (const policy of ["reckless", "steady", "best"])
    yield* solving("ferry", fixture("ferry.story"), policy, 6);
  yield* solving("long-road", fixture("long-road.story"), "steady", 25);
  yield* solving("long-road", fixture("long-road.story"), "best", 150, 500);
  yield* solving("salt", "salt", "best", 150, 500);
}

export function* authoring(): Generator<Figure> {
  const [again, first] = medianPair(9, loopTime("secondSolve", WINTER), loopTime("firstSolve", WINTER));
  yield costRatio(
    "winter, steady: a solve after an edit against the first",
    [again / 1e6, first / 1e6],
    "ms",
    0.1,
  );
  for (const [name, file, tuning] of [
    ["winter", WINTER, 120],
    ["ferry", fixture("ferry.story"), 40],
  ] as const) {
    yield againstBareNode(`explain ${name}`, wallTime([...app("opigs", "explain"), file]), 40, 7);
    yield againstBareNode(
      `tune ${name} to 0.5`,
      wallTime([...app("opigs", "tune --win-rate 0.5"), file]),
      tuning,
      7,
    );
  }
}
