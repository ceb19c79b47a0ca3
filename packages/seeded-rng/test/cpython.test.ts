import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PythonRandom } from "../src/index.ts";
import { draw, errorOf, revive } from "../vectors/replay.mjs";

const THROUGH_LIBM = /^(gauss|(lognorm|expo|vonmises|gamma|beta|pareto|weibull)variate)$/;

describe.each(["2.7", "3"])("vectors from CPython %s", (version) => {
  const vectors = JSON.parse(
    readFileSync(new URL(`../vectors/python-${version}.json`, import.meta.url), "utf8"),
    revive,
  );

  test.each(vectors.filter((vector) => vector.words))("seed %#", ({ seed, seedVersion, words }) => {
    const generator = new PythonRandom(99, { version });
    generator.seed(seed, ...seedVersion);
    const drawn = Array.from({ length: 1300 }, () => generator.getrandbits(32));
    expect([drawn[0], drawn[1], drawn[1299]]).toEqual(words);
  });

  test.each(vectors.filter((vector) => vector.results))("$method, case $seed", (vector) => {
    const generator = new PythonRandom(vector.seed, { version });
    for (const expected of vector.results) {
      const actual = draw(generator, vector);
      if (THROUGH_LIBM.test(vector.method)) expect(errorOf(actual, expected)).toBeLessThan(1e-12);
      else expect(actual).toEqual(expected);
    }
    expect(generator.random()).toBe(vector.next);
  });

  test.each(vectors.filter((vector) => vector.error))("$method refuses case $seed", (vector) => {
    expect(() => draw(new PythonRandom(vector.seed, { version }), vector)).toThrow(`${vector.method}()`);
  });

  test("state crosses languages, with its waiting gauss value", () => {
    const { state, gauss, next } = vectors.find((vector) => vector.state);
    const loaded = new PythonRandom(0, { version });
    loaded.setstate(state);
    expect([loaded.gauss(0, 1), loaded.random()]).toEqual([gauss, next]);

    const own = new PythonRandom(2007, { version });
    own.gauss(0, 1);
    expect(own.getstate()).toEqual([3, state[1], expect.closeTo(state[2], 12)]);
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
  expect(new PythonRandom(1).sample({ length: 1e9, at: (index) => index }, 3)).toEqual([
    144272509, 611178002, 909925047,
  ]);
});

test.each([[undefined], [null], [[1]], [Number.NaN], ["\ud800"]])("the seed %j is refused", (seed) => {
  expect(() => new PythonRandom(seed)).toThrow(/seed/);
});

test("an unknown version is refused", () => {
  expect(() => new PythonRandom(1, { version: 2.7 })).toThrow('the string "2.7" or "3"');
});
