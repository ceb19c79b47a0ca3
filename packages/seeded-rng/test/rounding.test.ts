// The expected values are CPython's decimal module's, at 60 digits: see vectors/make_rounding.py.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FastRandom, PythonRandom } from "../src/index.ts";
import { exp, pow } from "../src/math/exp.ts";
import { log, wideLog } from "../src/math/log.ts";
import { acos, cos, sin } from "../src/math/trigonometry.ts";
import { digests } from "../vectors/digests.mjs";

const read = (name) => JSON.parse(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url), "utf8"));

test.each(Object.entries({ log, exp, pow, sin, cos, acos }))("%s is correctly rounded", (name, compute) => {
  const rows = read("rounding")[name];
  expect(rows.map((row) => compute(...row.slice(1)))).toEqual(rows.map(([result]) => result));
});

test("the quick logarithm never decides against the long one", () => {
  const dice = new FastRandom(1);
  const samples = Array.from({ length: 100_000 }, (_, index) =>
    index % 2 ? 1 - dice.random() : 0.98 + dice.random() / 25,
  );
  expect(samples.filter((x) => log(x) !== wideLog(x)[0])).toEqual([]);
});

test(
  "100,000 draws of each method keep their digest",
  { tags: ["slow"] },
  () => {
    expect(digests(PythonRandom)).toEqual(read("digests"));
  },
  120_000,
);
