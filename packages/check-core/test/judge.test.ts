import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check, failureLines, JudgeError, parseSuite } from "../src/index.ts";
import { folderOf, marksOf } from "./classes.ts";

function suiteOf(judge, runs = 1) {
  const path = join(
    folderOf({ "judge.sh": judge, "a.yaml": `cases: [{ name: a, judge: sh judge.sh, runs: ${runs} }]` }),
    "a.yaml",
  );
  return parseSuite(readFileSync(path, "utf8"), path);
}
const judged = (suite, program) =>
  check(suite, ["sh", "main.sh"], { cwd: folderOf({ "main.sh": program }), timeout: 1 });
const DOUBLES =
  'echo 21; read answer; [ "$answer" = 42 ] || { echo "Twice 21 is not $answer." >&2; exit 1; }';

test("the judge types, reads and gives the verdict", async () => {
  expect((await judged(suiteOf(DOUBLES), "[ -t 0 ] && read n && echo $((2 * n))")).ok).toBe(true);
  const { cases } = await judged(suiteOf(DOUBLES), "read n; echo $n");
  expect(failureLines(cases[0]).join("\n")).toMatch(/^Twice 21 is not 21\.\n.*\n {2}\| «21»\n {2}\| 21$/);
});

test("every run must pass, and the judge can remember the earlier ones", async () => {
  const counts = 'echo x >> "$PELIKONE_NOTES"; [ $(wc -l < "$PELIKONE_NOTES") -lt 3 ]';
  expect((await judged(suiteOf(counts, 2), "echo")).ok).toBe(true);
  expect((await judged(suiteOf(counts, 4), "echo")).cases[0].hint).toBe("this was run 3 of 4");
});

test("a program that hangs or crashes fails, whatever the judge says", async () => {
  expect((await judged(suiteOf(DOUBLES), "sleep 30")).cases[0].message).toContain("did not end within 1 s");
  expect((await judged(suiteOf(DOUBLES), "read n; echo 42; kill -SEGV $$")).cases[0].message).toContain(
    "SIGSEGV",
  );
});

test("a judge's own fault is no mark", async () => {
  const broken = suiteOf("echo my mistake >&2; exit 2");
  await expect(judged(broken, "echo")).rejects.toThrow(JudgeError);
  const { ann } = await marksOf(folderOf({ "ann.sh": "echo" }), ["sh", "{}"], broken, { pipes: false });
  expect([ann.couldNotRun, ann.problem]).toEqual([
    true,
    expect.stringContaining("it ended with 2\nmy mistake"),
  ]);
});
