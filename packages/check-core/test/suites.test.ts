import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { check, eekotsiSuite, grade, lukupeliSuite, parseSuite, playModel, record } from "../src/index.ts";
import { checkScript } from "./helpers.ts";

const shell = (yaml, source, options) => checkScript(parseSuite(yaml), source, options, "sh");
const GREET = 'printf "Name? "; read name; echo "Hello, $name"';

test.each(["true", "false"])(
  "%s passes no case, and its one cause is said once",
  { tags: "slow" },
  async (program) => {
    const report = await check(lukupeliSuite(), [program]);
    expect([report.passed, report.cases.filter(({ sameAs }) => !sameAs).length]).toEqual([0, 1]);
    expect((await check(eekotsiSuite(), [program])).passed).toBe(0);
    const suite = parseSuite("cases: [{name: quiet, status: any}, {name: loud, dialogue: [expect: x]}]");
    expect((await check(suite, [program], { only: ["quiet"] })).passed).toBe(0);
  },
);

test.each([
  ["exact", "a 1.0\\n", "a 1.0 \\n"],
  ["trailing-space", "a 1.0  \\r\\n\\n", "a  1.0\\n"],
  ["words", " a\\n\\n1.0", "a 1.00\\n"],
  ["numbers", "a  1.1\\n", "a 1.11\\n"],
])("%s takes %j and refuses %j", async (compare, right, wrong) => {
  const yaml = `{compare: ${compare}, tolerance: 0.1, cases: [{name: a, dialogue: [expect: "a 1.0\\n"]}]}`;
  expect([(await shell(yaml, `printf '${right}'`)).ok, (await shell(yaml, `printf '${wrong}'`)).ok]).toEqual([
    true,
    false,
  ]);
});

test("a case has arguments, files, a pattern, a status and points, and 007 stays text", async () => {
  const yaml = `cases:
  - { name: a, points: 2.5, args: [1.50], files: { in/x: "x" }, status: 3, after: { out: "x1.50007", in/x: null },
      dialogue: [expect: "? ", send: 007, pattern: 'pid \\d+'] }`;
  const right = 'printf "? "; read n; echo pid $$; printf %s $(cat in/x)$1$n > out; rm in/x; exit 3';
  expect(await shell(yaml, right)).toMatchObject({ text: "", points: 2.5 });
  for (const [from, to, message] of [
    ["pid", "id", "line 1"],
    ["$n", "", "out differs"],
    ["rm", ":", "should be no in/x"],
    ["3", "4", "status was 4"],
  ]) {
    expect((await shell(yaml, right.replace(from, to))).text).toContain(message);
  }
});

test.each([
  ["cases:\n  - name: a\n    pionts: 2", "3:5: pionts"],
  ["cases:\n  - name: a\n    points: many", "3:5: points: expected number"],
  ["cases:\n  - name: a\n    files: {../x: y}", "must stay inside"],
  ["cases:\n  - name: a\n    dialogue: [pattern: (]", "not a regular expression"],
  ["cases: [name: a, name: a]", "two cases"],
  ["", "the file is empty"],
  ["cases:\r  - name: a\r    pionts: 2", "3:5: pionts"],
  ["version:\u00a01\ncases: []", "no-break spaces"],
  ["cases: [name: a]", "does nothing would pass"],
  ["version: 2\ncases: [name: a]", "version 1"],
  ["cases:\n\t- name: a", "2:1: Tabs"],
])("the suite %j is refused", (yaml, message) => {
  expect(() => parseSuite(yaml)).toThrow(message);
});

test("record finds a prompt without a newline, and its suite passes right programs", async () => {
  const { yaml, warnings } = await record(["sh", "-c", GREET], new Map([["ann", "Ann\r\n"]]));
  expect([parse(yaml).cases[0].dialogue, warnings]).toEqual([
    [{ expect: "Name? " }, { send: "Ann" }, { expect: "Hello, Ann\n" }],
    [],
  ]);
  expect((await shell(yaml, GREET)).ok).toBe(true);
  expect(
    (await checkScript(parseSuite(yaml), 'read -p "Name? " name; echo "Hello, $name"', {}, "bash")).text,
  ).toBe("");
});

test("a suite file of version 1 opens whole", async () => {
  const yaml = readFileSync(new URL("fixtures/format-1.yaml", import.meta.url), "utf8");
  expect(await shell(yaml, `${GREET}; cp in.txt $1; exit 4`)).toMatchObject({
    points: 2.5,
    cases: [{ hidden: true }],
  });
});

test("record warns of a model that varies", async () => {
  expect((await record(["sh", "-c", "echo $$"], new Map([["a", ""]]))).warnings).toEqual([
    expect.stringContaining("two runs of the model differ"),
  ]);
});

test("a person can play the model", async () => {
  let screen = "";
  const lines = ["Ann"];
  const typed = await playModel(["sh", "-c", GREET], {
    show: (text) => (screen += text),
    readLine: async () => lines.shift(),
  });
  expect([typed, screen]).toEqual(["Ann\n", "Name? Hello, Ann\n"]);
});

test("a class is graded in copies, and a failed build stops nobody else", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "b"));
  for (const [name, text] of Object.entries({
    "a.sh": "echo hi",
    "b/x.sh": "if",
    "c'$(x).sh": "echo ho",
    ".DS_Store": "",
  }))
    writeFileSync(join(folder, name), text);
  const marks = [];
  const suite = parseSuite('cases: [{name: a, points: 3, dialogue: [expect: "hi\\n"]}]');
  await grade(suite, folder, ["sh", "prog"], {
    build: "sh -n {} && cp {} prog",
    onMark: (mark, place) => (marks[place] = mark),
  });
  expect(marks.map(({ student, points, max, problem }) => [student, points, max, problem])).toEqual([
    ["a", 3, 3, undefined],
    ["b", 0, 3, expect.stringMatching(/the build failed\n.*syntax error/i)],
    ["c'$(x)", 0, 3, undefined],
  ]);
  expect(readdirSync(join(folder, "b"))).toEqual(["x.sh"]);
});

test("source code is told to be built", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "pet.c"), "");
  await expect(check(eekotsiSuite(), ["./pet.c"], { cwd })).rejects.toThrow("build it first, with gcc");
});
