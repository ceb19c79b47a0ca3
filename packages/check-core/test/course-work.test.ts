/** @module-tag slow */
// Right programs in ordinary courses, which must get their points, and their wrong neighbours, which must not.
import { spawn, spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  check,
  failureLines,
  pairsSuite,
  parseSuite,
  readGradebook,
  stripSuite,
  unitTestSuite,
} from "../src/index.ts";
import { folderOf, HELLO, marksOf, resultsOf, zipOf } from "./classes.ts";

const has = (...words) => spawnSync(words[0], words.length > 1 ? words.slice(1) : ["--version"]).status === 0;
const MAIN = "#include <stdio.h>\nint main(void) { puts(WORD); }\n";

test("a program can open its streams by name", async () => {
  const suite = parseSuite('cases: [{ name: a, stdin: "x\\n", dialogue: [expect: "1\\nx\\n"] }]');
  const works = folderOf({ "a.sh": "echo 1; cat /dev/stdin >/dev/stdout && echo >/dev/stderr" });
  expect(await resultsOf(works, ["sh", "{}"], suite)).toEqual({ a: 1 });
});

test.runIf(has("gcc") && has("make"))(
  "a Makefile is used, and one that makes nothing costs nothing",
  async () => {
    const works = folderOf({
      "right/Makefile": "CFLAGS=-DWORD='\"hello\"'\nhi: src/main.o\n\t$(CC) -o $@ $^\n",
      "right/src/main.c": MAIN,
      "right/src/main.o": "built elsewhere",
      "spaces/Makefile": "all:\n    gcc main.c\n",
      "spaces/main.c": MAIN.replace("WORD", '"hello"'),
      "wrong/Makefile": "hi: main.c\n\tgcc -o hi main.c\n",
      "wrong/main.c": MAIN,
    });
    expect(await resultsOf(works, [])).toEqual({ right: 1, spaces: 1, wrong: 0 });
  },
);

test("a relative path may be the teacher's, but never stands for a student's program", async () => {
  const [driver, model, before] = ["drv/driver.sh", "main.sh", process.cwd()];
  process.chdir(folderOf({ [driver]: '. "$1"; greet', [model]: "echo hello" }));
  onTestFinished(() => process.chdir(before));
  const works = folderOf({ "a.sh": "greet() { echo hello; }", "b.sh": "greet() { echo bye; }" });
  expect(await resultsOf(works, ["sh", driver, "{}"])).toEqual({ a: 1, b: 0 });
  expect(
    await resultsOf(works, ["sh", "all.sh", "{}"], HELLO, { build: `cat '${driver}' > all.sh` }),
  ).toEqual({ a: 1, b: 0 });
  expect(Object.values(await resultsOf(works, ["sh", model]))).toEqual(
    Array(2).fill(expect.stringContaining("there is no")),
  );
});

test.runIf(has("python3") && has("gcc"))(
  "a library that this machine lacks is no mark, and a forgotten file is",
  async () => {
    const works = folderOf({
      "known.py": "import winsound\nprint('hello')",
      "listed/a.py": "import rare_thing\nprint('hello')",
      "listed/requirements.txt": "rare_thing==1",
      "forgot.py": "import helper\nprint('hello')",
      "node.js": "require('left-pad-9')",
      "nodeForgot.js": "require('./helper')",
      "c.c": "#include <conio.h>\nint main() {}",
      "cForgot.c": '#include "own.h"\nint main() {}',
    });
    const lacks = (name) => `it needs ${name}, which is not installed here`;
    expect(await resultsOf(works, [])).toEqual({
      ...{
        known: lacks("winsound"),
        listed: lacks("rare_thing"),
        node: lacks("left-pad-9"),
        c: lacks("conio.h"),
      },
      ...{ forgot: 0, nodeForgot: 0, cForgot: 0 },
    });
  },
);

test("a program finds the data beside its pairs, and nothing that may hold an answer", async () => {
  const files = {
    ...{
      "a.in": "a.txt",
      "a.out": "./a.txt\n./lists/more.csv\n./words.txt\n",
      "a.txt": "named",
      "words.txt": "w",
    },
    ...{ "lists/more.csv": "m", "b.ans": "lone", "expected.txt": "e", "model.py": "m", "a.expect": "e" },
    ...{
      "secret/s.in": "",
      "secret/s.out": "./key.txt\n./lists/more.csv\n./words.txt\n",
      "secret/key.txt": "k",
    },
  };
  const listing = folderOf({
    "z.sh":
      'read name; find . -type f ! -name z.sh ! -name a.txt >../home/f; [ -n "$name" ] && ls ./$name; sort ../home/f',
  });
  const { "a.txt": _, ...unnamed } = files;
  for (const path of [folderOf(files), await zipOf(files)])
    expect(await resultsOf(listing, ["sh", "{}"], await pairsSuite(path))).toEqual({ z: 2 });
  expect(await resultsOf(listing, ["sh", "{}"], await pairsSuite(folderOf(unnamed)))).toEqual({ z: 1 });
});

const PACKAGE = {
  "problem.yaml":
    "name: Half\nvalidator_flags: float_tolerance 1e-4\nlimits: { memory: 512, time_limit: 2.5, output: 8 }",
  "data/sample/1.in": "",
  "data/sample/1.ans": "YES 1,2 0.5000\n",
  "data/secret/testdata.yaml": "output_validator_flags: case_sensitive",
  "data/secret/1.in": "",
  "data/secret/1.ans": "YES 1,2 0.5000\n",
  "data/invalid_output/1.in": "",
  "data/invalid_output/1.ans": "9\n",
};

test("a problem package is judged as it says, and so is the students' copy of it", async () => {
  const folder = folderOf(PACKAGE);
  const suite = await pairsSuite(folder);
  const works = folderOf({
    "near.sh": "printf 'YES\\n1,2   5.00001e-1'",
    "lower.sh": "echo yes 1,2 .5",
    "far.sh": "echo YES 1,2 0.501",
    "spaced.sh": "echo YES 1, 2 0.5",
    "status.sh": "echo YES 1,2 0.5; exit 1",
  });
  expect(await resultsOf(works, ["sh", "{}"], suite)).toEqual({
    near: 2,
    lower: 1,
    far: 0,
    spaced: 0,
    status: 0,
  });
  expect(suite).toMatchObject({
    timeout: 2.5,
    limits: { memory: 512 },
    notes: [expect.stringContaining("1 MiB")],
  });
  const copy = parseSuite(stripSuite(JSON.stringify({ tests: [{ folder }] })));
  expect(await resultsOf(works, ["sh", "{}"], copy)).toEqual({
    near: 1,
    lower: 1,
    far: 0,
    spaced: 0,
    status: 0,
  });
  await expect(pairsSuite(folderOf({ ...PACKAGE, "problem.yaml": "validation: custom" }))).rejects.toThrow(
    "output validator of its own",
  );
  const withYaml = (text) => pairsSuite(folderOf({ ...PACKAGE, "problem.yaml": text }));
  expect((await withYaml(PACKAGE["problem.yaml"].replaceAll("\n", "\r"))).timeout).toBe(2.5);
  await expect(withYaml("name:\u00a0Half\ntype: pass-fail")).rejects.toThrow(
    /problem.yaml:1:1: .*no-break spaces/,
  );
});

const LEAP = {
  "right.py": "def leap(y): return y % 4 == 0 and (y % 100 != 0 or y % 400 == 0)\nprint(leap(int(input())))",
  "half/leap.py": "def leap(y): return y % 4 == 0",
  "half/main.py": "import leap\nprint(1)",
  "quits.py": "import os\ndef leap(y): os._exit(0)",
};

test.for([
  [
    "unittest",
    'import unittest\nfrom leap import leap\nclass Base:\n  def test_four(self): self.assertTrue(leap(4))\nclass Leap(Base, unittest.TestCase):\n  def test_century(self):\n    for y in (400, 1900):\n      with self.subTest(y): self.assertIs(leap(y), y == 400)\n  @unittest.skip("later")\n  def test_later(self): 1/0\n',
    /test: +with self.*\nraised: +AssertionError: True is not False/,
  ],
  [
    "pytest",
    'import pytest\nimport leap\ndef test_four(): assert leap.leap(4)\n@pytest.mark.parametrize("y", [400, 1900])\ndef test_century(y): assert leap.leap(y) == (y == 400)\n',
    /raised: +AssertionError: assert True == \(1900 == 400\)/,
  ],
])("each test of a %s file is a case", async ([library, text, feedback], { skip }) => {
  skip(!has("python3", "-c", `import ${library}`));
  const folder = folderOf({ "test_leap.py": text, "leap.py": LEAP["right.py"] });
  const marks = await marksOf(folderOf(LEAP), [], unitTestSuite(join(folder, "test_leap.py")));
  expect(Object.values(marks).map(({ student, points, max }) => `${student} ${points}/${max}`)).toEqual([
    "half 1/2",
    "quits 0/2",
    "right 2/2",
  ]);
  expect(marks.half.cases.flatMap(failureLines).join("\n")).toMatch(feedback);
  const taking = parseSuite("tests: [{ file: test_leap.py, points: 3 }]", join(folder, "s.yaml"));
  expect((await check(taking, ["python3", "leap.py"], { cwd: folder })).points).toBe(6);
});

test("time that a program's ended children spent queuing is not its own", { tags: "slow" }, async () => {
  const hogs = Array.from({ length: 12 * availableParallelism() }, () =>
    spawn("sh", ["-c", "while :; do :; done"]),
  );
  onTestFinished(() => hogs.map((hog) => hog.kill()));
  const child = "sh -c 'i=0; while [ $i -lt 6000 ]; do i=$((i+1)); done'";
  const works = folderOf({ "a.sh": `${`${child}\n`.repeat(20)}echo hello`, "b.sh": "sleep 9; echo hello" });
  expect(await resultsOf(works, ["sh", "{}"], HELLO, { timeout: 1 })).toEqual({ a: 1, b: 0 });
});

const worksheet = (status, group = "Grupo 2 - Tarde", open = "Non évalué,Oui") =>
  readGradebook(
    Buffer.from(
      `Id,Name,Status,Group,Grade,Max,State,Open,Sent,Graded\nParticipant 1,Ana,${status},${group},,10.00,${open},-,-\n`,
    ),
    "sheet.csv",
  );

test.each([
  ["Enviado para calificar -  - ", 0],
  ["Submitted for grading - 3 secs late -  - ", 3],
  ["Submitted for grading - 1 hour 5 mins late - Graded - ", 3900],
  ["Submitted for grading - Extension granted until: 1 May 2026 9:00 AM", 0],
  ["Enviado para calificar - 2 días después", 172_800],
  ["Inlämnad för betygsättning - 2 timmar sent", 7200],
  ["Ingestuurd om te beoordelen - 1 dag 1 uur laat", 90_000],
  ["Zur Bewertung abgegeben - 2 Stunden 4 Sekunden später", 7204],
  ["Remis pour évaluation - En retard de 2 jours", 172_800],
  ["Tramès - 5 minuts tard", 300],
  ["Enviado para avaliação - '2 horas' atrasado", 7200],
  ["Отправлено для оценивания - Срок выполнения закончился 2 дн. 1 час. назад", 176_400],
  ["Gönderildi - 2 saat 3 dk sonrası", 7380],
])("the status %j is %d seconds late", (status, secondsLate) => {
  expect(worksheet(status).whose({ student: "Ana" })).toMatchObject({ secondsLate, doubt: undefined });
});

test("a status in an unknown language is in doubt, and a workflow's state is no lock", async () => {
  expect(worksheet("Przesłane - 2 dni po terminie -  - ").whose({ student: "Ana" }).doubt).toBe(
    "2 dni po terminie",
  );
  const lockedOf = async (open) =>
    (await worksheet("Remis", "A", open).fill([{ student: "Ana", points: 1, max: 1 }])).locked;
  expect([await lockedOf("Non évalué,Oui"), await lockedOf("Évalué,Non")]).toEqual([[], ["Ana"]]);
});

test("a Canvas name may end in a number, and a file's may start with one", async () => {
  const works = folderOf({
    "team_2_103_9002_a.sh": "",
    "room_101_104_9003_a.sh": "",
    "ada_105_9004_2024_a.sh": "",
  });
  const marks = await marksOf(works, ["sh", "{}"], HELLO, { ids: ["101", "103", "104", "105"] });
  expect(Object.values(marks).map(({ origin }) => `${origin.name} ${origin.id}`)).toEqual([
    "ada 105",
    "room_101 104",
    "team_2 103",
  ]);
});
