// Times one loop, alone in this process, and prints the nanoseconds of a step in its quickest pass.
import { LOOPS } from "./loops.ts";

const DURATION_MS = 250;

const [name = "", argument = ""] = process.argv.slice(2);
const loop = LOOPS[name]?.(argument);
if (!loop) throw new Error(`there is no loop named ${name}`);
let [quickest, sum] = [Number.POSITIVE_INFINITY, 0];
for (const end = performance.now() + DURATION_MS; performance.now() < end; ) {
  const start = performance.now();
  sum += loop.run();
  quickest = Math.min(quickest, performance.now() - start);
}
if (!(sum > 0)) throw new Error(`${name} drew nothing`);
console.log((quickest * 1e6) / loop.steps);
