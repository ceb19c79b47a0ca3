import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEEP_KEEP, fixture } from "../adventures.ts";
import { againstBareNode } from "../commands.ts";
import type { Figure } from "../figure.ts";
import { longBook } from "../long-book.ts";
import { app, peakMegabytes, scratch, wallTime } from "../processes.ts";

const MOST_MEGABYTES = 500;

function bookFile(hasEveryHero: boolean): string {
  const path = join(scratch, hasEveryHero ? "every-hero.story" : "one-hero.story");
  writeFileSync(path, longBook({ sections: 350, hasEveryHero, forcedEvery: 120 }));
  return path;
}

/** The milliseconds until a command has shown a range on a terminal, which util-linux's `script` gives it. */
async function untilRange(args: string[]): Promise<number> {
  const line = [process.execPath, ...args].map((word) => `'${word}'`).join(" ");
  const start = performance.now();
  const child = spawn("script", ["-qfc", `stty cols 100; exec ${line}`, "/dev/null"], {
    env: { PATH: process.env.PATH, TERM: "xterm" },
  });
  for await (const chunk of child.stdout) if (String(chunk).includes("between")) break;
  child.kill();
  return performance.now() - start;
}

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

export async function* books(): AsyncGenerator<Figure> {
  const [one, every] = [bookFile(false), bookFile(true)];
  const best = (...file: string[]): string[] => [...app("opigs", "odds --policy best"), ...file];
  yield* once("350 sections, one hero, best", best(one), 100);
  yield* once("350 sections, every hero, best", best(every), 500);
  const firstRange = await untilRange(best(every));
  yield againstBareNode("  its first range", () => firstRange, 50, 1);
  yield* once("350 sections, every hero, steady", [...app("opigs", "odds"), every], 150);
  yield* once("explain 350 sections, one hero", [...app("opigs", "explain"), one], 600);
  yield* once("moon, best", best("moon"), 60);
  yield againstBareNode("  its first hint", wallTime(app("opigs", "moon --hints --seed 1"), "quit\n"), 40, 1);
  yield* once("salt, best", best("salt"), 60);
  yield* once("long-road, best", best(fixture("long-road.story")), 100);
  yield* once("deep-keep, best", best(...DEEP_KEEP), 150);
  yield* once("explain salt", app("opigs", "explain salt"), 100);
}
