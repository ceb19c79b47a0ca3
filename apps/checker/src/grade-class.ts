import { join } from "node:path";
import { grade, type Mark } from "@pelikone/check-core";
import {
  beforeLeaving,
  complain,
  counted,
  integerOption,
  parseArguments,
  print,
  printable,
  safeJson,
  textOption,
  UsageError,
  writeError,
} from "@pelikone/cli-kit";
import { prepareOutputs } from "./class-outputs.ts";
import { csvReport } from "./report/csv.ts";
import { htmlReport } from "./report/html.ts";
import { junitReport, junitSuite } from "./report/junit.ts";
import { type Row, rowOf } from "./report/row.ts";
import { feedbackText } from "./report/text.ts";
import { APP, checkOptions, filesAmong, needCommand, SUITE_OPTIONS, suiteNamed } from "./request.ts";

const OPTIONS = {
  ...SUITE_OPTIONS,
  "--build": "value",
  "--csv": "value",
  "--feedback": "value",
  "--html": "value",
  "--jobs": "value",
} as const;

export async function gradeClass(argv: string[], command: string[]): Promise<number> {
  const parsed = parseArguments(argv, OPTIONS, Number.POSITIVE_INFINITY);
  const { options, positionals } = parsed;
  const [given = "", folder] = positionals;
  const suite = suiteNamed(given, parsed);
  if (folder === undefined) throw new UsageError("grade needs a suite and the folder of the students' work");
  needCommand(command, positionals.length > 2);
  const text = (name: keyof typeof OPTIONS): string | undefined => textOption(name, options[name]);
  const [csv, junit, feedback, html] = [
    text("--csv"),
    text("--junit"),
    text("--feedback") ?? "feedback",
    text("--html") ?? "report.html",
  ];
  const written = [csv, junit, html].filter((path) => path !== undefined);
  const settings = {
    ...checkOptions(suite, parsed),
    build: text("--build"),
    jobs: integerOption("--jobs", options["--jobs"], 1, 256),
  };
  const outputs = { "--csv": csv, "--junit": junit, "--html": html, "--feedback": feedback };
  const inputs = filesAmong([given, ...command, ...(settings.build?.split(/\s+/) ?? [])]);
  const { ledger, ignore } = prepareOutputs(outputs, folder, inputs);

  const rows: Row[] = [];
  const xml: string[] = [];
  const notes = new Set<string>();
  let [done, columns] = [0, [] as string[]];
  function onMark(mark: Mark, place: number, classSize: number): void {
    ledger.write(join(feedback, `${mark.student}.txt`), feedbackText(suite.name, mark));
    rows[place] = rowOf(mark);
    columns = mark.cases.map(({ name }) => name);
    if (junit) xml[place] = junitSuite(mark.student, mark);
    for (const note of mark.notes) notes.add(note);
    const problem = mark.problem ? ` (${mark.problem.split("\n")[0]})` : "";
    writeError(
      `${printable(`[${++done}/${classSize}] ${mark.student}: ${mark.points} of ${mark.max}${problem}`)}\n`,
    );
  }
  const callOff = beforeLeaving(() => {
    for (const note of ledger.setAside) complain(APP, note);
    complain(
      APP,
      `stopped early: ${feedback} has new feedback for ${counted(done, "student")}; the rest of it, and ${written.join(", ")}, are as they were before`,
    );
  });
  await grade(suite, folder, command, { ...settings, ignore, onMark }).catch((error: unknown) => {
    if (done === 0) callOff();
    throw error;
  });
  callOff();

  for (const note of notes) complain(APP, note);
  if (csv) ledger.write(csv, csvReport(columns, rows));
  if (junit) ledger.write(junit, junitReport(xml, "testsuites"));
  ledger.write(html, htmlReport(suite.name, columns, rows));
  for (const note of ledger.setAside) complain(APP, note);
  for (const name of ledger.leftOver())
    complain(
      APP,
      `${join(feedback, name)} is left from an earlier run: that student is not in ${folder} now`,
    );
  const students = rows.map(({ student, points, max, problem, failures }) => ({
    student,
    points,
    max,
    problem,
    failed: [...failures.keys()],
  }));
  const mean = rows.reduce((sum, { points }) => sum + points, 0) / rows.length;
  if ("--json" in options) print(safeJson({ game: suite.name, students }));
  else
    print(
      `Graded ${counted(rows.length, "student")}. The mean is ${mean.toFixed(1)} of ${rows[0]?.max} points.`,
      printable(`Wrote ${written.join(", ")} and a file for each student in ${feedback}.`),
    );
  return 0;
}
