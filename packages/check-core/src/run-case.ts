import { setTimeout as sleep } from "node:timers/promises";
import { causeOf, readStored } from "@pelikone/cli-kit";
import type { Candidate, Trial } from "./candidate.ts";
import type { Case, Failure, Outcome, Setup } from "./case.ts";
import { JudgeError } from "./check-error.ts";
import { CLOCK_SLACK_MS, clockStruck } from "./clock.ts";
import { converse } from "./converse.ts";
import { cutByPrompts, pacedRun, withoutStderr } from "./paced.ts";
import { runDoctest } from "./python/doctest.ts";
import { runUnitTest } from "./python/unit-tests.ts";
import { eachRun, referee } from "./refereed.ts";
import { MAX_OUTPUT_BYTES, type Run, runProgram } from "./running/run-program.ts";
import { inTemporaryFolder, pathIn } from "./running/temporary-folder.ts";
import { canBeTyped, type OnTerminal, type Terminal } from "./running/terminal.ts";
import { tooSlow } from "./running/watchdog.ts";
import { screensOf, turnFailure } from "./screens.ts";
import { crashIn, tracebackIn } from "./stderr.ts";

const QUIET_SECONDS = 0.25;
const USUAL_START_SECONDS = 1;

function verdict(
  testCase: Case,
  ended: Omit<Outcome, "read" | "endedAt">,
  folder: string,
  startedAt: number,
): Failure | undefined {
  const read = (name: string): string | undefined =>
    readStored(pathIn(folder, name), MAX_OUTPUT_BYTES)?.toString();
  try {
    return (
      testCase.compare?.(ended.stdout) ?? testCase.judge({ ...ended, read, endedAt: Date.now() }, startedAt)
    );
  } catch (error) {
    return { message: causeOf(error) };
  }
}

/** A crash or a limit is named first, since it explains the rest. */
const withCause = (cause: string | undefined, failure: Failure): Failure =>
  !cause || failure.message.includes(cause)
    ? failure
    : { ...failure, message: `${cause}, and ${failure.message}` };

const causeOnScreen = ({ ending, screen }: Terminal): string | undefined =>
  ending && (ending.mishap ?? crashIn(ending.status, screen));

function cutShort({ compare }: Case, { mishap = "", stdout }: Run): Failure {
  return { ...withCause(mishap, compare?.(stdout) ?? { message: mishap }), output: stdout };
}

function throughPipes(
  testCase: Case,
  setup: Setup,
  { command, seconds, data }: Candidate,
  startedAt: number,
): Promise<{ failure: Failure | undefined; run: Run }> {
  return inTemporaryFolder(
    setup.files,
    async (folder) => {
      let first: Run | undefined;
      for (let index = 0; ; index++) {
        const ran = await runProgram(
          { command, args: setup.runs[index] ?? [], folder, seconds, zone: setup.zone },
          testCase.inputBytes ?? setup.input,
        );
        // The folder's name differs from run to run, and means nothing to a student.
        const run = { ...ran, stderr: ran.stderr.replaceAll(`${folder}/`, "") };
        const heard = testCase.hearsStderr ? { ...run, stdout: run.stdout + run.stderr } : run;
        first ??= run;
        if (run.mishap) return { run, failure: cutShort(testCase, heard) };
        if (index < setup.runs.length - 1) continue;
        const failure = verdict(testCase, { ...heard, first }, folder, startedAt);
        return { run, failure: failure && withCause(crashIn(run.status, run.stderr), failure) };
      }
    },
    data,
  );
}

function onScreen<T>(
  setup: Setup,
  { command, seconds, onTerminal, data }: Candidate,
  talk: (terminal: Terminal, folder: string) => Promise<T>,
  runNumber = 0,
): Promise<T> {
  return inTemporaryFolder(
    setup.files,
    (folder) =>
      (onTerminal as OnTerminal)(
        { command, args: setup.runs[0] ?? [], folder, seconds, runNumber },
        (terminal) => talk(terminal, folder),
      ),
    data,
  );
}

/** Judges the exit status and the files of a run on a terminal. */
function endOf(
  testCase: Case,
  terminal: Terminal,
  folder: string,
  { seconds }: Candidate,
): Failure | undefined {
  const { screen, ending } = terminal;
  if (!ending || ending.mishap) return { message: ending?.mishap ?? tooSlow(seconds) };
  const printed = { stdout: screen, stderr: tracebackIn(screen) };
  const ended = { ...printed, first: printed, status: ending.status };
  const failure = verdict({ ...testCase, compare: undefined }, ended, folder, Date.now());
  return failure && withCause(causeOnScreen(terminal), failure);
}

/** The whole case on a terminal, where each line is typed when it is asked for. */
function asAPerson(
  testCase: Case,
  setup: Setup,
  candidate: Candidate,
  piped: Run,
): Promise<Failure | undefined> {
  const turns = testCase.dialogue ?? [];
  return onScreen(setup, candidate, async (terminal, folder) => {
    const quiet = (piped.mishap ? USUAL_START_SECONDS : piped.seconds) + QUIET_SECONDS;
    const seen = await pacedRun(terminal, turns, quiet);
    const shown = seen.map((text) => text.replaceAll(`${folder}/`, ""));
    const judged = testCase.hearsStderr ? shown : withoutStderr(shown, piped);
    // A program that keeps all its input or output in a buffer speaks only at the end.
    const isBuffered =
      turns.length > 1 && judged.length === turns.length && judged.slice(0, -1).join("") === "";
    const wrongTurn = turns.flatMap((_, turn) => turnFailure(testCase, turn, judged[turn] ?? "") ?? [])[0];
    const wrongText = wrongTurn && (isBuffered ? testCase.compare?.(judged.join("")) : wrongTurn);
    if (!wrongText) return endOf(testCase, terminal, folder, candidate);
    const screens = screensOf(testCase, shown, judged);
    const cause = terminal.ending ? causeOnScreen(terminal) : piped.mishap;
    return { ...withCause(cause, wrongText), ...(screens && { screens }) };
  });
}

async function refereed(
  testCase: Case,
  setup: Setup,
  candidate: Candidate,
  judge: NonNullable<Case["referee"]>,
): Promise<Trial> {
  if (!candidate.onTerminal) throw new JudgeError("a judge needs a terminal, and there is none");
  let stderr = "";
  const failure = await eachRun(judge.runs, (env, runNumber) => {
    async function talk(terminal: Terminal, folder: string): Promise<Failure | undefined> {
      const judged = await referee(terminal, judge, env, candidate.seconds);
      const cause = causeOnScreen(terminal);
      if (cause) stderr = tracebackIn(terminal.screen).replaceAll(`${folder}/`, "");
      if (!judged) return endOf(testCase, terminal, folder, candidate);
      return cause && cause !== judged.message
        ? { ...judged, message: `${cause}\n${judged.message}` }
        : judged;
    }
    return onScreen(setup, candidate, talk, runNumber);
  });
  return { failure, setup, stderr };
}

/**
 * Pipes tell stdout from stderr, so they come first. If they pass a dialogue, a terminal checks its order. If they fail it,
 * or cannot judge it, it is run as a person would, and that decides.
 */
async function runOnce(testCase: Case, candidate: Candidate, startedAt: number): Promise<Trial> {
  const setup = testCase.setup(startedAt);
  const { doctest, unitTest } = testCase;
  const python = doctest
    ? runDoctest(doctest, setup, candidate)
    : unitTest && runUnitTest(unitTest, setup, candidate);
  if (python) return { setup, stderr: "", ...(await python) };
  if (testCase.referee) return refereed(testCase, setup, candidate, testCase.referee);
  const { failure, run } = await throughPipes(testCase, setup, candidate, startedAt);
  const trial = { failure, setup, stderr: run.stderr };
  const { dialogue = [], isLoose, hearsStderr } = testCase;
  const needsTerminal = dialogue.length > 1 || (dialogue.length > 0 && hearsStderr);
  if (!candidate.onTerminal || !needsTerminal || !dialogue.every(({ line = "" }) => canBeTyped(line))) {
    const printed = cutByPrompts(hearsStderr ? run.stdout + run.stderr : run.stdout, dialogue);
    const canShow = failure && testCase.compare?.(printed.join("")) && (dialogue.length === 1 || !isLoose);
    const screens = canShow ? screensOf(testCase, printed, printed) : undefined;
    return screens ? { ...trial, failure: { ...(failure as Failure), screens } } : trial;
  }
  if (!failure && !isLoose && !hearsStderr) {
    // No pause of its own can be longer than its whole run was.
    const quiet = run.seconds + QUIET_SECONDS;
    async function talk(terminal: Terminal): Promise<Failure | undefined> {
      const disorder = await converse(terminal, dialogue, run.stdout, quiet);
      return disorder && withCause(causeOnScreen(terminal), disorder);
    }
    return { ...trial, failure: await onScreen(setup, candidate, talk) };
  }
  const onTerminal = await asAPerson(testCase, setup, candidate, run);
  if (!onTerminal || isLoose || hearsStderr || !failure) return { ...trial, failure: onTerminal };
  const hint = onTerminal.hint ?? failure.hint;
  return {
    ...trial,
    failure: {
      ...failure,
      ...(hint && { hint }),
      ...(onTerminal.screens && { screens: onTerminal.screens }),
    },
  };
}

export async function runCase(testCase: Case, program: Omit<Candidate, "data">): Promise<Trial> {
  const candidate = { ...program, data: [...(testCase.data ?? []), ...(program.command.copy ?? [])] };
  const startedAt = Date.now();
  const trial = await runOnce(testCase, candidate, startedAt);
  if (!trial.failure || !testCase.readsClock || !clockStruck(startedAt, Date.now())) return trial;
  // A pet that tires when the clock strikes was right to tire once more, so it gets a quiet moment.
  await sleep(2 * CLOCK_SLACK_MS);
  return runOnce(testCase, candidate, Date.now());
}
