import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { grade, type Mark, readGradebook, type Source } from "@pelikone/check-core";
import {
  attempt,
  beforeLeaving,
  complain,
  integerOption,
  parseArguments,
  print,
  printable,
  readInput,
  safeJson,
  textOption,
  UsageError,
  writeError,
} from "@pelikone/cli-kit";
import { prepareOutputs } from "./class-outputs.ts";
import type { Ledger } from "./ledger.ts";
import { keepPartial, partialPaths } from "./partial-marks.ts";
import { csvReport } from "./report/csv.ts";
import { htmlReport } from "./report/html.ts";
import { junitReport, junitSuite } from "./report/junit.ts";
import { type Row, rowOf, shortened } from "./report/row.ts";
import { summaryJson, summaryLines } from "./report/summary.ts";
import { feedbackText } from "./report/text.ts";
import { APP, checkOptions, filesAmong, needCommand, SUITE_OPTIONS, suiteNamed } from "./request.ts";

const OPTIONS = {
  ...SUITE_OPTIONS,
  "--build": "value",
  "--csv": "value",
  "--feedback": "value",
  "--html": "value",
  "--jobs": "value",
  "--gradebook": "value",
  "--column": "value",
  "--lower": "flag",
  "--unpacked": "value",
} as const;

const MAX_GRADEBOOK_BYTES = 16 * 2 ** 20;

/** Through the ledger, so that a file which the teacher has mended there is kept. */
function keepUnpacked(ledger: Ledger, from: string, to: string): void {
  attempt(`make ${to}`, () => mkdirSync(to, { recursive: true }));
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) keepUnpacked(ledger, join(from, entry.name), join(to, entry.name));
    else if (entry.isFile()) ledger.write(join(to, entry.name), readFileSync(join(from, entry.name)));
  }
}

export async function gradeClass(argv: string[], command: string[]): Promise<number> {
  const parsed = parseArguments(argv, OPTIONS, Number.POSITIVE_INFINITY);
  const { options, positionals } = parsed;
  const [given = "", folder] = positionals;
  const suite = suiteNamed(given, parsed);
  if (folder === undefined)
    throw new UsageError("grade needs a suite and the folder or zip of the students' work");
  const text = (name: keyof typeof OPTIONS): string | undefined => textOption(name, options[name]);
  if (positionals.length > 2 || text("--build")) needCommand(command, positionals.length > 2);
  const [csv, junit, unpacked, sheet, column] = (
    ["--csv", "--junit", "--unpacked", "--gradebook", "--column"] as const
  ).map(text);
  const [feedback, html] = [text("--feedback") ?? "feedback", text("--html") ?? "report.html"];
  if (sheet && !csv) throw new UsageError("--gradebook needs --csv, which is where the filled sheet goes");
  const idle = ["--column", "--lower"].find((name) => !sheet && name in options);
  if (idle) throw new UsageError(`${idle} is for --gradebook`);
  const gradebook = sheet
    ? readGradebook(readInput(sheet, MAX_GRADEBOOK_BYTES), sheet, { column, title: suite.name })
    : undefined;
  const zip = gradebook?.system === "moodle" ? `${relative(".", feedback) || "feedback"}.zip` : undefined;
  const written = [csv, junit, html, zip].filter((path) => path !== undefined);
  const settings = {
    ...checkOptions(suite, parsed),
    build: text("--build"),
    jobs: integerOption("--jobs", options["--jobs"], 1, 256),
  };
  const partial = partialPaths(csv, html);
  const outputs = {
    "--csv": csv,
    "--junit": junit,
    "--html": html,
    "--feedback": feedback,
    "--unpacked": unpacked,
    "the zip of feedback": zip,
    "the partial marks": partial.csv,
    "the partial page": partial.html,
  };
  const inputs = filesAmong([given, sheet ?? given, ...command, ...(settings.build?.split(/\s+/) ?? [])]);
  const { ledger, ignore } = prepareOutputs(outputs, folder, inputs, [given, ...(sheet ? [sheet] : [])]);

  const rows: Row[] = [];
  const xml: string[] = [];
  const notes = new Set<string>();
  const sourcesOf = new Map<string, Source[]>();
  let done = 0;
  let classSize = 0;
  let columns: string[] = [];
  function onWork(student: string, work: string, sources: Source[]): void {
    sourcesOf.set(student, shortened(sources));
    if (unpacked) keepUnpacked(ledger, work, join(unpacked, student));
  }
  function onMark(mark: Mark, place: number, size: number): void {
    classSize = size;
    const { student, points, max, problem, couldNotRun } = mark;
    const letter = feedbackText(suite.name, mark);
    ledger.write(join(feedback, `${student}.txt`), letter);
    rows[place] = rowOf(mark, sourcesOf.get(student) ?? [], zip && letter);
    sourcesOf.delete(student);
    columns = mark.cases.map(({ name }) => name);
    if (junit) xml[place] = junitSuite(student, mark);
    for (const note of mark.notes) notes.add(note);
    const result = `${couldNotRun ? "could not run" : `${points} of ${max}`}${problem ? ` (${problem.split("\n")[0]})` : ""}`;
    writeError(`${printable(`[${++done}/${classSize}] ${student}: ${result}`)}\n`);
  }
  const callOff = beforeLeaving(() => {
    const kept = keepPartial(ledger, partial, { title: suite.name, columns, rows: rows.flat(), classSize });
    for (const note of ledger.setAside) complain(APP, note);
    complain(APP, `stopped early: ${kept}; all else is as it was before`);
  });
  const hide = [sheet, ...Object.values(outputs)].filter((path) => path !== undefined);
  await grade(suite, folder, command, { ...settings, ignore, hide, onWork, onMark }).catch(
    (error: unknown) => {
      if (done === 0) callOff();
      throw error;
    },
  );
  callOff();

  for (const note of notes) complain(APP, note);
  const filled = await gradebook?.fill(rows, { lower: "--lower" in options });
  if (csv) ledger.write(csv, filled?.csv ?? csvReport(columns, rows));
  if (zip && filled?.feedbackZip) ledger.write(zip, filled.feedbackZip);
  if (junit) ledger.write(junit, junitReport(xml, "testsuites"));
  ledger.write(html, htmlReport(suite.name, columns, rows));
  for (const path of Object.values(partial)) if (path) ledger.withdraw(path);
  for (const note of ledger.setAside) complain(APP, note);
  for (const name of ledger.leftOver())
    complain(
      APP,
      `${join(feedback, name)} is left from an earlier run: that student is not in ${folder} now`,
    );
  if ("--json" in options) print(safeJson(summaryJson(suite.name, rows, filled)));
  else
    print(
      ...summaryLines(rows, filled),
      printable(`Wrote ${written.join(", ")} and a file for each student in ${feedback}.`),
    );
  return rows.every(({ couldNotRun }) => couldNotRun) ? 1 : 0;
}
