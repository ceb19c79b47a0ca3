// `pnpm bench [GROUP...]`. docs/benchmarks.md has the method.
import { availableParallelism, cpus } from "node:os";
import { type Figure, figureLine, isMet } from "./figure.ts";
import { grading } from "./groups/grading.ts";
import { authoring, gamebooks, odds, questions, stories } from "./groups/odds.ts";
import { rng } from "./groups/rng.ts";
import { scale } from "./groups/scale.ts";
import { simulation } from "./groups/simulation.ts";
import { start } from "./groups/start.ts";
import { web } from "./groups/web.ts";

const GROUPS: Record<string, () => Iterable<Figure> | AsyncIterable<Figure>> = {
  rng,
  start,
  odds,
  stories,
  gamebooks,
  authoring,
  questions,
  simulation,
  scale,
  web,
  grading,
};

const asked = process.argv.slice(2);
if (asked.some((name) => !Object.hasOwn(GROUPS, name))) {
  console.error(`Usage: pnpm bench [${Object.keys(GROUPS).join("] [")}]`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const [name, group] of Object.entries(GROUPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(name);
  for await (const figure of group()) {
    console.log(figureLine(figure));
    if (!isMet(figure)) process.exitCode = 1;
  }
}
