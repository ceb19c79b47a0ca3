import { expect, test } from "vitest";
import { FastRandom, PythonRandom, SeedRandom } from "../src/index.ts";

// Not a proof of correctness: these record what a seed gives, which no release may change.
test("the dice of a seed stay the same", () => {
  const generators = [
    new FastRandom(1),
    new FastRandom("a", { stream: 3 }),
    new SeedRandom(1),
    new PythonRandom(1, { version: "2.7" }),
  ];
  const draws = generators.map((dice) => [
    ...dice.fillRolls([0, 0, 0, 0, 0], 12),
    dice.below(2 ** 40),
    dice.random(),
  ]);
  expect(draws.map((values) => values.join(" "))).toMatchInlineSnapshot(`
    [
      "1 3 12 3 12 489821363734 0.2894837647294163",
      "11 10 9 2 7 161107813708 0.9804072682442413",
      "3 7 6 5 5 875764152096 0.17465900859858835",
      "3 10 2 5 2 1037017667747 0.651592972722763",
    ]
  `);
});
