import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { check, failureLines, parseSuite } from "../src/index.ts";
import { folderOf, resultsOf } from "./classes.ts";

const has = (tool) => spawnSync(tool, ["--version"]).status === 0;
const SUITE = parseSuite(`timeout: 2
cases:
  - name: half
    doctest: |
      >>> for n in (4, 5):
      ...     print(half(n))
      2.0
      2.5
      >>> half(2 / 3)  # doctest: +ELLIPSIS
      0.33...
      >>> half("a")  # doctest: +IGNORE_EXCEPTION_DETAIL
      Traceback (most recent call last):
      TypeError: whatever
`);
const HALF = "def half(n):\n    return n / 2\n";
const feedbackOf = async (source) =>
  (await check(SUITE, ["python3", "m.py"], { cwd: folderOf({ "m.py": source }) })).cases
    .flatMap(failureLines)
    .join("\n");

test
  .runIf(has("python3"))
  .each([
    HALF,
    `print("Welcome")\nn = int(input("Number? "))\n${HALF}print(half(n))\nexit()\n`,
    `while True:\n    try:\n        n = int(input())\n        break\n    except:\n        print("Again")\n${HALF}`,
    `import sys\n${HALF}for line in sys.stdin:\n    print(line)\nif __name__ == "__main__":\n    raise ValueError\n`,
  ])("a right module passes, whatever it prints or asks for (%#)", async (source) => {
  expect(await feedbackOf(source)).toBe("");
});

test.runIf(has("python3")).each([
  [
    HALF.replace("/", "//"),
    /wrong result\ncall: +for n in \(4, 5\):\n +print\(half\(n\)\)\nexpected: 2\.0\n +2\.5\ngot: +2\n +2$/,
  ],
  [HALF.replace("2", "0"), /in line 2 of m\.py\n.*raised: +ZeroDivisionError/s],
  ["def half(n)\n", /could not be imported, for line 1 of m\.py\nraised: +SyntaxError/],
  ["def half(n):\n    while True: pass\n", /2 s.* in a call\ncall: +for n/],
  ["import os\nos._exit(0)\n", /it ended while it was being imported/],
  ['import sys\ndef half(n):\n    return sys.modules["__main__"].given["calls"].count("2.5")\n', /got: +0\n/],
])("a wrong one is told the call, what was expected and what came (%#)", async (source, feedback) => {
  expect(await feedbackOf(source)).toMatch(feedback);
});

test.runIf(has("python3"))("a class's modules are found", async () => {
  expect(await resultsOf(folderOf({ "a/halves.py": HALF, "b.py": "half = abs\n" }), [], SUITE)).toEqual({
    a: 1,
    b: 0,
  });
});

test.runIf(has("gcc"))("a suite's flags reach the build", async () => {
  const works = folderOf({ "a.c": '#include <stdio.h>\nint main(void) { printf("%d", N); }' });
  const suite = (flags) => parseSuite(`flags: ${flags}\ncases: [{ name: a, dialogue: [expect: "7"] }]`);
  expect([
    await resultsOf(works, [], suite("{ c: -O1 -DN=7 }")),
    await resultsOf(works, [], suite("{ cpp: -DN=7 }")),
  ]).toEqual([{ a: 1 }, { a: 0 }]);
});
