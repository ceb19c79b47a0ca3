// What is remembered belongs to one assignment.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, test } from "vitest";
import { checker, GRADE } from "./helpers.ts";

const week = (folder, word, bens = word) => ({
  [`${folder}/tests/a.in`]: "",
  [`${folder}/tests/a.out`]: word,
  [`${folder}/class/ada.sh`]: `echo ${word}`,
  [`${folder}/class/ben.sh`]: `echo ${bens} # by ben`,
});

function term(first) {
  const cwd = scratchFolder();
  function write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
  }
  write({ "own.yaml": "ada: { points: 0.5 }", ...first });
  function grade(folder, ...args) {
    const { stderr } = checker.run(
      [...GRADE, `${folder}/tests`, `${folder}/class`, "--csv", "m.csv", ...args, "--", "sh", "{}"],
      { cwd },
    );
    return {
      stderr,
      marks: readFileSync(join(cwd, "m.csv"), "utf8")
        .match(/(?<=^(?:ada|ben),)[\d.]+/gm)
        .join(" "),
    };
  }
  return { cwd, write, grade };
}

test("each week keeps its own results and its own marks", () => {
  const { cwd, grade } = term({ ...week("1", "one"), ...week("2", "two", "no") });
  grade("1", "--own", "own.yaml");
  expect(grade("2")).toEqual({
    marks: "1 0",
    stderr: expect.stringContaining("own.yaml were for another class"),
  });
  expect(grade("1", "--student", "ada")).toEqual({
    marks: "0.5 1",
    stderr: expect.stringContaining("from .report.html.json"),
  });
  expect(readFileSync(join(cwd, "feedback/ben.txt"), "utf8")).toContain("ben: 1 of 1");
});

test("a mended test keeps the own marks and no stale result, and a new week in the same folders keeps neither", () => {
  const { write, grade } = term({ ...week("w", "one"), "w/tests/a.out": "oen" });
  expect(grade("w", "--own", "own.yaml").marks).toBe("0.5 0");
  write({ "w/tests/a.out": "one" });
  expect(grade("w", "--student", "ada")).toEqual({
    marks: "0.5 1",
    stderr: expect.stringContaining("the tests changed"),
  });
  write(week("w", "two"));
  expect(grade("w").marks).toBe("1 1");
});

test.each([
  ["one", "0.5 1"],
  ["two", "1 1"],
])("results of version 1 give their own marks only to the work that they hold (%s)", (word, marks) => {
  const { cwd, grade } = term(week("w", word));
  copyFileSync(new URL("fixtures/results-1.json", import.meta.url), join(cwd, ".report.html.json"));
  expect(grade("w", ...(word === "one" ? ["--student", "ada"] : [])).marks).toBe(marks);
});

test("work within the grace is not late, and lateness in an unknown language stops the run", () => {
  const sheet = (ben) =>
    `Id,Name,Status,Grade,Max,Open,Sent,Graded\nP 1,ada,Submitted - 3 secs late,,10.00,Yes,-,-\nP 2,ben,Submitted - ${ben},,10.00,Yes,-,-\n`;
  const { cwd, write } = term({ ...week("w", "one"), "s.csv": sheet("10 mins late") });
  function grade(...args) {
    const given = ["w/tests", "w/class", "--gradebook", "s.csv", "--csv", "m.csv", "--late", "20", ...args];
    const { stderr, status } = checker.run([...GRADE, ...given, "--", "sh", "{}"], { cwd });
    return status === 0
      ? readFileSync(join(cwd, "m.csv"), "utf8")
          .match(/(?<=late,)[\d.]+/g)
          .join(" ")
      : stderr;
  }
  expect([grade(), grade("--grace", "15m"), grade("--grace", "0")]).toEqual([
    "10.00 8.00",
    "10.00 10.00",
    "8.00 8.00",
  ]);
  write({ "s.csv": sheet("2 dni po terminie") });
  expect(grade()).toContain("does not know the worksheet's language");
});
