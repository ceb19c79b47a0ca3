import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, test } from "vitest";
import { checker, GRADE } from "./helpers.ts";

const SUITE = `cases:
  - { name: hello, points: 3, dialogue: [{ expect: "hello\\n" }] }
  - { name: secret, hidden: true, args: [x], dialogue: [{ expect: "hello x\\n" }] }
`;

function desk(files) {
  const cwd = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  return {
    cwd,
    run: (line) =>
      checker.run(
        line.split(" ").flatMap((word) => (word === "grade" ? GRADE : word)),
        { cwd },
      ),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

test("Moodle's download comes back as its worksheet, a zip of feedback and a tidy class", () => {
  const worksheet = (...marks) =>
    'Identifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed",Sent,Graded\n' +
    ["Aino A", "Bo B", "Cy C", "Di D"]
      .map((name, at) => `"Participant 1${at}","${name}",Sent,${marks[at] ?? ""},10.00,Yes,-,-\n`)
      .join("");
  const { cwd, run, read } = desk({
    "suite.yaml": SUITE,
    "sheet.csv": worksheet(),
    "class/Aino A_10_assignsubmission_file/work/main.js": 'console.log("hello", ...process.argv.slice(2))',
    "class/Bo B_11_assignsubmission_file/main.js": 'console.log("hello")',
    "class/Cy C_12_assignsubmission_file/essay.txt": "I ran out of time.",
  });
  const { stdout, status } = run(
    "grade suite.yaml class --gradebook sheet.csv --csv marks.csv --unpacked tidy",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/Could not run.*\n {2}Cy C: no program.*\nHanded in nothing.*\n {2}Di D\n/);
  expect(read("marks.csv")).toBe(worksheet("10.00", "7.50"));
  expect(read("feedback.zip")).toContain("Bo B_11_assignsubmission_file_/feedback.txt");
  expect(readdirSync(join(cwd, "tidy/Aino A"))).toEqual(["main.js"]);
});

test("a mistyped command stops the grading, and writes no marks", () => {
  const { cwd, run } = desk({ "suite.yaml": SUITE, "class/a.py": "print('hello')" });
  expect(run("grade suite.yaml class --csv marks.csv -- pyhton3 {}")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("pyhton3"),
  });
  expect(existsSync(join(cwd, "marks.csv"))).toBe(false);
});

test("a program that cannot start gets 0 with the reason, in every report", () => {
  const { run, read } = desk({ "suite.yaml": SUITE });
  const { stdout, status } = run("suite.yaml --json --junit j.xml --gradescope g.json -- ./prog");
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, points: 0, max: 4 }]);
  expect(JSON.parse(read("g.json")).tests.flatMap(({ score }) => score ?? [])).toEqual([0, 0]);
  for (const report of [stdout, read("j.xml"), read("g.json")]) expect(report).toMatch(/cannot start.*prog/);
});

test("an updated suite passes its model, and the students' copy has no hidden case", () => {
  const { run, read } = desk({ "suite.yaml": `# Week 1\n${SUITE}`, "model.sh": "echo hi $1" });
  expect(run("record --update suite.yaml -- sh model.sh").status).toBe(0);
  expect(read("suite.yaml")).toMatch(/^# Week 1\n.*"hi\\n".*"hi x\\n"/s);
  expect(run("suite.yaml -- sh model.sh").status).toBe(0);
  const { stdout } = run("strip suite.yaml");
  expect(stdout).toContain('name: "hello"');
  expect(stdout).not.toMatch(/secret|hi x/);
});

test.each([
  ["a right game", "$(($$ % 100 + 1))", "Too high.", /^ok/],
  ["a fixed secret", "1", "Too high.", /The secret was 1 every time/],
  ["a missing hint", "1", "No.", /After the guess 50, say "too low"/],
])("the example's judge knows %s", (_, secret, hint, verdict) => {
  const { cwd } = desk({
    "game.sh": `s=${secret}; while printf "? "; read g; do
      if [ $g = $s ]; then echo Correct; exit; elif [ $g -lt $s ]; then echo Too low.; else echo ${hint}; fi; done`,
  });
  const suite = fileURLToPath(new URL("../examples/guess.yaml", import.meta.url));
  expect(checker.run([suite, "--timeout", "1", "--", "sh", "game.sh"], { cwd }).stdout).toMatch(verdict);
});

test("a report replaces an earlier report, and keeps any other file", () => {
  const { run, read } = desk({ "suite.yaml": SUITE, "j.xml": "my notes", "g.json": '{"mine": 1}' });
  const kept = (program) =>
    run(`suite.yaml --junit j.xml --gradescope g.json -- ${program}`).stderr.match(/\S+\.bak/g);
  expect([kept("true"), kept("false")]).toEqual([["g.json.1.bak", "j.xml.1.bak"], null]);
  expect([read("j.xml.1.bak"), read("g.json.1.bak")]).toEqual(["my notes", '{"mine": 1}']);
});
