import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, test, vi } from "vitest";
import { checker, GRADE } from "./helpers.ts";

const example = (name) => fileURLToPath(new URL(`../examples/${name}`, import.meta.url));
const RIGHT = readFileSync(example("mean.cjs"), "utf8");

test("a class gets a CSV, feedback, a page and JUnit, in which names stay text", () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "class"));
  const works = { "=1+1": RIGHT, "<b>,ä": RIGHT.replace("Mean", "<script>"), broken: "if (" };
  for (const [name, text] of Object.entries(works)) writeFileSync(join(cwd, "class", `${name}.cjs`), text);
  const run = checker.run(
    [
      ...GRADE,
      example("mean.yaml"),
      "class",
      "--build",
      "node --check {}",
      "--csv",
      "marks.csv",
      "--junit",
      "j.xml",
      "--",
      "node",
      "{}",
    ],
    { cwd },
  );
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining("[3/3]") });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  expect(read("marks.csv")).toBe(
    '\ufeffstudent,points,max,three,negative,no-file\r\n"<b>,ä",1,5,0,0,1\r\n\'=1+1,5,5,2,2,1\r\nbroken,0,5,0,0,0\r\n',
  );
  expect(read("feedback/broken.txt")).toContain("SyntaxError");
  expect(read("feedback/<b>,ä.txt")).toMatch(/2\.33.*this case is hidden/s);
  expect(read("feedback/<b>,ä.txt")).not.toContain("0.5");
  expect(read("report.html")).toContain("-0.5");
  expect(read("report.html") + read("j.xml")).not.toMatch(/<b>|<script>/);
});

test("Gradescope gets each case's points, and only instructors get a hidden case's data", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.cjs"), RIGHT.replace("sum + number", "sum + Math.abs(number) + (sum < 0)"));
  const { stdout } = checker.run(
    [example("mean.yaml"), "--json", "--gradescope", "results.json", "--", "node", "a.cjs"],
    { cwd },
  );
  const text = readFileSync(join(cwd, "results.json"), "utf8");
  const { score, tests } = JSON.parse(text);
  const seen = tests.filter(({ visibility }) => visibility === "visible");
  expect([score, seen]).toMatchObject([
    3,
    [{ score: 2, max_score: 2 }, { score: 0, status: "failed" }, { score: 1 }],
  ]);
  expect(JSON.stringify(seen) + stdout).not.toContain("-0.5");
  expect(tests.slice(3)).toMatchObject([{ visibility: "hidden", output: expect.stringContaining("-0.5") }]);
});

test("the recorded example opens, and the schema is the committed one", () => {
  expect(checker.run([example("dice.yaml"), "--list"]).stdout).toMatch(/^bust +\ncareful +\n$/);
  expect(JSON.parse(checker.run(["schema"]).stdout)).toEqual(
    JSON.parse(readFileSync(example("suite.schema.json"), "utf8")),
  );
});

function smallClass() {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "class"));
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  write("h.yaml", 'cases: [{name: a, dialogue: [expect: "hi\\n"]}]');
  write("class/ann.sh", "echo hi");
  write("class/bo.sh", "echo ho");
  const args = (line) => [...GRADE, "h.yaml", "class", ...line.split(" ").filter(Boolean), "--", "sh", "{}"];
  return {
    cwd,
    write,
    args,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    grade: (line = "") => checker.run(args(line), { cwd }),
  };
}

test.each([
  "--csv h.yaml",
  "--html ./class/../h.yaml",
  "--junit class/ann.sh",
  "--csv x --junit x",
  "--feedback class",
])("grade %s overwrites nothing", (line) => {
  const { grade, read } = smallClass();
  expect([grade(line).status, read("h.yaml").slice(0, 6), read("class/ann.sh")]).toEqual([
    2,
    "cases:",
    "echo hi",
  ]);
});

test("one program's reports overwrite neither it nor its suite", () => {
  const { cwd } = smallClass();
  for (const output of [
    ["--junit", "h.yaml"],
    ["--gradescope", "class/ann.sh"],
  ])
    expect(checker.run(["h.yaml", ...output, "--", "sh", "class/ann.sh"], { cwd }).stderr).toContain(
      "would overwrite the input",
    );
});

test("grading again keeps what the teacher edited, and names a removed student's file", () => {
  const { cwd, grade, read, write } = smallClass();
  grade("--csv class/marks.csv");
  write("class/bo.sh", "echo hi");
  expect(grade("--csv class/marks.csv").stderr).not.toContain("kept as");
  write("class/marks.csv", "edited");
  write("feedback/ann.txt", "Well done.");
  rmSync(join(cwd, "class/bo.sh"));
  expect(grade("--csv class/marks.csv").stderr).toMatch(/ann.txt.1.bak.*marks.csv.1.bak.*bo.txt is left/s);
  expect([read("class/marks.csv.1.bak"), read("feedback/ann.txt.1.bak")]).toEqual(["edited", "Well done."]);
  expect(grade("--csv class/marks.csv").stdout).toContain("Graded 1 student.");
});

test.each(["SIGINT", "SIGTERM"])(
  "after %s the marks so far are kept as partial, until a whole run",
  async (signal) => {
    const { cwd, args, write, read, grade } = smallClass();
    write("class/bo.sh", "sleep 60");
    const { child, seen, ended } = checker.start(args("--timeout 60 --csv marks.csv"), { cwd });
    await vi.waitUntil(() => seen.stderr.includes("ann"), 30_000);
    child.kill(signal);
    expect((await ended).stderr).toContain("1 of 2 students have new feedback");
    expect(read("marks.partial.csv")).toBe("student,points,max,a\r\nann,1,1,1\r\n");
    expect(read("report.partial.html")).toContain("partial: 1 of 2 students");
    expect(existsSync(join(cwd, "marks.csv"))).toBe(false);
    write("class/bo.sh", "echo hi");
    grade("--csv marks.csv");
    expect(existsSync(join(cwd, "marks.partial.csv"))).toBe(false);
  },
);
