import { join } from "node:path";
import { fixture, ladder, WINTER } from "../adventures.ts";
import { costRatio, type Figure } from "../figure.ts";
import { app, loopTime, medianPair, peakMegabytes, repository, run, wallTime } from "../processes.ts";
import { againstBareNode } from "./start.ts";

const DEEP_KEEP = [fixture("deep-keep.story"), ..."--set Skill=9 --set Stamina=19 --set Luck=9".split(" ")];
const SALT = join(repository, "packages/opigs-game/games/salt.story");

const memoryOf = (args: string[], atMost: number): Figure => ({
  work: "  its peak memory",
  value: peakMegabytes(args),
  unit: " MB",
  atMost,
});

function* solving(
  work: string,
  file: string | string[],
  policy: string,
  ratio: number,
  megabytes?: number,
): Generator<Figure> {
  const args = app("opigs", `odds --json --policy ${policy}`).concat(file);
  if (JSON.parse(run(args)).method !== "exact") throw new Error(`${work} was not solved exactly`);
  yield againstBareNode(`${work}, ${policy}`, wallTime(args), ratio, ratio > 40 ? 3 : 15);
  if (megabytes) yield memoryOf(args, megabytes);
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
  yield* solving("long-road", fixture("long-road.story"), "steady", 18);
  yield* solving("long-road", fixture("long-road.story"), "best", 150, 500);
  yield* solving("salt", "salt", "best", 85, 500);
  yield* solving("many-rewards", fixture("many-rewards.story"), "steady", 150);
}

export function* gamebooks(): Generator<Figure> {
  yield* solving("one-fight", fixture("one-fight.story"), "best", 4);
  yield* solving("night-train", fixture("night-train.story"), "best", 8);
  for (const policy of ["steady", "best"]) yield* solving("deep-keep", DEEP_KEEP, policy, 150, 400);
  const simulating = [...app("opigs", "odds --simulate 100000 --seed 1 --threads 1"), ...DEEP_KEEP];
  yield againstBareNode("100,000 games of deep-keep", wallTime(simulating), 100, 3);
  const givingUp = [...app("opigs", "odds --json"), fixture("wide.story")];
  if (JSON.parse(run(givingUp)).method !== "simulation") throw new Error("wide.story was not given up");
  yield againstBareNode("giving up on 400 scenes, and simulating", wallTime(givingUp), 300, 3);
  yield memoryOf(givingUp, 500);
}

export function* questions(): Generator<Figure> {
  yield againstBareNode("explain salt", wallTime(app("opigs", "explain salt")), 100, 3);
  yield againstBareNode("tune salt to 0.6", wallTime(app("opigs", "tune salt --win-rate 0.6")), 100, 3);
  for (const policy of ["steady", "best"]) {
    const timeOf = (command: string): (() => number) =>
      wallTime([...app("opigs", `${command} --policy ${policy}`), ...DEEP_KEEP]);
    const pair = medianPair(1, timeOf("explain"), timeOf("odds"));
    yield costRatio(`explain deep-keep, ${policy}: time against one solve`, pair, "ms", 10);
    for (const [name, path] of [
      ["salt", SALT],
      ["deep-keep", DEEP_KEEP[0] as string],
    ]) {
      const solve = (edit: string): number => loopTime("storySolve", `${policy} ${edit} ${path}`)() / 1e6;
      const first = solve("none");
      yield costRatio(
        `${name}, ${policy}: an edit of prose against the first solve`,
        [solve("prose"), first],
        "ms",
        0.05,
      );
      yield costRatio("  an edit of a number in the first third", [solve("number"), first], "ms", 0.333);
    }
  }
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
