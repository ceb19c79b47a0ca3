import fc from "fast-check";
import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { FastRandom, PythonRandom, SeedRandom } from "../src/index.ts";

const take = (count, next) => Array.from({ length: count }, next);
const fastFrom = (words) => FastRandom.fromJSON({ generator: "xoshiro128**", words });

function chiSquare(rolls, sides) {
  const expected = rolls.length / sides;
  const counts = new Array(sides).fill(0);
  for (const roll of rolls) counts[roll - 1]++;
  return counts.reduce((sum, seen) => sum + (seen - expected) ** 2 / expected, 0);
}
/** The 99.9th percentile with 11 degrees of freedom. */
const FAIR_D12 = 31.3;

describe.each([
  ["Python 3", PythonRandom, undefined],
  ["Python 2.7", PythonRandom, { version: "2.7" }],
  ["seedrandom", SeedRandom, undefined],
  ["fast", FastRandom, undefined],
])("%s", (_name, Generator, options) => {
  test("JSON state and clones resume mid-stream, each on its own", () => {
    fc.assert(
      fc.property(fc.integer(), fc.nat(700), (seed, used) => {
        const generator = new Generator(seed, options);
        take(used, () => generator.nextUint32());
        const copies = [generator.clone(), Generator.fromJSON(JSON.parse(JSON.stringify(generator)))];
        const expected = take(5, () => generator.random());
        for (const copy of copies) expect(take(5, () => copy.random())).toEqual(expected);
      }),
    );
  });

  test("a d12 is fair", () => {
    const rolls = new Generator(1, options).fillRolls(new Uint8Array(120_000), 12);
    expect(chiSquare(rolls, 12)).toBeLessThan(FAIR_D12);
  });

  test.each([3 * 2 ** 19, 3 * 2 ** 30, 3 * 2 ** 51])("the lowest third of %d gets a third", (bound) => {
    const generator = new Generator(2, options);
    const values = take(30_000, () => generator.below(bound));
    expect(values.every((value) => Number.isInteger(value) && value >= 0 && value < bound)).toBe(true);
    expect(Math.abs(values.filter((value) => value < bound / 3).length - 10_000)).toBeLessThan(300);
  });

  test.each([1, 12, 2 ** 21 - 1000, 2 ** 40])("filling with d%d equals rolling one by one", (sides) => {
    const [filler, roller] = take(2, () => new Generator("x", options));
    expect([...filler.fillRolls(new Float64Array(9000), sides)]).toEqual(
      take(9000, () => roller.roll(sides)),
    );
    expect(filler.toJSON()).toEqual(roller.toJSON());
  });

  test("a caller's mistakes throw", () => {
    const generator = new Generator(1, options);
    for (const sides of [0, -1, 1.5, Number.NaN, 2 ** 53, "6"])
      expect(() => generator.roll(sides)).toThrow(RangeError);
    expect(() => generator.fillRolls(new Uint8Array(1), 256)).toThrow("cannot hold");
    expect(() => new Generator([])).toThrow("seed");
  });
});

test.each([
  [FastRandom, null],
  [FastRandom, new SeedRandom(1).toJSON()],
  [FastRandom, { generator: "xoshiro128**", words: [0, 0, 0, 0] }],
  [FastRandom, { generator: "xoshiro128**", words: [1, 2, 3, 2 ** 32] }],
  [SeedRandom, { ...new SeedRandom(1).toJSON(), i: 256 }],
  [SeedRandom, { ...new SeedRandom(1).toJSON(), S: new Array(256).fill(1) }],
  [PythonRandom, { ...new PythonRandom(1).toJSON(), version: "4" }],
  [PythonRandom, { generator: "python", version: "3", state: [3, new Array(625).fill(0), null] }],
  [PythonRandom, { generator: "python", version: "3", state: [3, new Array(625).fill(625), null] }],
  [PythonRandom, { generator: "python", version: "3", state: [3, new Array(625).fill(1), "0.5"] }],
])("bad state %# is refused", (Generator, state) => {
  expect(() => Generator.fromJSON(state)).toThrow("bad generator state");
});

test.each(["hello.", "", "ä🐾", 11])("SeedRandom(%j) is seedrandom's stream", (seed) => {
  const generator = new SeedRandom(seed);
  expect(take(50, () => generator.random())).toEqual(take(50, seedrandom(seed)));
});

test("the numbers 11 and 111 are two seedrandom streams", () => {
  expect(new SeedRandom(11).random()).not.toBe(new SeedRandom(111n).random());
});

test("FastRandom is xoshiro128**, by a naive model in bigint", () => {
  const low = (value) => BigInt.asUintN(32, value);
  const rotate = (value, bits) => low((value << bits) | (value >> (32n - bits)));
  let [a, b, c, d] = [1n, 2n, 3n, 4n];
  const generator = fastFrom([1, 2, 3, 4]);
  for (let step = 0; step < 1000; step++) {
    expect(generator.nextUint32()).toBe(Number(low(rotate(low(b * 5n), 7n) * 9n)));
    [a, b, c, d] = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ low(b << 9n), rotate(b ^ d, 11n)];
  }
});

test.each([1, 12, 32_749, 32_767, 32_768, 2 ** 21 - 1000])(
  "FastRandom's d%d is Lemire's method, by bigint",
  (sides) => {
    const [dice, words] = take(2, () => new FastRandom(sides));
    const naive = () => {
      const product = BigInt(words.nextUint32()) * BigInt(sides);
      return product % 2n ** 32n < 2 ** 32 % sides ? naive() : Number(product >> 32n) + 1;
    };
    expect(take(200_000, () => dice.roll(sides) - naive()).filter(Boolean)).toEqual([]);
  },
);

test("FastRandom redraws a word that would tilt the die", () => {
  // A second word of 0 gives the output 0, one of the 2^32 mod 12 = 4 surplus words.
  const [rejecting, skipping] = take(2, () => fastFrom([123456789, 0, 3, 4]));
  expect(skipping.nextUint32()).toBe(0);
  expect(rejecting.roll(12)).toBe(Math.floor((skipping.nextUint32() * 12) / 2 ** 32) + 1);
  expect(rejecting.toJSON()).toEqual(skipping.toJSON());
});

test.each([
  ["seeds", (index) => new FastRandom(index)],
  ["streams", (index) => new FastRandom(7, { stream: index })],
])("neighbouring %s give unrelated first rolls", (_name, make) => {
  const rolls = take(12_001, (_, index) => make(index).roll(12));
  const steps = rolls.slice(1).map((roll, index) => ((roll - rolls[index] + 12) % 12) + 1);
  expect(chiSquare(rolls, 12)).toBeLessThan(FAIR_D12);
  expect(chiSquare(steps, 12)).toBeLessThan(FAIR_D12);
});

test("seeds that look alike are distinct, and 5 is 5n", () => {
  const seeds = [0, 5, -5, 2 ** 32 + 5, 5.5, "5", "a", "aa", "", "\0"];
  expect(new Set(seeds.map((seed) => new FastRandom(seed).nextUint32())).size).toBe(seeds.length);
  expect(new FastRandom(5n).toJSON()).toEqual(new FastRandom(5).toJSON());
});
