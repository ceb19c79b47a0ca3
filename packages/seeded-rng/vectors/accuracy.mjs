// Measures how often, and by how much, each method differs from a real CPython: node accuracy.mjs PYTHON [DRAWS]
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { PythonRandom } from "../dist/index.js";
import { draw, errorOf, revive } from "./replay.mjs";

const [python = "python3", draws = "20000"] = process.argv.slice(2);
const run = (...args) => execFileSync(python, args, { encoding: "utf8", maxBuffer: 2 ** 29 });
const version = run("-c", "import sys; print('%d.%d' % sys.version_info[:2])").trim();
const lines = run(fileURLToPath(new URL("make_vectors.py", import.meta.url)), draws).split("\n");

const table = {};
for (const line of lines.filter((text) => text.includes('"results"'))) {
  const vector = JSON.parse(line.replace(/,$/, ""), revive);
  const generator = new PythonRandom(vector.seed, { version });
  table[vector.method] ??= { draws: 0, different: 0, worstError: 0, outOfStep: 0 };
  const row = table[vector.method];
  for (const expected of vector.results) {
    const actual = draw(generator, vector);
    row.draws++;
    if (isDeepStrictEqual(actual, expected)) continue;
    row.different++;
    row.worstError = Math.max(row.worstError, errorOf(Number(actual), Number(expected)));
  }
  if (generator.random() !== vector.next) row.outOfStep++;
}
for (const row of Object.values(table)) {
  row.share = `${((100 * row.different) / row.draws).toFixed(2)}%`;
  row.worstError = Number(row.worstError.toPrecision(2));
}
console.table(table);
