// A case in which the teacher's judge has the dialogue: it reads the program's screen, and what it prints is typed there.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "@pelikone/cli-kit";
import type { Case, Failure } from "./case.ts";
import { JudgeError } from "./check-error.ts";
import { activityOf } from "./running/activity.ts";
import { MAX_OUTPUT_BYTES } from "./running/run-program.ts";
import { startProgram } from "./running/start-program.ts";
import { afterItsSeconds } from "./running/stopwatch.ts";
import { inTemporaryFolder } from "./running/temporary-folder.ts";
import { canBeTyped, type Terminal } from "./running/terminal.ts";
import { loneScreen, typedMark } from "./screens.ts";
import { essenceOf } from "./stderr.ts";

type Referee = NonNullable<Case["referee"]>;

const MOST_FEEDBACK = 2000;
const FAILS = 1;
/** A judge may see the first line of a traceback, and give its verdict before the rest has come. */
const LAST_WORDS_SECONDS = 0.25;
/** C's clock moves by the system's ticks, so it is a little behind ours. */
const CLOCK_LAG_MS = 20;

/** One run. What the program does after the judge's verdict is still for the caller to judge. */
export async function referee(
  terminal: Terminal,
  { command, folder }: Referee,
  env: NodeJS.ProcessEnv,
  seconds: number,
): Promise<Failure | undefined> {
  const passed = { ...process.env, PYTHONUNBUFFERED: "1", ...env };
  const launch = {
    command: { words: command, home: folder, passed },
    args: [],
    folder,
    seconds: 2 * seconds,
  };
  const { child, pid, end, ending } = await startProgram(launch).catch((error: Error) => {
    throw new JudgeError(`the judge gave no verdict: ${error.message}`);
  });
  const toJudge = (child.stdin as Writable).on("error", () => {});
  let said = "";
  let fault: string | undefined;
  let seen = terminal.screen;
  toJudge.write(seen);
  terminal.listener = (text) => {
    seen += text;
    toJudge.write(text);
  };
  (child.stderr as Readable).setEncoding("utf8").on("data", (text: string) => {
    said = (said + text).slice(0, MAX_OUTPUT_BYTES);
  });
  createInterface(child.stdout as Readable).on("line", (line) => {
    if (!canBeTyped(line)) fault ??= "it printed a line that is too long to type, or has control characters";
    else if (seen.length > 2 * MAX_OUTPUT_BYTES) end();
    else if (!terminal.ending) {
      seen += `${typedMark(line)}\n`;
      terminal.type(line);
    }
  });
  child.on("close", (status) => status === 0 && terminal.endInput());
  const verdict = once(child, "close");

  let isJudged = false;
  verdict.then(() => {
    isJudged = true;
    terminal.hear("");
  });
  await terminal.until(
    () => isJudged && child.exitCode !== 0,
    undefined,
    () => {
      if (!isJudged && activityOf(pid).state === "busy" && terminal.isReading)
        fault ??= `it kept the program waiting for ${seconds} s`;
    },
  );
  await terminal.until(() => false, LAST_WORDS_SECONDS);
  terminal.listener = undefined;
  toJudge.end();
  const callOff = afterItsSeconds(pid, seconds, () => {
    fault ??= `it had not ended ${seconds} s after the program`;
    end();
  });
  await verdict;
  callOff();
  let status: number | undefined;
  try {
    const ended = ending(said);
    fault ??= ended.mishap;
    status = ended.status;
  } catch (error) {
    throw new JudgeError(`the judge gave no verdict: ${causeOf(error)}`);
  }
  if (fault || (status !== 0 && status !== FAILS))
    throw new JudgeError(
      `the judge gave no verdict: ${fault ?? `it ended with ${status}`}\n${essenceOf(said)}`.trimEnd(),
    );
  const message =
    status === FAILS ? said.trim().slice(0, MOST_FEEDBACK) || "the judge failed it" : terminal.ending?.mishap;
  return message ? { message, screens: loneScreen(seen) } : undefined;
}

/**
 * Runs until one fails. The judge is told which run it is, and has a file in which to remember the earlier ones. No two runs
 * share a second, since many programs take the clock's as their seed.
 */
export function eachRun(
  runs: number,
  run: (env: NodeJS.ProcessEnv, number: number) => Promise<Failure | undefined>,
): Promise<Failure | undefined> {
  return inTemporaryFolder({}, async (folder) => {
    const notes = join(folder, "notes");
    writeFileSync(notes, "");
    for (let number = 1; number <= runs; number++) {
      if (number > 1) await sleep(1000 - (Date.now() % 1000) + CLOCK_LAG_MS);
      const env = { PELIKONE_RUN: String(number), PELIKONE_RUNS: String(runs), PELIKONE_NOTES: notes };
      const failure = await run(env, number);
      if (failure) return runs > 1 ? { ...failure, hint: `this was run ${number} of ${runs}` } : failure;
    }
    return undefined;
  });
}
