import { describe, expect, test } from "vitest";
import { parseSuite } from "../src/index.ts";
import { checkScript } from "./helpers.ts";

const run = (testCase, script, options, top = "") =>
  checkScript(parseSuite(`${top}\ncases: [{ name: a, ${testCase} }]`, "a.yaml"), script, options, "sh");
const ASKS = 'printf "Your name: "; read name; echo "Well, hello $name!"';

describe.each([false, true])("with pipes alone: %s", (pipes) => {
  test.each([
    ['dialogue: [{ contains: "" }, { send: Ann }, { contains: hello Ann }]', ASKS, true],
    ['dialogue: [{ contains: "" }, { send: Ann }, { contains: Hello Ann }]', ASKS, false],
    ['ignoreCase: true, dialogue: [{ contains: "" }, { send: Ann }, { contains: HELLO ann }]', ASKS, true],
    ["dialogue: [{ contains: name }, { send: Ann }, { contains: Ann }, { lacks: bye }]", ASKS, true],
    ["dialogue: [{ contains: name }, { send: Ann }, { contains: Ann }, { lacks: Well }]", ASKS, false],
    ['dialogue: [{ pattern: ".*name: " }, { send: Ann }, { expect: "Well, hello Ann!\\n" }]', ASKS, true],
    ['dialogue: [{ pattern: ".*name: " }, { send: Ann }, { expect: "Hi Ann!\\n" }]', ASKS, false],
    ['ignoreCase: true, dialogue: [{ expect: "Bye now!\\n" }]', "echo Bye Now!", true],
    ['dialogue: [{ expect: "oops\\n" }]', "echo oops >&2", false],
    ['streams: both, dialogue: [{ expect: "a\\noops\\n" }]', "echo a; echo oops >&2", true],
    ["streams: both, dialogue: [{ contains: a }, { lacks: oops }]", "echo a; echo oops >&2", false],
    [
      'compare: words, dialogue: [{ expect: "Name? " }, { send: A }, { expect: "Hi A\\n" }]',
      'printf "Name?"; read n; echo Hi $n',
      true,
    ],
    ['compare: numbers, dialogue: [{ expect: "1 2 3" }]', "seq 3", true],
    ['compare: numbers, dialogue: [{ expect: "1 2 3" }]', "echo 12 3", false],
    ['compare: numbers, dialogue: [{ contains: "12" }]', "echo sum 120", false],
    ['compare: numbers, dialogue: [{ contains: "12" }]', "echo sum: 12.0", true],
  ])("%s against %s passes: %s", async (testCase, script, ok) => {
    const report = await run(testCase, script, { pipes });
    expect(report.ok, report.text).toBe(ok);
  });
});

test("text counts only in its own turn", async () => {
  const turns = 'dialogue: [{ contains: "" }, { send: a }, { contains: one }, { send: b }, { contains: "" }]';
  expect((await run(turns, 'printf "? "; read a; printf "one? "; read b; echo two')).ok).toBe(true);
  expect((await run(turns, 'printf "? "; read a; printf "two? "; read b; echo one')).text).toContain(
    'did not print "one"',
  );
});

test("on a terminal, the two streams keep their order", async () => {
  const both = 'streams: both, dialogue: [{ expect: "a\\noops\\nb\\n" }]';
  expect((await run(both, "echo a; echo oops >&2; echo b")).ok).toBe(true);
});

test("the suite's settings are each case's own", async () => {
  expect(
    (await run('dialogue: [{ expect: "a\\n" }]', "echo A >&2", {}, "ignoreCase: true\nstreams: both")).ok,
  ).toBe(true);
});

test("feedback shows both screens, the first difference and the hint", async () => {
  const { text } = await run(
    'hint: Mind the order., dialogue: [{ expect: "Level: " }, { send: "1" }, { expect: "Guess: " }, { send: "5" }, { expect: "Too small!\\n" }]',
    'printf "Level: "; read a; printf "Guess: "; read b; echo Too large!',
  );
  expect(text).toContain(
    ["  Level: «1» | Level: «1»", "  Guess: «5» | Guess: «5»", "> Too small! | Too large!"].join("\n"),
  );
  expect(text).toContain("hint:     Mind the order.");
});

test.each([
  ["==1==ERROR: AddressSanitizer: heap-buffer-overflow", "seq 60"],
  ["ValueError: invalid literal", "seq 2000 | tr -d '\\n'"],
])("stderr keeps %s, however much follows", async (error, noise) => {
  const { text } = await run(
    "dialogue: [{ contains: sum }]",
    `{ echo start; printf '%s ' '${error}'; ${noise}; } >&2; exit 1`,
  );
  expect(text).toContain(error);
  expect(text.length).toBeLessThan(1000);
});

test("one anchor serves 150 cases, and << merges", () => {
  const cases = Array.from({ length: 150 }, (_, n) => `  - { <<: *base, name: c${n}, dialogue: *talk }`);
  const first = "cases:\n  - &base { name: first, points: 2, dialogue: &talk [{ expect: a }] }\n";
  const suite = parseSuite(first + cases.join("\n"), "a.yaml");
  expect(suite.cases.map(({ weight }) => weight)).toEqual(Array(151).fill(2));
});

test("curly quotes and an explosion of aliases get our own words", () => {
  expect(() =>
    parseSuite("cases:\n  - name: a\n    dialogue:\n      - expect: “Name: ”\n", "a.yaml"),
  ).toThrow(/a\.yaml:4.*curly/);
  const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`)}]`);
  expect(() => parseSuite(`l0: &l0 [a]\n${levels.join("\n")}`, "a.yaml")).toThrow(/a\.yaml.*limit/);
});
