import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Gradebook, type GradeOptions, grade, type Mark, type Source } from "@pelikone/check-core";
import {
  attempt,
  beforeLeaving,
  CliError,
  complain,
  print,
  printable,
  quote,
  safeJson,
  writeError,
} from "@pelikone/cli-kit";
import { type ClassRequest, classRequest } from "./class-request.ts";
import { type Course, type FinalRow, finalRows, worksCalled } from "./final-marks.ts";
import type { Ledger } from "./ledger.ts";
import { keepPartial } from "./partial-marks.ts";
import { csvReport } from "./report/csv.ts";
import { htmlReport } from "./report/html.ts";
import { junitReport } from "./report/junit.ts";
import { type Row, rowOf, shortened } from "./report/row.ts";
import { summaryJson, summaryLines, whyNobodyMatches } from "./report/summary.ts";
import { APP } from "./request.ts";
import { resultsText, worksIn } from "./results-file.ts";

/** Through the ledger, so that a file which the teacher has mended there is kept. */
function keepUnpacked(ledger: Ledger, from: string, to: string): void {
  attempt(`make ${to}`, () => mkdirSync(to, { recursive: true }));
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) keepUnpacked(ledger, join(from, entry.name), join(to, entry.name));
    else if (entry.isFile()) ledger.write(join(to, entry.name), readFileSync(join(from, entry.name)));
  }
}

/** Lateness that cannot be read would give a wrong mark either way. */
function refuseToGuess(work: Pick<Mark, "student" | "origin">, { gradebook, late }: Course): void {
  const doubt = late > 0 && gradebook?.whose(work).doubt;
  if (doubt)
    throw new CliError(
      `nobody was graded, since --late does not know the worksheet's language: the status of ${work.student} says ${quote(doubt)}; download the worksheet in English, or leave out --late`,
    );
}

const picker =
  (names: string[] | undefined, course: Course): GradeOptions["pick"] =>
  (students) => {
    for (const student of students) refuseToGuess(student, course);
    const picked = names?.flatMap((name) => {
      const found = worksCalled(name, students, course.gradebook, true);
      if (found.length === 1) return found;
      throw new CliError(
        `${found.length || "no"} pieces of work are by ${quote(name)}; give a name as the teacher's page has it`,
      );
    });
    return [...new Set(picked ?? students)];
  };

/** Writes a student's feedback, unless it is what was written last. */
function letterWriter({ ledger, paths, again }: ClassRequest): (row: FinalRow) => void {
  const written = new Map(again?.earlier.letters);
  return ({ student, feedback }) => {
    if (written.get(student) !== feedback)
      ledger.write(join(paths.feedback, `${student.replace(/[/\\]|^\./g, "_")}.txt`), feedback);
    written.set(student, feedback);
  };
}

/** Runs the work. If that is stopped, the marks so far are kept as partial. */
async function gradeAll(
  request: ClassRequest,
  command: string[],
  writeLetter: (row: FinalRow) => void,
): Promise<Row[]> {
  const { suite, folder, settings, course, columns, paths, partial, ledger, again } = request;
  const rows: Row[] = [];
  const notes = new Set<string>();
  const sourcesOf = new Map<string, Source[]>();
  let done = 0;
  let classSize = 0;
  function onWork(student: string, work: string, sources: Source[]): void {
    sourcesOf.set(student, shortened(sources));
    if (paths.unpacked) keepUnpacked(ledger, work, join(paths.unpacked, student));
  }
  function onMark(mark: Mark, place: number, size: number): void {
    classSize = size;
    const row = rowOf(mark, sourcesOf.get(mark.student) ?? []);
    rows[place] = row;
    sourcesOf.delete(mark.student);
    const final = finalRows([row], course).rows[0] as FinalRow;
    writeLetter(final);
    for (const note of mark.notes) notes.add(note);
    const { student, points, max, problem, couldNotRun, isLate } = final;
    const result = `${couldNotRun ? "could not run" : `${points} of ${max}`}${isLate ? ", late" : ""}${problem ? ` (${problem.split("\n")[0]})` : ""}`;
    writeError(`${printable(`[${++done}/${classSize}] ${student}: ${result}`)}\n`);
  }
  const callOff = beforeLeaving(() => {
    const graded = finalRows(rows.flat(), course).rows.slice(0, done);
    const kept = keepPartial(ledger, partial, { title: suite.name, columns, rows: graded, classSize });
    for (const note of ledger.setAside) complain(APP, note);
    complain(APP, `stopped early: ${kept}; all else is as it was before`);
  });
  const pick = picker(again?.names, course);
  await grade(suite, folder, command, { ...settings, pick, onWork, onMark }).catch((error: unknown) => {
    if (done === 0) callOff();
    throw error;
  });
  callOff();
  for (const note of notes) complain(APP, note);
  return [...new Map([...(again?.earlier.rows ?? []), ...rows].map((row) => [row.student, row])).values()];
}

export async function gradeClass(argv: string[], command: string[]): Promise<number> {
  const request = await classRequest(argv, command);
  const { suite, folder, course, columns, paths, partial, ledger, again, lower } = request;
  for (const note of request.notes) complain(APP, note);
  const writeLetter = letterWriter(request);
  const checked = await gradeAll(request, command, writeLetter);
  const { rows, unknown } = finalRows(checked, course);
  rows.forEach(writeLetter);
  const filled = await course.gradebook?.fill(rows, { lower });
  const matchesNobody = filled?.unmatched.length === rows.length;
  const outputs: [string | undefined, Uint8Array | string | false | undefined][] = [
    [paths.csv, !matchesNobody && (filled?.csv ?? csvReport(columns, rows))],
    [
      paths.junit,
      paths.junit &&
        junitReport(
          checked.map(({ junit }) => junit),
          "testsuites",
        ),
    ],
    [paths.html, htmlReport(suite.name, columns, rows)],
    [paths.zip, !matchesNobody && filled?.feedbackZip],
  ];
  const written = outputs.flatMap(([path, content]) => {
    if (path && content) ledger.write(path, content);
    return path && content ? path : [];
  });
  const letters = rows.map(({ student, feedback }): [string, string] => [student, feedback]);
  const own = paths.own && relative(dirname(paths.results), paths.own);
  const { late, grace } = course;
  const results = {
    ...request.assignment,
    late,
    grace,
    own,
    works: worksIn(checked),
    rows: checked,
    letters,
  };
  ledger.write(paths.results, resultsText([results, ...request.others]));
  for (const path of Object.values(partial)) if (path) ledger.withdraw(path);
  for (const note of ledger.setAside) complain(APP, note);
  for (const name of again ? [] : ledger.leftOver())
    complain(
      APP,
      `${join(paths.feedback, name)} is left from an earlier run: that student is not in ${folder} now`,
    );
  if (request.isJson) print(safeJson(summaryJson(suite.name, rows, filled)));
  else
    print(
      ...summaryLines(rows, matchesNobody ? undefined : filled),
      printable(`Wrote ${written.join(", ")} and a file for each student in ${paths.feedback}.`),
    );
  if (matchesNobody)
    throw new CliError(
      `no work matches anybody in ${paths.sheet}, so ${paths.csv} was not written: ${whyNobodyMatches(rows[0] as FinalRow, course.gradebook as Gradebook, filled)}`,
    );
  if (unknown.length > 0)
    throw new CliError(
      `${paths.own} names no one student by ${unknown.map(quote).join(", ")}, so that mark is not used`,
    );
  return rows.every(({ couldNotRun }) => couldNotRun) ? 1 : 0;
}
