import { expect, test } from "vitest";
import { lukupeliSuite } from "../src/index.ts";
import { student } from "./helpers.ts";

const ONE = { only: ["example-1"], timeout: 2 };

test("a minimal right program passes, with all 150 points", async () => {
  expect(await student("lukupeli").check()).toMatchObject({ text: "", passed: 11, points: 150, notes: [] });
});

// biome-ignore format: a table reads best one row to a line
const FAULTS = [
  ["example-1", '"2.7"', '"3"', "these are Python 3's numbers"],
  ["example-1", "}\\n`", "}\\r\\n`", "CRLF"],
  ["example-1", "say(`Kaytit", "fs.writeSync(1, `Kaytit", "the last newline is missing"],
  ["example-1", "siemenluku.", "siemenluku. ", "only the spacing differs"],
  ["example-1", "kertaa.`", "kertaa.\\nHei!`", "expected: (no line)"],
  ["example-1", "let count", "process.exitCode = 1; let count", "crashed with exit status 1"],
  ["example-1", "Sync(1,", "Sync(2,", "differs at line 1"],
  ["example-2", ") < secret", ") > secret", "differs at line 4"],
  ["first-guess", "count = 0", "count = -1", "Kaytit 0"],
  ["near-misses", "Number(guess) === secret", "Math.abs(guess - secret) < 2", "differs at line 4"],
  ["short-guesses", "Number(guess) < secret", "guess < String(secret)", "differs at line 4"],
  ["lowest", "randint(1,", "randint(2,", "differs at line 4"],
  ["highest", ", 1000)", ", 999)", "differs at line 6"],
  ["zero-seed", "BigInt(seed)", "BigInt(seed) || 1n", "differs at line"],
  ["negative-seed", "BigInt(seed)", "BigInt.asUintN(32, BigInt(seed))", "differs at line"],
  ["huge-seed", "BigInt(seed)", "BigInt.asIntN(64, BigInt(seed))", "differs at line"],
  ["long-game", "< 9999", "< 100", "differs at line 203"],
];

test.each(FAULTS)("%s catches %j made %j", async (name, from, to, message) => {
  expect((await student("lukupeli", [from, to]).check({ only: [name] })).text).toContain(message);
});

test("every case has a fault that it catches", () => {
  expect(new Set(FAULTS.map(([name]) => name))).toEqual(
    new Set(lukupeliSuite().cases.map(({ name }) => name)),
  );
});

test("Python 3's suite passes its numbers, and recognises Python 2's", { tags: ["slow"] }, async () => {
  expect((await student("lukupeli", ['"2.7"', '"3"']).check({}, lukupeliSuite("3"))).ok).toBe(true);
  expect((await student("lukupeli").check(ONE, lukupeliSuite("3"))).text).toContain(
    "these are Python 2's numbers",
  );
});

test("a prompt after its answer fails on a terminal, and pipes say that they cannot tell", async () => {
  const late = student("lukupeli", [
    "say(prompt);\n  return read();",
    "const line = read(); say(prompt); return line;",
  ]);
  expect((await late.check(ONE)).text).toContain(
    'it waited for input line 1 before it printed "Anna siemenluku."',
  );
  expect(await late.check({ ...ONE, pipes: true })).toMatchObject({
    ok: true,
    notes: [expect.stringContaining("through pipes")],
  });
});

test.each([
  [
    "buffers its output",
    "const say = (text) =>",
    'let all = ""; process.on("exit", () => fs.writeSync(1, all)); const say = (text) => (all += text + "\\n"); const unused = () =>',
  ],
  [
    "buffers its input",
    "function read() {",
    'let all; function read() { all ??= fs.readFileSync(0, "utf8").split("\\n"); return all.shift();',
  ],
  ["talks on stderr", "say(prompt);", 'say(prompt); fs.writeSync(2, "debug\\n");'],
])("a right program that %s passes", async (_, from, to) => {
  expect((await student("lukupeli", [from, to]).check(ONE)).text).toBe("");
});

test("after a hang, the output so far and its first difference are shown", async () => {
  const { text } = await student("lukupeli", ["if (Number", 'say("here"); for (;;); if (Number']).check(ONE);
  expect(text).toMatch(
    /did not end within 2 s, and the output differs at line 4.*> Vaarin, luku on pienempi! +\| here/s,
  );
});
