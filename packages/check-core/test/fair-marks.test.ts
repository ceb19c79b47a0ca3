import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { check, failureLines, parseSuite, record } from "../src/index.ts";
import { folderOf, HELLO, marksOf, RIGHT, resultsOf, zipped } from "./classes.ts";

const has = (tool) => spawnSync("sh", ["-c", `command -v ${tool}`]).status === 0;
const checked = (testCase, program) =>
  check(parseSuite(JSON.stringify({ cases: [{ name: "a", ...testCase }] })), ["sh", "main.sh"], {
    cwd: folderOf({ "main.sh": program }),
  });

test.each([
  ["212", "-12120.5", false],
  ["212", "-212", false],
  ["212", "212.5", false],
  ["212", "It is 212.0 F.", true],
  ["212", "212.", true],
  ["10", "1-10", true],
  ["valid", "invalid", false],
  ["valid", "(validated)", true],
  ["正解", "大正解です", true],
])("%s in %s is %s, for contains and for lacks", async (text, printed, isThere) => {
  const program = `echo "${printed} end"`;
  expect((await checked({ dialogue: [{ contains: text }] }, program)).ok).toBe(isThere);
  expect((await checked({ dialogue: [{ contains: "end" }, { lacks: text }] }, program)).ok).toBe(!isThere);
});

test("a recorded input keeps its lack of a last newline", async () => {
  const cwd = folderOf({ "model.sh": "grep -c ''", "wrong.sh": "wc -l | tr -d ' '" });
  const suite = parseSuite((await record(["sh", "model.sh"], new Map([["two", "a\nb"]]), { cwd })).yaml);
  expect((await check(suite, ["sh", "model.sh"], { cwd })).ok).toBe(true);
  expect((await check(suite, ["sh", "wrong.sh"], { cwd })).ok).toBe(false);
});

test.each([
  [{ dialogue: [{ contains: "212" }] }, true],
  [{ dialogue: [{ contains: "212" }], status: 0 }, false],
  [{ dialogue: [{ expect: "212\n" }] }, false],
])("an odd exit status under %j passes: %s", async (testCase, passes) => {
  expect((await checked(testCase, "echo 212; exit 4")).ok).toBe(passes);
});

test("a last wait for Enter costs nothing where the wording is free", async () => {
  const dialogue = [{ contains: "" }, { send: "100" }, { contains: "212" }];
  expect((await checked({ dialogue }, "echo C; read c; echo 212; echo Press Enter; read x")).ok).toBe(true);
});

test("a crash is named, also when the text is missing and under a judge", async () => {
  const textOf = async (...given) => failureLines((await checked(...given)).cases[0]).join("\n");
  expect(await textOf({ dialogue: [{ contains: "212" }] }, "kill -SEGV $$")).toContain("SIGSEGV");
  const traceback =
    "printf 'Traceback (most recent call last):\\n  File \"a.py\", line 1\\nNameError: x\\n' >&2; exit 1";
  expect(await textOf({ judge: "sh -c 'cat >/dev/null; exit 1'" }, traceback)).toContain("NameError: x");
});

test("each run under a judge starts in a new second", async () => {
  const judge = `sh -c 'read now; ! grep -qs "$now" "$PELIKONE_NOTES" && echo "$now" >> "$PELIKONE_NOTES"'`;
  expect((await checked({ judge, runs: 3 }, "date +%s")).ok).toBe(true);
});

const JAVA = 'public class Main { public static void main(String[] a) { System.out.println("hello"); } }';

test.runIf(has("javac")).each([
  ["a brace in a helper's character", `class Helper { char open = '{'; char quote = '"'; }\n${JAVA}`],
  ["a byte order mark", `\ufeff${JAVA}`],
])("Java may have %s", async (_, source) => {
  expect(await resultsOf(folderOf({ "ann/Main.java": source }), [])).toEqual({ ann: 1 });
});

test.runIf(has("gcc"))("MAIN.C is C", async () => {
  const source = '#include <stdio.h>\nint main(void) { char *new = (void *) "hello"; puts(new); }';
  expect(await resultsOf(folderOf({ "ann/MAIN.C": source }), [])).toEqual({ ann: 1 });
});

test.each([
  ["word-7.sh", "word.sh"],
  ["word-1.inc.sh", "word.inc.sh"],
  ["word-2", "word"],
  ["word-0b5c1a52-7c1d-4f0e-9a3b-1d2e3f4a5b6c.sh", "word.sh"],
  ["word-2024.sh", "word-2024.sh"],
])("Canvas's %s is the student's %s", async (renamed, original) => {
  const work = folderOf({ "ann_1_10_main.sh": `. ./${original}`, [`ann_1_11_${renamed}`]: RIGHT });
  expect(Object.values(await resultsOf(work, ["sh", "main.sh"]))).toEqual([1]);
});

test("a colon in a zip member's name is harmless", async () => {
  const work = folderOf({ "ann.zip": await zipped({ "Q: answers.txt": "42", "main.sh": RIGHT }) });
  expect(await resultsOf(work)).toEqual({ ann: 1 });
});

test.each(["work.rar", "essay.pdf", "main.c", "notes.md"])("%s alone is no mark under node", async (name) => {
  const { ann } = await marksOf(folderOf({ [`ann/${name}`]: "text" }), ["node", "{}"], HELLO);
  expect([ann.couldNotRun, ann.problem]).toEqual([true, `no program was found among ${name}`]);
});
