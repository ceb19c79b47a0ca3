// Groups, lateness, a second try and a teacher's own marks.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, test } from "vitest";
import { checker, GRADE } from "./helpers.ts";

const [RIGHT, WRONG] = ["echo hi", "echo ho"];

function course(files) {
  const cwd = scratchFolder();
  function write(name, text) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  for (const [name, text] of Object.entries({
    "h.yaml": 'cases: [{name: a, points: 10, dialogue: [expect: "hi\\n"]}]',
    ...files,
  }))
    write(name, text);
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return {
    cwd,
    write,
    read,
    grade: (...args) =>
      checker.run(
        [
          ...GRADE,
          "h.yaml",
          "class",
          "--gradebook",
          "sheet.csv",
          "--csv",
          "marks.csv",
          ...args,
          "--",
          "sh",
          "{}",
        ],
        { cwd },
      ),
    marks: () => read("marks.csv").match(/(?<=,(?:Red|Blue|Default group|Sec),)[\d.]*/g),
  };
}

const MOODLE = {
  "sheet.csv": `Identifier,Full name,Status,Group,Grade,Maximum,Open,Sent,Graded,Feedback comments
Participant 31,Ada One,Submitted for grading,Red,,10.00,Yes,-,-,
Participant 2,Ben Two,Submitted for grading,Red,,10.00,Yes,-,-,See me.
Participant 3,Cy Three,Submitted for grading,Blue,,10.00,Yes,-,-,
Participant 4,Di Four,Submitted for grading - 2 hours late,Default group,,10.00,Yes,-,-,
`,
  "class/Red_32_assignsubmission_file/a.sh": RIGHT,
  "class/Blue_31_assignsubmission_file/a.sh": WRONG,
  "class/Default group_assignsubmission_file/a.sh": RIGHT,
};

test("every member of a Moodle group gets its mark, feedback and summary, and late work loses its share", () => {
  const { grade, read, marks } = course(MOODLE);
  expect(grade("--late", "25")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Late:\n  Default group: 7.5 points"),
  });
  expect(marks()).toEqual(["10.00", "10.00", "0.00", "7.50"]);
  expect(read("marks.csv")).toMatch(
    /,Checked: 10 of 10 points\.\n.*,See me\.\n.*,Checked: 0 of 10 points\. Failed: a\.\n.*,"Checked: 7\.5 of 10 points\. Late, so 25%/,
  );
  for (const member of ["Ada One_31", "Ben Two_2", "Cy Three_3", "Di Four_4"])
    expect(read("feedback.zip")).toContain(`${member}_assignsubmission_file_/feedback.txt`);
  expect(read("report.html")).toMatch(/<small>failed.*Red<\/a>.*echo hi/s);
});

test("one student is graded again, and the others' results and the teacher's own marks stay", () => {
  const { grade, read, write, marks } = course({
    ...MOODLE,
    "own.yaml": "Ben Two: { points: 4, comment: Did <little>. }",
  });
  expect(grade("--student", "Blue").stderr).toContain("needs the results of the whole class");
  grade("--own", "own.yaml", "--late", "25");
  write("class/Blue_31_assignsubmission_file/a.sh", RIGHT);
  write("class/Red_32_assignsubmission_file/a.sh", WRONG);
  write("feedback/Red.txt", "Edited.");
  expect(grade("--student", "cy three").stderr).toMatch(
    /results are from \.report\.html\.json\n.*own marks are from own\.yaml.*\n\[1\/1\] Blue: 10 of 10\n$/,
  );
  expect([marks(), read("feedback/Red.txt")]).toEqual([["10.00", "4.00", "10.00", "7.50"], "Edited."]);
  grade();
  expect(marks()).toEqual(["0.00", "4.00", "10.00", "10.00"]);
  expect(read("feedback/Ben Two.txt")).toMatch(
    /4 of 10.*The teacher has set this mark; the checker gave 0.*The teacher says: Did <little>/s,
  );
  write("own.yaml", "Nobody: { points: 1 }");
  expect(grade()).toMatchObject({ status: 1, stderr: expect.stringContaining('no one student by "Nobody"') });
  write("own.yaml", "\nRed: { points: 11 }");
  expect(grade().stderr).toContain("own.yaml:2:1: Red: the points are a number from 0 to 10");
});

const CANVAS =
  'Student,ID,Section,H (7)\nPoints Possible,,,10\n"One, Ada",101,Sec,\n"Two, Ben",102,Sec,\n"Kolmé, Cy",103,Sec,\n';

test("Canvas's groups need their list, and without it the summary says what was filled", () => {
  const { grade, marks } = course({
    "sheet.csv": CANVAS,
    "groups.csv": "name,canvas_user_id,group_name\nAda,101,Red\nBen,102,Red\nCy,103,\n",
    "class/red_101_9_a.sh": RIGHT,
    "class/kolmcy_LATE_103_8_a.sh": RIGHT,
  });
  expect(grade().stdout).toMatch(/--groups.*:\n {2}red: One, Ada\nHanded in nothing, unless in a group/);
  expect(marks()).toEqual(["10.00", "", "10.00"]);
  grade("--groups", "groups.csv", "--late", "10%");
  expect(marks()).toEqual(["10.00", "10.00", "9.00"]);
});

test("a quiz's files are read, and work that matches nobody fails", () => {
  const quiz = course({ "sheet.csv": CANVAS, "class/twoben102_question_55_7_a.sh": RIGHT });
  quiz.grade();
  expect(quiz.marks()).toEqual(["", "10.00", ""]);
  const mixed = course({ ...MOODLE, "sheet.csv": CANVAS });
  expect(mixed.grade()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("from Moodle, and the gradebook is Canvas's"),
  });
  expect(existsSync(join(mixed.cwd, "marks.csv"))).toBe(false);
});

test("a comment for one member of a group lowers no mark in the sheet", () => {
  const { grade, marks } = course({
    ...MOODLE,
    "sheet.csv": MOODLE["sheet.csv"]
      .replace("Cy Three,Submitted for grading,Blue,", "Cy Three,Submitted for grading,Blue,6.00")
      .replace("late,Default group", "late,Blue"),
    "own.yaml": "Cy Three: { comment: Well tried. }",
  });
  grade("--own", "own.yaml");
  expect(marks()).toEqual(["10.00", "10.00", "6.00", "0.00"]);
});
