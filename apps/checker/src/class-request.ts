// What grading a class takes from the command line, read and checked before anything runs.
import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import {
  failedReport,
  type Gradebook,
  type GradeOptions,
  parseOwnMarks,
  readGradebook,
  type Suite,
} from "@pelikone/check-core";
import {
  CliError,
  type Given,
  integerOption,
  notTaken,
  parseArguments,
  readInput,
  textOption,
  UsageError,
} from "@pelikone/cli-kit";
import { prepareOutputs } from "./class-outputs.ts";
import type { Course } from "./final-marks.ts";
import type { Ledger } from "./ledger.ts";
import { type PartialPaths, partialPaths } from "./partial-marks.ts";
import { type Assignment, recall } from "./recall.ts";
import { checkOptions, filesAmong, needCommand, readText, SUITE_OPTIONS, suiteNamed } from "./request.ts";
import { type Results, resultsPath } from "./results-file.ts";

const OPTIONS = {
  ...SUITE_OPTIONS,
  "--build": "value",
  "--csv": "value",
  "--feedback": "value",
  "--html": "value",
  "--jobs": "value",
  "--gradebook": "value",
  "--column": "value",
  "--groups": "value",
  "--lower": "flag",
  "--late": "value",
  "--grace": "value",
  "--own": "value",
  "--student": "many",
  "--unpacked": "value",
} as const;

const MAX_GRADEBOOK_BYTES = 16 * 2 ** 20;
const SECONDS_IN: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

export interface ClassRequest {
  suite: Suite;
  folder: string;
  settings: Omit<GradeOptions, "onMark">;
  course: Course;
  columns: string[];
  paths: Record<"feedback" | "html" | "results", string> &
    Record<"csv" | "junit" | "zip" | "unpacked" | "sheet" | "own", string | undefined>;
  partial: PartialPaths;
  ledger: Ledger;
  /** With `--student`: the names, and the results to which theirs are added. */
  again: { names: string[]; earlier: Results } | undefined;
  /** What is remembered of it, and of the other assignments. */
  assignment: Assignment;
  others: Results[];
  /** What the teacher should know of how that is used. */
  notes: string[];
  lower: boolean;
  isJson: boolean;
}

function percentOption(given: Given): number | undefined {
  if (typeof given !== "string") return undefined;
  if (/^\d+(?:\.\d+)?%?$/.test(given) && Number.parseFloat(given) <= 100) return Number.parseFloat(given);
  throw new UsageError(notTaken("--late", "a percentage from 0 to 100", given));
}

function graceOption(given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  const [, count, unit = "s"] = /^(?:(\d{1,6}) ?([smhd])[a-z]*|0)$/.exec(given) ?? [given, Number.NaN];
  if (Number.isNaN(count))
    throw new UsageError(notTaken("--grace", "a time such as 30s, 15m, 2h or 1d", given));
  return Number(count ?? 0) * (SECONDS_IN[unit] as number);
}

/** Why the others' results cannot stand beside a new one, if they cannot. */
function whyStale({ digest, rows }: Results, now: Assignment): string | undefined {
  if (digest === undefined) return "does not tell which tests gave its results";
  if (digest !== now.digest) return "has results from before the tests changed";
  return rows.length === 0 ? "no longer has this assignment's results" : undefined;
}

function gradebookOf(
  sheet: string,
  groups: string | undefined,
  column: string | undefined,
  title: string,
): Gradebook {
  const list =
    groups === undefined ? undefined : { bytes: readInput(groups, MAX_GRADEBOOK_BYTES), name: groups };
  return readGradebook(readInput(sheet, MAX_GRADEBOOK_BYTES), sheet, { column, title, groups: list });
}

export async function classRequest(argv: string[], command: string[]): Promise<ClassRequest> {
  const parsed = parseArguments(argv, OPTIONS, Number.POSITIVE_INFINITY);
  const { options, positionals, lists } = parsed;
  const [given = "", folder] = positionals;
  const suite = await suiteNamed(given, parsed);
  if (folder === undefined)
    throw new UsageError("grade needs a suite and the folder or zip of the students' work");
  const text = (name: keyof typeof OPTIONS): string | undefined => textOption(name, options[name]);
  const build = text("--build");
  if (positionals.length > 2 || build) needCommand(command, positionals.length > 2);
  const [csv, junit, unpacked, sheet, groups] = (
    ["--csv", "--junit", "--unpacked", "--gradebook", "--groups"] as const
  ).map(text);
  const [feedback, html] = [text("--feedback") ?? "feedback", text("--html") ?? "report.html"];
  if (sheet && !csv) throw new UsageError("--gradebook needs --csv, which is where the filled sheet goes");
  const idle = ["--column", "--lower", "--groups"].find((name) => !sheet && name in options);
  if (idle) throw new UsageError(`${idle} is for --gradebook`);
  const gradebook = sheet ? gradebookOf(sheet, groups, text("--column"), suite.name) : undefined;
  const zip = gradebook?.system === "moodle" ? `${relative(".", feedback) || "feedback"}.zip` : undefined;
  const chosen = checkOptions(suite, parsed);
  const jobs = integerOption("--jobs", options["--jobs"], 1, 256);
  const { max, cases } = await failedReport(suite, chosen, "");
  const columns = cases.map(({ name }) => name);

  const results = resultsPath(html);
  const stored = (path: string): string => relative(dirname(results), path);
  const restored = (path: string): string => join(dirname(results), path);
  const digest = JSON.stringify([
    suite.digest ?? [suite.name, options["--python"] ?? "2"],
    columns,
    chosen.skip,
  ]);
  const assignment = { title: suite.name, suite: stored(given), folder: stored(folder), digest };
  const ids = gradebook?.ids;
  const { earlier, others } = await recall(results, assignment, { ids });
  const names = lists["--student"];
  if (names && !earlier)
    throw new CliError(
      `--student needs the results of the whole class under this suite, and ${results} has none; grade once without --student`,
    );
  const stale = names && earlier && whyStale(earlier, assignment);
  const own = text("--own") ?? (earlier?.own && restored(earlier.own));
  const idleOwn = !own && !earlier && others.find(({ title }) => title === suite.name)?.own;
  const notes = [
    names &&
      (stale
        ? `${results} ${stale}, so the whole class is graded again`
        : `the others' results are from ${results}`),
    own &&
      !options["--own"] &&
      `your own marks are from ${own}, which ${results} remembers for this assignment`,
    idleOwn &&
      `your own marks in ${restored(idleOwn)} were for another class or suite, so they are not used; --own would use them`,
  ].filter((note) => typeof note === "string");
  if (own && !options["--own"] && !existsSync(own))
    throw new CliError(
      `your own marks were in ${own}, which is gone; name their file with --own, or an empty one if there are none now`,
    );
  const ownMarks = own ? parseOwnMarks(readText(own), own, max) : [];
  const late = percentOption(options["--late"]) ?? (names ? earlier?.late : undefined) ?? 0;
  const grace = graceOption(text("--grace")) ?? (names ? earlier?.grace : undefined);
  if (options["--grace"] && gradebook?.system !== "moodle")
    throw new UsageError(
      "--grace needs Moodle's worksheet as --gradebook, since nothing else tells how late work is",
    );

  const partial = partialPaths(csv, html);
  const outputs = {
    "--csv": csv,
    "--junit": junit,
    "--html": html,
    "--feedback": feedback,
    "--unpacked": unpacked,
    "the zip of feedback": zip,
    "the kept results": results,
    "the partial marks": partial.csv,
    "the partial page": partial.html,
  };
  const teachers = [sheet, groups, own].filter((path) => path !== undefined);
  const inputs = filesAmong([
    given,
    ...(suite.secrets ?? []),
    ...teachers,
    ...command,
    ...(build?.split(/\s+/) ?? []),
  ]);
  const { ledger, ignore } = prepareOutputs(outputs, folder, inputs, [
    given,
    ...(suite.secrets ?? []),
    ...teachers,
  ]);
  const hide = [...teachers, ...Object.values(outputs).filter((path) => path !== undefined)];
  return {
    ...{ suite, folder, columns, partial, ledger, assignment, others, notes },
    settings: { ...chosen, build, jobs, ignore, hide, ids },
    course: { title: suite.name, max, gradebook, late, grace, ownMarks },
    paths: { csv, junit, html, zip, feedback, unpacked, sheet, results, own: own },
    again: names && earlier && !stale ? { names, earlier } : undefined,
    lower: "--lower" in options,
    isJson: "--json" in options,
  };
}
