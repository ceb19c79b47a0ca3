import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { attempt, beforeLeaving, causeOf, complain, readStored } from "@pelikone/cli-kit";
import type { Case, Failure, Setup } from "./case.ts";
import { CLOCK_SLACK_MS, clockStruck } from "./clock.ts";
import { MAX_OUTPUT_BYTES, type Run, runProgram } from "./run-program.ts";

export interface Trial {
  failure: Failure | undefined;
  setup: Setup;
  stderr: string;
}

async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = attempt("make a temporary folder", () => mkdtempSync(join(tmpdir(), "pelikone-check-")));
  const remove = (): void => {
    callOff();
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch (error) {
      complain("pelikone-check", `cannot remove ${folder}: ${causeOf(error)}`);
    }
  };
  const callOff = beforeLeaving(remove);
  return work(folder).finally(remove);
}

function verdict(
  { judge }: Case,
  { stdout, status, mishap }: Run,
  folder: string,
  startedAt: number,
): Failure | undefined {
  if (mishap) return { message: mishap };
  const read = (name: string): string | undefined =>
    readStored(join(folder, name), MAX_OUTPUT_BYTES)?.toString();
  try {
    return judge({ stdout, status, read, endedAt: Date.now() }, startedAt);
  } catch (error) {
    return { message: causeOf(error) };
  }
}

function runOnce(testCase: Case, command: string[], seconds: number, startedAt: number): Promise<Trial> {
  const setup = testCase.setup(startedAt);
  return inTemporaryFolder(async (folder) => {
    for (const [name, text] of Object.entries(setup.files)) {
      attempt(`write ${name} in ${folder}`, () => writeFileSync(join(folder, name), text));
    }
    let run: Run = { stdout: "", stderr: "", status: 0, mishap: undefined };
    for (const args of setup.runs) {
      if (!run.mishap) run = await runProgram([...command, ...args], folder, setup.input, seconds);
    }
    return { failure: verdict(testCase, run, folder, startedAt), setup, stderr: run.stderr };
  });
}

export async function runCase(testCase: Case, command: string[], seconds: number): Promise<Trial> {
  const startedAt = Date.now();
  const trial = await runOnce(testCase, command, seconds, startedAt);
  if (!trial.failure || !testCase.readsClock || !clockStruck(startedAt, Date.now())) return trial;
  // A pet that tires when the clock strikes was right to tire once more, so it gets a quiet moment.
  await sleep(2 * CLOCK_SLACK_MS);
  return runOnce(testCase, command, seconds, Date.now());
}
