import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { eekotsiSuite } from "@pelikone/check-core";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { costRatio, type Figure } from "../figure.ts";
import { app, peakMegabytes, repository, scratch } from "../processes.ts";

function classOf(size: number): string {
  const folder = join(scratch, `class-${size}`);
  for (let student = 0; student < size; student++)
    cpSync(join(repository, "bench/eekotsi.c"), join(folder, `student-${student}/eekotsi.c`));
  return folder;
}

async function zipOf(folder: string): Promise<string> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const student of readdirSync(folder)) {
    const name = `${student}/eekotsi.c`;
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(readFileSync(join(folder, name)))));
  }
  writeFileSync(`${folder}.zip`, await writer.close());
  return `${folder}.zip`;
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

function graded(folder: string, size: number, ...options: string[]): { time: number; memory: number } {
  const args = [
    ...app("checker", "grade eekotsi"),
    folder,
    ...options,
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

export async function* grading(): AsyncGenerator<Figure> {
  if (spawnSync("gcc", ["--version"]).status !== 0)
    return console.log("  (no gcc here, so no class is graded)");
  const folder = classOf(30);
  const small = graded(folder, 30);
  yield costRatio("30 right C programs: time against a bare loop", [small.time, bareLoop(folder)], "ms", 3);
  yield costRatio(
    "  confined against unconfined",
    [small.time, graded(folder, 30, "--unconfined").time],
    "ms",
    1.5,
  );
  const folders = classOf(300);
  const large = graded(folders, 300);
  yield costRatio("300 against 30: time", [large.time, small.time], "ms", 11);
  yield costRatio("  peak memory", [large.memory, small.memory], "MB", 1.25);
  const zipped = graded(await zipOf(folders), 300);
  yield costRatio("300 in a zip against 300 in folders: time", [zipped.time, large.time], "ms", 1.3);
  yield costRatio("  peak memory", [zipped.memory, large.memory], "MB", 1.1);
}
