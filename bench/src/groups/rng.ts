import { spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { type Figure, rounded } from "../figure.ts";
import { PEERS } from "../loops.ts";
import { leastOf, loopTime } from "../processes.ts";

const ROUNDS = 9;
const AGAINST_PYTHON = [
  ["randint", "1, 1000", 30],
  ["gauss", "9.0, 1.0", 2],
  ["expovariate", "1.0", 2],
] as const;

const pythonLoop = (method: string, args: string): string => `import random, timeit
print(min(timeit.repeat("draw(${args})", globals={"draw": random.Random(1).${method}}, number=10**5, repeat=10)) * 1e4)`;

const python = (...args: string[]): string =>
  spawnSync("python3", args, { encoding: "utf8" }).stdout?.trim() ?? "";
const nanoseconds = (ours: number, theirs: number, peer: string): string =>
  `${rounded(ours)} ns; ${peer} ${rounded(theirs)} ns`;

function againstFastestPeer(work: string, loop: string, peerLoop: string, atLeast: number): Figure {
  const peers = Object.fromEntries(Object.keys(PEERS).map((name) => [name, loopTime(peerLoop, name)]));
  const { ours, ...others } = leastOf(ROUNDS, { ours: loopTime(loop), ...peers });
  const [name, fastest] = Object.entries<number>(others).reduce((a, b) => (a[1] <= b[1] ? a : b));
  return { work, value: fastest / ours, unit: "x", atLeast, detail: nanoseconds(ours, fastest, name) };
}

function bundleSize(): Figure {
  const stdin = {
    contents: 'export { PythonRandom } from "@pelikone/seeded-rng";',
    resolveDir: import.meta.dirname,
  };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false });
  return {
    work: "PythonRandom alone, bundled, minified and gzipped",
    value: gzipSync(outputFiles[0]?.contents ?? "").length / 1000,
    unit: " kB",
    atMost: 14,
  };
}

export function* rng(): Generator<Figure> {
  yield againstFastestPeer("one d12 a call: speed against pure-rand's fastest", "roll", "peerRoll", 1);
  yield againstFastestPeer("an array of d12: speed against the same, in a loop", "fill", "peerFill", 1.8);
  const version = python("--version");
  if (!version) console.log("  (no python3 here, so nothing is compared with it)");
  for (const [method, args, atLeast] of version ? AGAINST_PYTHON : []) {
    const { ours, theirs } = leastOf(ROUNDS, {
      ours: loopTime(method),
      theirs: () => Number(python("-c", pythonLoop(method, args))),
    });
    yield {
      work: `${method}(${args}): speed against CPython 3`,
      value: theirs / ours,
      unit: "x",
      atLeast,
      detail: nanoseconds(ours, theirs, version),
    };
  }
  const { ours, theirs } = leastOf(ROUNDS, { ours: loopTime("random"), theirs: loopTime("peerRandom") });
  yield {
    work: "random(): time against pure-rand's Mersenne Twister",
    value: ours / theirs,
    unit: "x",
    atMost: 1.2,
    detail: nanoseconds(ours, theirs, "mersenne"),
  };
  yield bundleSize();
}
