import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEEP_KEEP, fixture } from "../adventures.ts";
import { againstBareNode } from "../commands.ts";
import type { Figure } from "../figure.ts";
import { longBook } from "../long-book.ts";
import { app, peakMegabytes, repository, scratch, wallTime } from "../processes.ts";

const MOST_MEGABYTES = 500;

function bookFile(hasEveryHero: boolean): string {
  const path = join(scratch, hasEveryHero ? "every-hero.story" : "one-hero.story");
  writeFileSync(path, longBook({ sections: 350, hasEveryHero, forcedEvery: 120 }));
  return path;
}

/** A terminal shows a range when the library first tells of one. */
const untilFirstRange = (path: string): string[] => [
  "-e",
  `const game = require(process.argv[1] + "index.cjs"), { findOdds } = require(process.argv[1] + "author.cjs");
  findOdds(game.readGame(fs.readFileSync(process.argv[2])).file, { policy: "best", range: () => process.exit() });`,
  join(repository, "packages/opigs-game/dist/"),
  path,
];

/** These take long, so one run gives both the time and the memory. */
function* once(work: string, args: string[], atMost: number): Generator<Figure> {
  let value = 0;
  function measure(): number {
    const start = performance.now();
    value = peakMegabytes(args);
    return performance.now() - start;
  }
  yield againstBareNode(work, measure, atMost, 1);
  yield { work: "  its peak memory", value, unit: " MB", atMost: MOST_MEGABYTES };
}

export function* books(): Generator<Figure> {
  const [one, every] = [bookFile(false), bookFile(true)];
  const best = (...file: string[]): string[] => [...app("opigs", "odds --policy best"), ...file];
  yield* once("350 sections, one hero, best", best(one), 100);
  yield* once("350 sections, every hero, best", best(every), 500);
  yield againstBareNode("  its first range", wallTime(untilFirstRange(every)), 50, 1);
  yield* once("350 sections, every hero, steady", [...app("opigs", "odds"), every], 150);
  yield* once("explain 350 sections, one hero", [...app("opigs", "explain"), one], 600);
  yield* once("moon, best", best("moon"), 60);
  yield againstBareNode("  its first hint", wallTime(app("opigs", "moon --hints --seed 1"), "quit\n"), 40, 1);
  yield* once("salt, best", best("salt"), 60);
  yield* once("long-road, best", best(fixture("long-road.story")), 100);
  yield* once("deep-keep, best", best(...DEEP_KEEP), 150);
  yield* once("explain salt", app("opigs", "explain salt"), 100);
}
