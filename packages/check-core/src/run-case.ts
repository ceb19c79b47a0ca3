import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf, readStored } from "@pelikone/cli-kit";
import type { Case, Failure, Outcome, Setup } from "./case.ts";
import { CLOCK_SLACK_MS, clockStruck } from "./clock.ts";
import { converse } from "./converse.ts";
import type { Command } from "./running/command.ts";
import { MAX_OUTPUT_BYTES, type Run, runProgram } from "./running/run-program.ts";
import { inTemporaryFolder } from "./running/temporary-folder.ts";
import { canBeTyped, type OnTerminal } from "./running/terminal.ts";

/** One program. Nothing is carried from one of its cases to the next, so their order cannot matter. */
export interface Candidate {
  command: Command;
  /** For one run. */
  seconds: number;
  onTerminal: OnTerminal | undefined;
}

export interface Trial {
  failure: Failure | undefined;
  setup: Setup;
  stderr: string;
}

const QUIET_SECONDS = 0.25;

function verdict(
  testCase: Case,
  ended: Omit<Outcome, "read" | "endedAt">,
  folder: string,
  startedAt: number,
): Failure | undefined {
  const read = (name: string): string | undefined =>
    readStored(join(folder, name), MAX_OUTPUT_BYTES)?.toString();
  try {
    return (
      testCase.compare?.(ended.stdout) ?? testCase.judge({ ...ended, read, endedAt: Date.now() }, startedAt)
    );
  } catch (error) {
    return { message: causeOf(error) };
  }
}

function cutShort({ compare }: Case, { mishap, stdout }: Run): Failure {
  const wrong = compare?.(stdout);
  return {
    ...wrong,
    message: wrong ? `${mishap}, and ${wrong.message}` : `${mishap}`,
    output: stdout,
  };
}

function throughPipes(
  testCase: Case,
  setup: Setup,
  { command, seconds }: Candidate,
  startedAt: number,
): Promise<{ failure: Failure | undefined; run: Run }> {
  return inTemporaryFolder(setup.files, async (folder) => {
    let first: Run | undefined;
    for (let index = 0; ; index++) {
      const run = await runProgram(
        { command, args: setup.runs[index] ?? [], folder, zone: setup.zone },
        setup.input,
        seconds,
      );
      first ??= run;
      if (run.mishap) return { run, failure: cutShort(testCase, run) };
      if (index >= setup.runs.length - 1)
        return { run, failure: verdict(testCase, { ...run, first }, folder, startedAt) };
    }
  });
}

/** Pipes tell stdout from stderr, so they judge the text. A terminal then judges what came before each typed line. */
async function runOnce(testCase: Case, candidate: Candidate, startedAt: number): Promise<Trial> {
  const setup = testCase.setup(startedAt);
  const { failure, run } = await throughPipes(testCase, setup, candidate, startedAt);
  const trial = { failure, setup, stderr: run.stderr };
  const { command, onTerminal, seconds } = candidate;
  const { dialogue = [] } = testCase;
  if (!onTerminal || dialogue.length < 2 || !dialogue.every(({ line = "" }) => canBeTyped(line)))
    return trial;
  // A shell's `read -p` prints its prompt on a terminal only, so output that merely lacks the prompts is tried there.
  const lacksPrompts =
    !run.mishap &&
    run.stderr === "" &&
    !run.stdout.includes(dialogue[0]?.prompt.trim() ?? "") &&
    run.stdout.endsWith(dialogue.at(-1)?.prompt ?? "");
  if (failure && !lacksPrompts) return trial;

  // No pause of its own can be longer than its whole run was.
  const patience = { seconds, quiet: run.seconds + QUIET_SECONDS };
  const onScreen = await inTemporaryFolder(setup.files, (folder) =>
    onTerminal({ command, args: setup.runs[0] ?? [], folder }, async (terminal) => {
      const disorder = await converse(terminal, dialogue, failure ? undefined : run.stdout, patience);
      if (!failure) return disorder;
      await terminal.until(() => false, seconds);
      const printed = { stdout: terminal.screen, stderr: "" };
      const isWrong =
        disorder ??
        verdict(testCase, { ...printed, first: printed, status: terminal.status ?? -1 }, folder, startedAt);
      return isWrong && failure;
    }),
  );
  return { ...trial, failure: onScreen };
}

export async function runCase(testCase: Case, candidate: Candidate): Promise<Trial> {
  const startedAt = Date.now();
  const trial = await runOnce(testCase, candidate, startedAt);
  if (!trial.failure || !testCase.readsClock || !clockStruck(startedAt, Date.now())) return trial;
  // A pet that tires when the clock strikes was right to tire once more, so it gets a quiet moment.
  await sleep(2 * CLOCK_SLACK_MS);
  return runOnce(testCase, candidate, Date.now());
}
