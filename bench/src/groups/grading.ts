import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { eekotsiSuite } from "@pelikone/check-core";
import { costRatio, type Figure } from "../figure.ts";
import { app, peakMegabytes, repository, scratch } from "../processes.ts";

function classOf(size: number): string {
  const folder = join(scratch, `class-${size}`);
  for (let student = 0; student < size; student++)
    cpSync(join(repository, "bench/eekotsi.c"), join(folder, `student-${student}/eekotsi.c`));
  return folder;
}

/** Builds each program and runs the same cases, one after another, judging nothing. */
function bareLoop(folder: string): number {
  const start = performance.now();
  const { cases } = eekotsiSuite();
  for (const student of readdirSync(folder)) {
    const program = join(scratch, "prog");
    execFileSync("gcc", ["-o", program, join(folder, student, "eekotsi.c")]);
    for (const { files, runs } of cases.map(({ setup }) => setup(Date.now()))) {
      const cwd = mkdtempSync(join(scratch, "case-"));
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(cwd, name)), { recursive: true });
        writeFileSync(join(cwd, name), text);
      }
      for (const args of runs) spawnSync(program, args, { cwd });
    }
  }
  return performance.now() - start;
}

function graded(folder: string, size: number): { time: number; memory: number } {
  const args = [
    ...app("checker", "grade eekotsi"),
    folder,
    "--build",
    "gcc -o prog *.c",
    "--csv",
    "marks.csv",
    "--",
    "./prog",
  ];
  const start = performance.now();
  const memory = peakMegabytes(args);
  const time = performance.now() - start;
  if (readFileSync(join(scratch, "marks.csv"), "utf8").match(/^student-\d+,20,20,/gm)?.length !== size)
    throw new Error("a right program lost points");
  return { time, memory };
}

export function* grading(): Generator<Figure> {
  if (spawnSync("gcc", ["--version"]).status !== 0)
    return console.log("  (no gcc here, so no class is graded)");
  const folder = classOf(30);
  const small = graded(folder, 30);
  yield costRatio("30 right C programs: time against a bare loop", [small.time, bareLoop(folder)], "ms", 3);
  const large = graded(classOf(300), 300);
  yield costRatio("300 against 30: time", [large.time, small.time], "ms", 11);
  yield costRatio("  peak memory", [large.memory, small.memory], "MB", 1.25);
}
