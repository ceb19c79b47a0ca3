import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { float, PythonRandom, range } from "../src/index.ts";
import * as random from "../src/random.ts";
import { draw, errorOf, revive } from "../vectors/replay.mjs";

const vectorsOf = (version) =>
  JSON.parse(
    readFileSync(new URL(`../vectors/python-${version.replace("3.13", "3")}.json`, import.meta.url), "utf8"),
    revive,
  );

describe.each(["2.7", "3.6", "3.7", "3.8", "3.9", "3.10", "3.11", "3.12", "3.13"])(
  "calls in CPython %s",
  (version) => {
    const vectors = vectorsOf(version);

    test("give the same results, but for the rare last bit that glibc rounds wrongly", () => {
      let [draws, different] = [0, 0];
      for (const vector of vectors.filter(({ results }) => results)) {
        const generator = new PythonRandom(vector.seed, { version });
        for (const expected of vector.results) {
          const actual = draw(generator, vector);
          draws++;
          if (typeof expected === "number" && actual !== expected && errorOf(actual, expected) < 1e-15)
            different++;
          else expect(actual, `case ${vector.seed}`).toEqual(expected);
        }
        expect(generator.random(), `case ${vector.seed}`).toBe(vector.next);
      }
      expect(different).toBeLessThan(draws / 300);
    });

    test("are refused where it refuses them", () => {
      for (const vector of vectors.filter(({ error }) => error)) {
        expect(() => draw(new PythonRandom(vector.seed, { version }), vector), `case ${vector.seed}`).toThrow(
          `${vector.method}()`,
        );
      }
    });
  },
);

describe.each(["2.7", "3"])("seeds and state of CPython %s", (version) => {
  const vectors = vectorsOf(version);

  test.each(vectors.filter((vector) => vector.words))("seed %#", ({ seed, seedVersion, words }) => {
    const generator = new PythonRandom(99, { version });
    generator.seed(seed, ...seedVersion);
    const drawn = Array.from({ length: 1300 }, () => generator.getrandbits(32));
    expect([drawn[0], drawn[1], drawn[1299]]).toEqual(words);
  });

  test("state crosses languages, with its waiting gauss value", () => {
    const { state, gauss, next } = vectors.find((vector) => vector.state);
    const loaded = new PythonRandom(0, { version });
    loaded.setstate(state);
    expect([loaded.gauss(0, 1), loaded.random()]).toEqual([gauss, next]);

    const own = new PythonRandom(2007, { version });
    own.gauss(0, 1);
    expect(own.getstate()).toEqual([3, state[1], state[2]]);
  });
});

test.each([
  ["2.7", 7, 844422],
  ["3", 41, 885440],
])("known cases of Python %s", (version, fromText, fromZero) => {
  expect(new PythonRandom("test", { version }).randrange(42)).toBe(fromText);
  expect(new PythonRandom(0, { version }).randint(0, 1000000)).toBe(fromZero);
});

test("a bigint argument gives a bigint, and an inexact number is refused", () => {
  const generator = new PythonRandom(1);
  expect([generator.randint(5n, 5), generator.getrandbits(0n), generator.getrandbits(0)]).toEqual([
    5n,
    0n,
    0,
  ]);
  expect(() => generator.randint(0, 2 ** 60)).toThrow("use a bigint");
});

test("a lazy range samples as Python's range does", () => {
  // random.Random(1).sample(range(10**9), 3)
  expect(new PythonRandom(1).sample(range(1e9), 3)).toEqual([144272509, 611178002, 909925047]);
});

test("range counts as Python's does", () => {
  expect([
    [...range(3)],
    [...range(10, 0, -4)],
    range(5, 5).length,
    range(5, 0).length,
    range(1, 8, 3).at(-1),
  ]).toEqual([[0, 1, 2], [10, 6, 2], 0, 0, 7]);
});

test("the module's functions share a generator, and no seed means entropy", () => {
  random.seed(42);
  expect(random.expovariate(1)).toBe(1.020060287274801);
  random.seed({ a: float(-1) });
  expect(random.randint(1, 1000000)).toBe(137569);
  expect(new PythonRandom().getstate()).not.toEqual(new PythonRandom(null).getstate());
});

test("a set says why it cannot be sampled", () => {
  expect(() => random.sample(new Set([1, 2]), 1)).toThrow("Python orders a set by its own hashes");
});

test.each([[[1]], [Number.NaN], ["\ud800"]])("the seed %j is refused", (seed) => {
  expect(() => new PythonRandom(seed)).toThrow(/seed/);
});

test("an unknown version is refused", () => {
  expect(() => new PythonRandom(1, { version: 2.7 })).toThrow('the string "2.7" or "3"');
});

test.each([
  [1.5e-5, 0.40158610608121026],
  [-0.25, 0.6942825398670046],
  [2.0, 0.8312389926437822],
])("jumpahead hashes a waiting gauss value of %d as CPython 2.7 prints it", (waiting, next) => {
  const generator = new PythonRandom(1, { version: "2.7" });
  generator.setstate(generator.getstate().with(2, waiting));
  generator.jumpahead(3);
  expect(generator.random()).toBe(next);
});
