import { expect, test } from "vitest";
import { CASES } from "../src/lukupeli/cases.ts";
import { student } from "./helpers.ts";

test("a minimal right program passes", () => {
  expect(student("lukupeli").check()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`\n${CASES.length} passed, 0 failed\n`),
  });
});

// biome-ignore format: a table reads best one row to a line
const FAULTS = [
  ["example-1", '"2.7"', '"3"', "these are Python 3's numbers"],
  ["example-1", 'join("\\n")', 'join("\\r\\n")', "CRLF"],
  ["example-1", ', "");', ");", "the last newline is missing"],
  ["example-1", "siemenluku.", "siemenluku. ", "only the spacing differs"],
  ["example-1", ', "");', ', "Hei!", "");', "expected: (no line)"],
  ["example-1", "let count", "process.exitCode = 1; let count", "crashed with exit status 1"],
  ["example-2", ") < secret", ") > secret", "differs at line 4"],
  ["first-guess", "count = 0", "count = -1", "Kaytit 0"],
  ["near-misses", "Number(guess) === secret", "Math.abs(guess - secret) < 2", "differs at line 4"],
  ["short-guesses", "Number(guess) < secret", "guess < String(secret)", "differs at line 4"],
  ["lowest", "randint(1,", "randint(2,", "differs at line 4"],
  ["highest", ", 1000)", ", 999)", "differs at line 6"],
  ["zero-seed", "BigInt(seed)", "BigInt(seed) || 1n", "differs at line"],
  ["negative-seed", "BigInt(seed)", "BigInt.asUintN(32, BigInt(seed))", "differs at line"],
  ["huge-seed", "BigInt(seed)", "BigInt.asIntN(64, BigInt(seed))", "differs at line"],
  ["long-game", "of guesses)", "of guesses.slice(0, 100))", "differs at line 203"],
];

test.each(FAULTS)("%s catches %j made %j", (name, from, to, message) => {
  expect(student("lukupeli", [from, to]).check("--only", name)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(message),
  });
});

test("every case has a fault that it catches", () => {
  expect(new Set(FAULTS.map(([name]) => name))).toEqual(new Set(CASES.map(({ name }) => name)));
});

test("--python 3 passes Python 3's numbers, and recognises Python 2's", () => {
  expect(student("lukupeli", ['"2.7"', '"3"']).check("--python", "3").status).toBe(0);
  expect(student("lukupeli").check("--python", "3", "--only", "example-1").stdout).toMatch(
    /these are Python 2's numbers.*repeat: +pelikone-check lukupeli --python 3 --only example-1 -- \S+ game.cjs\n/s,
  );
});
