// Times the commands beside those of another revision, to tell what has become slower.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { DEEP_KEEP, fixture, ladder } from "./adventures.ts";
import { costRatio, type Figure } from "./figure.ts";
import { app, medianPair, repository, scratch, wallTime } from "./processes.ts";

/** Less than this is within the noise of a shared machine. */
const SLOWER = 1.15;
/** Each command gets about this long, in up to so many rounds. */
const [MILLISECONDS, MOST_ROUNDS] = [6000, 21];

const commands = (): [name: string, line: string, files?: string[], input?: string][] => [
  ["eekotsi", "--lang en"],
  ["eekotsi", "--status"],
  ["lukupeli", "", [], "14\n300\n107\n"],
  ["opigs", "odds ralph"],
  ["opigs", "odds", [ladder(20, 5)]],
  ["opigs", "odds winter --policy best"],
  ["opigs", "odds --policy best", [fixture("winter-20.adv")]],
  ["opigs", "odds --policy best", [fixture("ferry.story")]],
  ["opigs", "odds --policy best", [fixture("one-fight.story")]],
  ["opigs", "odds --policy best", [fixture("night-train.story")]],
  ["opigs", "odds", [fixture("long-road.story")]],
  ["opigs", "odds", [fixture("many-rewards.story")]],
  ["opigs", "odds", DEEP_KEEP],
  ["opigs", "odds --simulate 10000 --seed 1 --threads 1", DEEP_KEEP],
  ["opigs", "explain winter"],
  ["opigs", "explain", [fixture("ferry.story")]],
  ["opigs", "tune winter --win-rate 0.5"],
  ["opigs", "tune salt --win-rate 0.6"],
  ["opigs", "check moon"],
  ["opigs", "book moon"],
];

function builtClone(revision: string): string {
  const folder = join(scratch, "revision");
  const commit = execFileSync("git", ["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`], {
    cwd: repository,
    encoding: "utf8",
  });
  execFileSync("git", ["clone", "--quiet", "--no-checkout", repository, folder]);
  execFileSync("git", ["checkout", "--quiet", commit.trim()], { cwd: folder });
  for (const task of ["install", "build"]) execFileSync("pnpm", [task], { cwd: folder, stdio: "pipe" });
  return folder;
}

export function* against(revision: string): Generator<Figure> {
  const earlier = builtClone(revision);
  for (const [name, line, files = [], input] of commands()) {
    const [now, then] = [
      wallTime([...app(name, line), ...files], input),
      wallTime([...app(name, line, earlier), ...files], input),
    ];
    const first: [number, number] = [now(), then()];
    const rounds = Math.min(MOST_ROUNDS, Math.floor(MILLISECONDS / (first[0] + first[1])));
    const work = [name, line, files[0]?.replace(/.*\//, "")].filter(Boolean).join(" ");
    yield costRatio(work, rounds > 1 ? medianPair(rounds, now, then) : first, "ms", SLOWER);
  }
}
