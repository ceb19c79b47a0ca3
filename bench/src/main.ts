// `pnpm bench [GROUP...]` and `pnpm bench --against REV`. docs/benchmarks.md has the method.
import { availableParallelism, cpus } from "node:os";
import { against } from "./against.ts";
import { type Figure, figureLine, isMet } from "./figure.ts";
import { books } from "./groups/books.ts";
import { grading } from "./groups/grading.ts";
import { importing } from "./groups/importing.ts";
import { rng } from "./groups/rng.ts";
import { scale } from "./groups/scale.ts";
import { simulation } from "./groups/simulation.ts";

type Group = () => Iterable<Figure> | AsyncIterable<Figure>;

const GROUPS: Record<string, Group> = { books, import: importing, grading, scale, simulation, rng };

function chosen(asked: string[]): [string, Group][] {
  const [first, revision] = asked;
  if (first === "--against" && revision && asked.length === 2)
    return [[`against ${revision}`, () => against(revision)]];
  if (asked.every((name) => Object.hasOwn(GROUPS, name)))
    return Object.entries(GROUPS).filter(([name]) => asked.length === 0 || asked.includes(name));
  console.error(`Usage: pnpm bench [${Object.keys(GROUPS).join("] [")}]\n       pnpm bench --against REV`);
  process.exit(2);
}

const groups = chosen(process.argv.slice(2));
console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const [name, group] of groups) {
  console.log(name);
  for await (const figure of group()) {
    console.log(figureLine(figure));
    if (!isMet(figure)) process.exitCode = 1;
  }
}
