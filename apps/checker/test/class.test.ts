import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, test } from "vitest";
import { checker } from "./helpers.ts";

const example = (name) => fileURLToPath(new URL(`../examples/${name}`, import.meta.url));
const RIGHT = readFileSync(example("mean.cjs"), "utf8");

test("a class gets a CSV, feedback, a page and JUnit, in which names stay text", () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "class"));
  const works = { "=1+1": RIGHT, "<b>,ä": RIGHT.replace("Mean", "<script>"), broken: "if (" };
  for (const [name, text] of Object.entries(works)) writeFileSync(join(cwd, "class", `${name}.cjs`), text);
  const run = checker.run(
    [
      "grade",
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

test("Gradescope gets each case's points, and no data of a hidden case", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.cjs"), RIGHT.replace("sum + number", "sum + Math.abs(number) + (sum < 0)"));
  const { stdout } = checker.run(
    [example("mean.yaml"), "--json", "--gradescope", "results.json", "--", "node", "a.cjs"],
    { cwd },
  );
  const text = readFileSync(join(cwd, "results.json"), "utf8");
  expect(JSON.parse(text)).toMatchObject({
    score: 3,
    tests: [{ score: 2, max_score: 2 }, { score: 0, status: "failed" }, { score: 1 }],
  });
  expect(text + stdout).not.toContain("-0.5");
});

test("the recorded example opens, and the schema is the committed one", () => {
  expect(checker.run([example("dice.yaml"), "--list"]).stdout).toMatch(/^bust +\ncareful +\n$/);
  expect(JSON.parse(checker.run(["schema"]).stdout)).toEqual(
    JSON.parse(readFileSync(example("suite.schema.json"), "utf8")),
  );
});
