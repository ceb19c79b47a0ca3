import { cpSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { availableParallelism, homedir, tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { shellWord } from "@pelikone/cli-kit";
import type { Suite } from "./case.ts";
import { type CheckOptions, check, failedReport, type Report } from "./check.ts";
import { CheckError, tryTo } from "./check-error.ts";
import { runProgram } from "./running/run-program.ts";
import { inTemporaryFolder } from "./running/temporary-folder.ts";

export interface Mark extends Report {
  student: string;
  /** Why the work could not be tried, such as the compiler's message. */
  problem?: string;
}

export interface GradeOptions extends Omit<CheckOptions, "cwd" | "onResult"> {
  /** A shell command, run in a copy of each student's work. */
  build?: string | undefined;
  /** How many students are graded at once. The default is one for each processor. */
  jobs?: number | undefined;
  /** Entries of the folder that are no student's. */
  ignore?: readonly string[];
  /** Called as each student is done, with the student's place in the order of names. Marks are not kept. */
  onMark: (mark: Mark, place: number, classSize: number) => void;
}

const MAX_STUDENTS = 10_000;
const MAX_WORK_BYTES = 64 * 2 ** 20;
const BUILD_SECONDS = 120;
const MAX_BUILD_MESSAGE = 4000;

function studentsIn(folder: string, ignored: readonly string[]): { student: string; entry: string }[] {
  const entries = tryTo(`read ${folder}`, () => readdirSync(folder, { withFileTypes: true }))
    .filter(
      ({ name }) =>
        !name.startsWith(".") && !["__MACOSX", "Thumbs.db", "desktop.ini", ...ignored].includes(name),
    )
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  if (entries.length === 0) throw new CheckError(`${folder} holds no student's folder or file`);
  if (entries.length > MAX_STUDENTS)
    throw new CheckError(`${folder} holds more than ${MAX_STUDENTS} students`);
  const stems = entries.map((entry) =>
    entry.isDirectory() ? entry.name : basename(entry.name, extname(entry.name)),
  );
  const isShared = (stem: string): boolean => stems.indexOf(stem) !== stems.lastIndexOf(stem);
  return entries.map(({ name }, index) => ({
    entry: name,
    student: isShared(stems[index] ?? "") ? name : (stems[index] ?? name),
  }));
}

/** Gives the name that `{}` stands for. */
function copyWork(source: string, copy: string): string {
  let bytes = 0;
  const filter = (path: string): boolean => {
    const stats = lstatSync(path);
    if (basename(path) === ".git" || stats.isFIFO() || stats.isSocket()) return false;
    bytes += stats.size;
    if (bytes > MAX_WORK_BYTES) throw new Error("it is larger than the limit of 64 MiB");
    return true;
  };
  const isFolder = statSync(source).isDirectory();
  cpSync(realpathSync(source), isFolder ? copy : join(copy, basename(source)), {
    recursive: true,
    verbatimSymlinks: true,
    filter,
  });
  const names = readdirSync(copy).filter((name) => !name.startsWith("."));
  return names.length === 1 ? `./${names[0]}` : ".";
}

async function build(script: string, folder: string, env: GradeOptions["env"]): Promise<void> {
  const words = process.platform === "win32" ? ["cmd", "/c", script] : ["/bin/sh", "-c", script];
  // Compilers keep their toolchains and caches at home.
  const passed = { HOME: homedir(), TMPDIR: tmpdir(), ...env };
  const { status, mishap, stdout, stderr } = await runProgram(
    { command: { words, home: folder, passed }, args: [], folder },
    "",
    BUILD_SECONDS,
  );
  if (mishap || status !== 0) {
    throw new CheckError(
      `the build failed${mishap ? `: ${mishap}` : ""}\n${(stdout + stderr).slice(0, MAX_BUILD_MESSAGE)}`.trimEnd(),
    );
  }
}

function reportOf(
  suite: Suite,
  source: string,
  command: readonly string[],
  options: GradeOptions,
): Promise<Omit<Mark, "student">> {
  return inTemporaryFolder({}, async (copy) => {
    try {
      const file = tryTo("copy the work", () => copyWork(source, copy));
      if (options.build)
        await build(
          options.build.replaceAll("{}", () => shellWord(file)),
          copy,
          options.env,
        );
      return await check(
        suite,
        command.map((word) => (word === "{}" ? file : word)),
        { ...options, cwd: copy },
      );
    } catch (error) {
      if (!(error instanceof CheckError)) throw error;
      const problem = error.message.replaceAll(copy, () => ".");
      return { ...(await failedReport(suite, options, problem.split("\n")[0] ?? "")), problem };
    }
  });
}

/** Builds and checks each folder or file in `folder` as one student's work. `{}` stands for a student's only file. */
export async function grade(
  suite: Suite,
  folder: string,
  command: readonly string[],
  options: GradeOptions,
): Promise<void> {
  const students = studentsIn(folder, options.ignore ?? []);
  const waiting = students.entries();
  const work = async (): Promise<void> => {
    for (const [place, { student, entry }] of waiting) {
      options.onMark(
        { student, ...(await reportOf(suite, join(folder, entry), command, options)) },
        place,
        students.length,
      );
    }
  };
  await Promise.all(Array.from({ length: options.jobs ?? availableParallelism() }, work));
}
