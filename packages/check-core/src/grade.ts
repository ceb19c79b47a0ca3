import { availableParallelism } from "node:os";
import { causeOf, errorCode } from "@pelikone/cli-kit";
import type { Suite } from "./case.ts";
import { type CheckOptions, checkCommand, failedReport, limitsOf, type Report, secretsOf } from "./check.ts";
import { CheckError } from "./check-error.ts";
import { type ClassSandbox, sandboxForClass } from "./confinement/whole-class.ts";
import { failureLines } from "./failure-lines.ts";
import { commandIn } from "./running/command.ts";
import { inTemporaryFolder } from "./running/temporary-folder.ts";
import { BuildFailure, build, refuseIfMistyped } from "./work/build.ts";
import { type Student, withClass } from "./work/class.ts";
import { missingLibrary } from "./work/libraries.ts";
import type { Origin } from "./work/naming.ts";
import { prepared } from "./work/prepare.ts";
import { type Source, sourcesIn } from "./work/sources.ts";
import { TeachersPaths } from "./work/teachers-paths.ts";
import { unpack } from "./work/unpack.ts";

export interface Mark extends Report {
  student: string;
  /** Why the work could not be tried, such as the compiler's message. */
  problem?: string;
  /** The problem is not known to be the student's, so the 0 is no mark. A failed build is a mark. */
  couldNotRun?: true;
  origin?: Origin;
}

export interface GradeOptions extends Omit<CheckOptions, "cwd" | "onResult" | "mustHide"> {
  /** A shell command, run in a copy of each student's work. */
  build?: string | undefined;
  /** How many students are graded at once. The default is one for each processor. */
  jobs?: number | undefined;
  /** Entries of the folder that are no student's. */
  ignore?: readonly string[];
  /** The ids of the gradebook's students. They tell where a name ends, if Canvas has put a number in it. */
  ids?: readonly string[] | undefined;
  /** Picks those to grade, of the whole class. */
  pick?: (<Who extends Pick<Mark, "student" | "origin">>(students: Who[]) => Who[]) | undefined;
  /** Called with each student's tidied work, before it is built. The folder lasts only for the call. */
  onWork?: (student: string, folder: string, sources: Source[]) => void;
  /** Called as each student is done, with the student's place in the order of names. Marks are not kept. */
  onMark: (mark: Mark, place: number, classSize: number) => void;
}

const whoIs = ({ name, origin }: Student): Pick<Mark, "student" | "origin"> => ({
  student: name,
  ...(origin && { origin }),
});

function markOf(
  suite: Suite,
  student: Student,
  teachers: TeachersPaths,
  options: GradeOptions,
  sandbox: ClassSandbox,
): Promise<Mark> {
  const who = whoIs(student);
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
      await unpack(student, folder, [teachers.spoken, suite.program, ...(suite.ownFiles ?? [])].join(" "));
      sources = sourcesIn(folder);
    } catch (error) {
      return unmarked(error);
    }
    options.onWork?.(student.name, folder, sources);
    function refuseIfLacking(said: string): void {
      const library = missingLibrary(said, sources);
      if (library) throw new CheckError(`it needs ${library}, which is not installed here`);
    }
    const { confinement } = sandbox;
    async function buildBy(words: string[]): Promise<void> {
      await sandbox.proveTool(words[0] ?? "");
      await build(words, folder, { passed: options.env, confinement, limits: limitsOf(suite) }).catch(
        (error: Error) => {
          refuseIfLacking(error.message);
          throw error;
        },
      );
    }
    try {
      const { taken, ...commands } = teachers.forWork(folder);
      const run = await prepared({ suite, folder, sources, ...commands, build: buildBy });
      await sandbox.proveTool(run[0] ?? "");
      const found = commandIn(folder, run, { ownFiles: suite.ownFiles, isStudents: true });
      const report = await checkCommand(suite, { ...found, confinement }, options);
      refuseIfLacking(report.cases.flatMap(failureLines).join("\n"));
      const notes = [...report.notes, ...taken.map((path) => `where the work has no ${path}, yours is used`)];
      return { ...who, ...report, notes, confined: confinement !== undefined };
    } catch (error) {
      return unmarked(error);
    }
  });
}

/**
 * Builds and checks each student's work in a class, which is a folder or a zip. `{}` stands for a student's program. With
 * no command, each program is found, built and run by its language. If no sandbox holds here, it throws and runs nothing.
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
  await withClass(folder, options, async (all) => {
    const named = all.map((each) => ({ ...whoIs(each), each }));
    const students = (options.pick?.(named) ?? named).map(({ each }) => each);
    const secret = [...secretsOf(suite, options), folder];
    const teachers = new TeachersPaths(command, options.build ?? "", secret);
    const sandbox = await sandboxForClass(
      [...command, options.build ?? "", ...teachers.readable],
      secret,
      options,
    );
    const waiting = students.entries();
    const work = async (): Promise<void> => {
      for (const [place, student] of waiting)
        options.onMark(await markOf(suite, student, teachers, options, sandbox), place, students.length);
    };
    await Promise.all(Array.from({ length: options.jobs ?? availableParallelism() }, work));
  });
}

/** The text files of these students' work, as `onWork` would be given them. Work that cannot be read is left out. */
export async function sourcesOfClass(
  folder: string,
  names: readonly string[],
  options: Pick<GradeOptions, "ignore" | "ids"> = {},
): Promise<Map<string, Source[]>> {
  const found = new Map<string, Source[]>();
  await withClass(folder, options, async (students) => {
    for (const student of students.filter(({ name }) => names.includes(name)))
      await inTemporaryFolder({}, async (work) => {
        await unpack(student, work, "");
        found.set(student.name, sourcesIn(work));
      }).catch((error: unknown) => error instanceof CheckError || errorCode(error) || Promise.reject(error));
  });
  return found;
}
