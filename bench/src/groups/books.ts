import { execFileSync, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { questBook } from "../../../packages/opigs-game/test/quest-book.ts";
import { DEEP_KEEP, fixture } from "../adventures.ts";
import { againstBareNode } from "../commands.ts";
import type { Figure } from "../figure.ts";
import { longBook } from "../long-book.ts";
import { app, peakMegabytes, scratch, wallTime } from "../processes.ts";

const MOST_MEGABYTES = 500;

function saved(name: string, text: string): string {
  const path = join(scratch, `${name}.story`);
  writeFileSync(path, text);
  return path;
}

/** The milliseconds until a command has shown a player on a terminal, which util-linux's `script` gives it. */
async function untilPlayer(args: string[]): Promise<number> {
  const line = [process.execPath, ...args].map((word) => `'${word}'`).join(" ");
  const start = performance.now();
  const child = spawn("script", ["-qfc", `stty cols 100; exec ${line}`, "/dev/null"], {
    env: { PATH: process.env.PATH, TERM: "xterm" },
  });
  for await (const chunk of child.stdout) if (String(chunk).includes("Best play found")) break;
  child.kill();
  return performance.now() - start;
}

const chanceOf = (args: string[]): number =>
  JSON.parse(String(execFileSync(process.execPath, [...args, "--json"]))).winProbability;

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
  const long = (hasEveryHero: boolean): string => longBook({ sections: 350, hasEveryHero, forcedEvery: 120 });
  const [one, every] = [saved("one-hero", long(false)), saved("every-hero", long(true))];
  const { text, route } = questBook({
    seed: 1,
    hubs: 4,
    chains: 2,
    links: 3,
    sideQuests: 8,
    hasFights: true,
  });
  const quests = saved("quests", text);
  const best = (...file: string[]): string[] => [...app("opigs", "odds --policy best"), ...file];
  yield* once("quests, best", best(quests), 600);
  const lead = 100 * (chanceOf(best(quests)) - chanceOf([...app("opigs", "odds"), saved("route", route)]));
  yield { work: "  its lead over the planted route", value: lead, unit: " points", atLeast: -2 };
  const firstPlayer = await untilPlayer(best(quests));
  yield againstBareNode("  its first player", () => firstPlayer, 200, 1);
  yield againstBareNode(
    "  its first hint",
    wallTime([...app("opigs", "--hints --seed 1"), quests], "quit\n"),
    200,
    1,
  );
  yield* once("walkthrough of quests", [...app("opigs", "walkthrough"), quests], 1500);
  yield* once("explain quests, best", [...app("opigs", "explain --policy best"), quests], 1500);
  yield* once("350 sections, one hero, best", best(one), 150);
  yield* once("350 sections, every hero, best", best(every), 600);
  yield* once("350 sections, every hero, steady", [...app("opigs", "odds"), every], 150);
  yield* once("explain 350 sections, one hero", [...app("opigs", "explain"), one], 600);
  yield* once("moon, best", best("moon"), 60);
  yield againstBareNode("  its first hint", wallTime(app("opigs", "moon --hints --seed 1"), "quit\n"), 40, 1);
  yield* once("salt, best", best("salt"), 60);
  yield* once("long-road, best", best(fixture("long-road.story")), 100);
  yield* once("deep-keep, best", best(...DEEP_KEEP), 150);
  yield* once("explain salt", app("opigs", "explain salt"), 150);
}
