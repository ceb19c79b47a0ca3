import { constants, copyFileSync, existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, posix } from "node:path";
import { causeOf, errorCode, ifPossible, shellWord } from "@pelikone/cli-kit";
import type { Suite } from "./case.ts";
import { type CheckOptions, checkIn, failedReport, type Report } from "./check.ts";
import { CheckError } from "./check-error.ts";
import { inTemporaryFolder } from "./running/temporary-folder.ts";
import { BuildFailure, build, isInstalled, refuseIfMistyped, shellCommand } from "./work/build.ts";
import { type Student, withClass } from "./work/class.ts";
import { fileFor, findProgram } from "./work/find-program.ts";
import { LANGUAGES } from "./work/languages.ts";
import type { Origin } from "./work/naming.ts";
import { type Source, sourcesIn } from "./work/sources.ts";
import { unpack } from "./work/unpack.ts";

export interface Mark extends Report {
  student: string;
  /** Why the work could not be tried, such as the compiler's message. */
  problem?: string;
  /** The problem is not known to be the student's, so the 0 is no mark. A failed build is a mark. */
  couldNotRun?: true;
  origin?: Origin;
}

export interface GradeOptions extends Omit<CheckOptions, "cwd" | "onResult"> {
  /** A shell command, run in a copy of each student's work. */
  build?: string | undefined;
  /** How many students are graded at once. The default is one for each processor. */
  jobs?: number | undefined;
  /** Entries of the folder that are no student's. */
  ignore?: readonly string[];
  /** Called with each student's tidied work, before it is built. The folder lasts only for the call. */
  onWork?: (student: string, folder: string, sources: Source[]) => void;
  /** Called as each student is done, with the student's place in the order of names. Marks are not kept. */
  onMark: (mark: Mark, place: number, classSize: number) => void;
}

const isCode = (path: string): boolean =>
  LANGUAGES.some(({ files }) => files.test(path)) || /\.(?:sh|rb|jar)$/.test(path);

/** A program runs in the work's own folder, so the data beside one that lies deeper is put there too. */
function bringData(folder: string, sources: Source[], program: string): void {
  for (const { path } of sources)
    if (posix.dirname(path) === posix.dirname(program) && !isCode(path))
      ifPossible(() =>
        copyFileSync(join(folder, path), join(folder, posix.basename(path)), constants.COPYFILE_EXCL),
      );
}

/** Builds the work, and gives the command that runs it. */
async function prepared(
  suite: Suite,
  folder: string,
  sources: Source[],
  given: readonly string[],
  { build: script = "", env }: GradeOptions,
): Promise<string[]> {
  if (given.length === 0) {
    const found = findProgram(sources, suite.program);
    const missing = [found.build?.[0], found.run[0]].find((tool) => tool && !isInstalled(tool));
    if (missing) throw new CheckError(`${found.file} needs ${missing}, which is not installed here`);
    bringData(folder, sources, found.file);
    if (found.build) await build(found.build, folder, env);
    return found.run;
  }
  const file =
    given.includes("{}") || script.includes("{}")
      ? fileFor(sources, suite.program, [...given, ...script.split(/\s+/)])
      : undefined;
  if (file) bringData(folder, sources, file);
  if (script) await build(shellCommand(script.replaceAll("{}", () => shellWord(`./${file}`))), folder, env);
  const absent = given.find(
    (word) =>
      /^[\w./-]+$/.test(word) &&
      !word.startsWith("-") &&
      isCode(word) &&
      !posix.isAbsolute(word) &&
      !existsSync(join(folder, word)) &&
      !suite.ownFiles?.includes(word),
  );
  if (absent) throw new CheckError(`there is no ${absent} in the work`);
  return given.map((word) => (word === "{}" ? `./${file}` : word));
}

function markOf(
  suite: Suite,
  student: Student,
  command: readonly string[],
  options: GradeOptions,
): Promise<Mark> {
  const who = { student: student.name, ...(student.origin && { origin: student.origin }) };
  return inTemporaryFolder({}, async (folder) => {
    async function unmarked(error: unknown): Promise<Mark> {
      // A file that cannot be read or copied is one student's trouble too.
      if (!(error instanceof CheckError) && !errorCode(error)) throw error;
      const problem = (
        error instanceof CheckError ? error.message : `cannot copy the work: ${causeOf(error)}`
      ).replaceAll(folder, () => ".");
      const report = await failedReport(suite, options, problem.split("\n")[0] ?? "");
      return { ...who, ...report, problem, ...(!(error instanceof BuildFailure) && { couldNotRun: true }) };
    }
    let sources: Source[];
    try {
      await unpack(
        student,
        folder,
        [...command, options.build, suite.program, ...(suite.ownFiles ?? [])].join(" "),
      );
      sources = sourcesIn(folder);
    } catch (error) {
      return unmarked(error);
    }
    options.onWork?.(student.name, folder, sources);
    return prepared(suite, folder, sources, command, options)
      .then(async (words) => ({ ...who, ...(await checkIn(folder, true, suite, words, options)) }))
      .catch(unmarked);
  });
}

/**
 * Builds and checks each student's work in a class, which is a folder or a zip. `{}` stands for a student's program. With
 * no command, each program is found, built and run by its language.
 */
export async function grade(
  suite: Suite,
  folder: string,
  command: readonly string[],
  options: GradeOptions,
): Promise<void> {
  if (command.length === 0 && options.build)
    throw new CheckError("a build needs the command that runs what it builds");
  refuseIfMistyped(command, options.build);
  await withClass(folder, options.ignore ?? [], async (students) => {
    const waiting = students.entries();
    const work = async (): Promise<void> => {
      for (const [place, student] of waiting)
        options.onMark(await markOf(suite, student, command, options), place, students.length);
    };
    await Promise.all(Array.from({ length: options.jobs ?? availableParallelism() }, work));
  });
}
