/** @module-tag slow */
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { check, failureLines, parseSuite, updateSuite } from "../src/index.ts";
import { folderOf } from "./classes.ts";

const hasPython = spawnSync("python3", ["--version"]).status === 0;
const ORACLE = `
import doctest, sys, m
test = doctest.DocTestParser().get_doctest(sys.argv[1], dict(vars(m)), "m", None, 0)
sys.exit(doctest.DocTestRunner().run(test).failed > 0)`;
const suiteOf = (doctest, more = {}) => JSON.stringify({ ...more, cases: [{ name: "c", doctest }] });
const checked = (source, ...suite) =>
  check(parseSuite(suiteOf(...suite)), ["python3", "m.py"], {
    cwd: folderOf({ "m.py": source }),
    unconfined: true,
  });
const RAISES = "Traceback (most recent call last):";

test.runIf(hasPython).concurrent.each([
  [
    'import sys\nsys.stdin.reconfigure(encoding="utf-8")\nx = sys.stdin.isatty(), sys.stdin.fileno()',
    ">>> x\n(False, 0)",
  ],
  ["import sys\nread = sys.stdin.readline\nx = 1/0", ">>> 1\n1"],
  ["import sys\nread = sys.stdin.buffer.readline", ">>> read()\nb''"],
  ["import sys\nx = sys.stdin.read()", ">>> x\n''"],
  ["x = open(0).read()", ">>> x\n''"],
  ["import sys, io\nsys.stdin = io.TextIOWrapper(sys.stdin.buffer)\nx = list(sys.stdin)", ">>> x\n[]"],
  ["try: x = input()\nexcept EOFError: x = 5", ">>> x\n5"],
  ["def f(): return input()", `>>> f()\n${RAISES}\nEOFError: EOF when reading a line`],
  ['"""Doc."""\n"other"\nx = __doc__, __name__, __spec__.name, __package__', ">>> x\n('Doc.', 'm', 'm', '')"],
  ["x = 1\nfrom __future__ import annotations", ">>> x\n1"],
  [
    "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass P:\n  x: Nothing",
    ">>> P(1)\nP(x=1)",
  ],
  [
    "import pickle, inspect\nclass P: pass",
    ">>> type(pickle.loads(pickle.dumps(P()))), inspect.getsource(P)\n(<class 'm.P'>, 'class P: pass\\n')",
  ],
  [
    'def f():\n  e = ValueError("bad"); e.__notes__ = ["see"]; raise e',
    `>>> f()\n${RAISES}\nValueError: bad`,
  ],
  ['def f(): raise ValueError("a\\nb")', `>>> f()\n${RAISES}\nValueError: a\nb`],
  ["class Odd(Exception): pass\ndef f(): raise Odd(1)", `>>> f()\n${RAISES}\nm.Odd: 1`],
  ["class Odd(Exception): pass\ndef f(): raise Odd(1)", `>>> f()\n${RAISES}\nOdd: 1`],
  ['def f(): eval("1 +")', `>>> f()\n${RAISES}\nSyntaxError: invalid syntax`],
  ["def f(): exit(2)", `>>> f()\n${RAISES}\nSystemExit: 2`],
  ["def f(): return 1", `>>> f()\n${RAISES}\nValueError: 1`],
  ["def f(): return True", ">>> f()\n1\n>>> _ + 1\n2"],
  ['def f(): print("a\\n\\nb", end="")', ">>> f()  # doctest: +FAIL_FAST\na\n<BLANKLINE>\nb\n>>> 2\n2"],
  ["x = 1", ">>> x  # doctest: +SKIP\n2\n>>> class A: pass\n>>> A.__module__\n'm'"],
  ['import sys\nsys.stdout.reconfigure(encoding="utf-8")\nprint("ä")\nx = "ä"', ">>> x\n'ä'"],
  ["x = 1\ndef f():\n  global x\n  x = 2", ">>> f()\n>>> x\n2"],
])("a doctest has CPython's verdict on %j", async (source, session) => {
  const cwd = folderOf({ "m.py": `${source}\n` });
  const { status } = spawnSync("python3", ["-c", ORACLE, `${session}\n`], { cwd, input: "" });
  expect((await checked(`${source}\n`, `${session}\n`)).ok).toBe(status === 0);
});

test.runIf(hasPython)(
  "after a question that is left out, only what needs its answer is forgiven",
  async () => {
    const asking = "xs = []\nfor _ in range(2): xs.append(input())\nprint(max(xs))\nn = input()\nm = n * 2\n";
    expect((await checked(asking, ">>> 1\n1\n")).ok).toBe(true);
    expect((await checked(`${asking}LIMIT = 1/0\n`, ">>> 1\n1\n")).ok).toBe(false);
  },
);

test.runIf(hasPython)("a doctest is compared as its suite says", async () => {
  const passes = async (how) => (await checked("def f(x): return x * 1.1\n", ">>> f(3)\n3.3\n", how)).ok;
  expect([await passes({}), await passes({ compare: "numbers" })]).toEqual([false, true]);
});

test.runIf(hasPython)("a returned answer is told from a printed one", async () => {
  const [printing, returning, session] = ["def f(): print(6)\n", "def f(): return 6\n", ">>> f()\n6\n"];
  const verdictOf = async (source, answer) => {
    const [result] = (await checked(source, session, { answer })).cases;
    return failureLines(result)[0] ?? result.answer ?? "ok";
  };
  expect(await verdictOf(printing)).toBe("printed");
  expect(await verdictOf(printing, "printed")).toBe("ok");
  expect(await verdictOf(printing, "returned")).toBe("a call printed its answer, and should return it");
  expect(await verdictOf(returning, "printed")).toBe("a call returned its answer, and should print it");
  const cwd = folderOf({ "m.py": returning });
  const { yaml } = await updateSuite(suiteOf(session), "s.yaml", ["python3", "m.py"], { cwd });
  expect(parseSuite(yaml).cases[0].doctest.answer).toBe("returned");
});
