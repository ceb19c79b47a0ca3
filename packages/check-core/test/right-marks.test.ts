import { closeSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { grade, parseSuite, record } from "../src/index.ts";
import { terminalLibrary } from "../src/running/pseudo-terminal.ts";
import { checkScript } from "./helpers.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const shell = (yaml, source, options) => checkScript(parseSuite(yaml), source, options, "sh");
const printing = (text, more = "") =>
  `{${more} cases: [{name: a, dialogue: [expect: ${JSON.stringify(text)}]}]}`;

async function marksOf(suite, script, students, jobs) {
  const folder = scratchFolder();
  for (let student = 0; student < students; student++) writeFileSync(join(folder, `${student}.sh`), script);
  const marks = [];
  await grade(suite, folder, ["sh", "{}"], { jobs, onMark: ({ points }) => marks.push(points) });
  return marks;
}

test("a terminal loses nothing of a long last turn, however many run at once", async () => {
  const script = 'printf "n? "; read n; seq -f "line %g" 1500';
  const { yaml } = await record(["sh", "-c", script], new Map([["a", "1\n"]]));
  expect(await marksOf(parseSuite(yaml), script, 24, 8)).toEqual(Array(24).fill(1));
});

test.runIf(process.platform === "linux")("no run holds the terminal of another", async () => {
  const suite = parseSuite('cases: [{name: a, dialogue: [expect: "? ", send: x, expect: "held 0\\n"]}]');
  const script = 'printf "? "; read n; sleep 0.05; echo held $(ls -l /proc/$$/fd | grep -c ptmx)';
  expect(await marksOf(suite, script, 12, 6)).toEqual(Array(12).fill(1));
});

test.runIf(process.platform === "linux")("a program inherits nothing but its three streams", async () => {
  // Node's own files close when a child starts. These stay open, as do those that the teacher's shell leaves us.
  const library = await terminalLibrary();
  const held = Array.from({ length: 8 }, () => library.open(80, 24)).flatMap((each) => [
    each.master,
    each.slave,
  ]);
  onTestFinished(() => held.forEach(closeSync));
  // The fourth is the one through which ls reads the list.
  const yaml = 'cases: [{name: a, dialogue: [expect: "? ", send: x, expect: "0 1 2 3\\n"]}]';
  const report = await shell(yaml, 'printf "? "; read n; echo $(ls /proc/self/fd)');
  expect(report).toMatchObject({ text: "", passed: 1 });
});

test("a mark does not depend on the order of the cases", { tags: ["slow"] }, async () => {
  const suite = { ...parseSuite(fixture("two-hangs.yaml")), timeout: 1.5 };
  const orders = [suite, { ...suite, cases: suite.cases.toReversed() }];
  const reports = await Promise.all(
    orders.map((each) => checkScript(each, fixture("two-hangs.sh"), {}, "sh")),
  );
  expect(reports.map(({ points }) => points)).toEqual([6, 6]);
});

test("whole numbers are compared exactly", async () => {
  const passes = async (number) => (await shell(fixture("big-integer.yaml"), `echo ${number}`)).ok;
  const numbers = [
    "2880067194370816120",
    "2880067194370816120.0",
    "2880067194370816000",
    "2.880067194370816e+18",
  ];
  expect(await Promise.all(numbers.map(passes))).toEqual([true, true, false, false]);
});

test.each([
  ["1.98847e+30", "1.9884700000000003e+30", "", false],
  ["1.98847e+30", "1.9884700000000003e+30", "relativeTolerance: 1e-9,", true],
  ["1.98847e+30", "1.98848e+30", "relativeTolerance: 1e-9,", false],
  ["1000000000000", "1000000000001", "relativeTolerance: 1e-9,", false],
  ["100", "103", "tolerance: 3,", true],
])("%s against %s with %j is %j", async (expected, actual, setting, ok) => {
  expect((await shell(printing(expected, `compare: numbers, ${setting}`), `echo ${actual}`)).ok).toBe(ok);
});

test("matching has a time limit", { tags: "slow" }, async () => {
  const fox = "echo The quick brown fox jumps over the lazy dog and runs far away.";
  expect((await shell(fixture("slow-pattern.yaml"), fox)).text).toContain(
    "did not match line 1 of the output within",
  );
});

test("the grader's environment stays out, unless it is passed", async () => {
  onTestFinished(vi.unstubAllEnvs);
  const names = ["LANGUAGE", "COLUMNS", "FORCE_COLOR", "NODE_OPTIONS", "PYTHONOPTIMIZE", "SECRET"];
  for (const name of [...names, "LC_ALL", "PYTHONHASHSEED"]) vi.stubEnv(name, "leak");
  const script = 'env | grep -c leak; ls -A "$HOME"; touch "$HOME/score"';
  expect((await shell(printing("0\n"), script)).text).toBe("");
  expect((await shell(printing("1\n"), script, { env: { SECRET: "leak" } })).text).toBe("");
});

test.each([
  ["!quit", "!quit for a tag"],
  ["!say hello", "!say for a tag"],
  ["#5", "for a comment"],
  ["&go", "&go for an anchor"],
  [">", "start of a block"],
])("send: %s is refused, with its cause", (text, cause) => {
  const yaml = `cases:\n  - name: a\n    dialogue:\n      - send: ${text}\n      - expect: x\n`;
  expect(() => parseSuite(yaml)).toThrow(new RegExp(`suite.yaml:4:\\d+: send: .*${cause}`));
});

test("an empty send may have a comment, and one that may be text is noted", () => {
  const notesOf = (text) =>
    parseSuite(`cases:\n  - name: a\n    dialogue:\n      - send: ${text}\n      - expect: x\n`).notes;
  expect([notesOf("# just Enter"), notesOf("item #5")]).toEqual([
    undefined,
    [expect.stringContaining("4:19")],
  ]);
});
