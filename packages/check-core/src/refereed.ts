// A case in which the teacher's judge has the dialogue: it reads the program's screen, and what it prints is typed there.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { Case, Failure } from "./case.ts";
import { JudgeError } from "./check-error.ts";
import { activityOf, afterItsSeconds } from "./running/activity.ts";
import { MAX_OUTPUT_BYTES } from "./running/run-program.ts";
import { startProgram } from "./running/start-program.ts";
import { inTemporaryFolder } from "./running/temporary-folder.ts";
import { canBeTyped, type Terminal } from "./running/terminal.ts";
import { loneScreen, typedMark } from "./screens.ts";
import { essenceOf } from "./stderr.ts";

type Referee = NonNullable<Case["referee"]>;

const MOST_FEEDBACK = 2000;
const FAILS = 1;

/** One run. What the program does after the judge's verdict is still for the caller to judge. */
export async function referee(
  terminal: Terminal,
  { command, folder }: Referee,
  env: NodeJS.ProcessEnv,
  seconds: number,
): Promise<Failure | undefined> {
  const passed = { ...process.env, PYTHONUNBUFFERED: "1", ...env };
  const { child, pid, end } = await startProgram(
    { command: { words: command, home: folder, passed }, args: [], folder },
    ["pipe", "pipe", "pipe"],
  ).catch((error: Error) => {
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
    else if (terminal.status === undefined) {
      seen += `${typedMark(line)}\n`;
      terminal.type(line);
    }
  });
  child.on("exit", () => terminal.endInput());
  const verdict = new Promise<number | string | null>((done) =>
    child.on("close", (status, signal) => done(signal ?? status)),
  );

  let isJudged = false;
  verdict.then(() => {
    isJudged = true;
    terminal.hear("");
  });
  const hasEnded = await terminal.until(
    () => terminal.status !== undefined || (isJudged && child.exitCode !== 0),
    seconds,
  );
  if (!hasEnded && !isJudged && activityOf(pid).state === "busy" && terminal.isReading)
    fault ??= `it kept the program waiting for ${seconds} s`;
  terminal.listener = undefined;
  toJudge.end();
  const callOff = afterItsSeconds(pid, seconds, () => {
    fault ??= `it had not ended ${seconds} s after the program`;
    end();
  });
  const status = await verdict;
  callOff();
  if (fault || (status !== 0 && status !== FAILS))
    throw new JudgeError(
      `the judge gave no verdict: ${fault ?? `it ended with ${status}`}\n${essenceOf(said)}`.trimEnd(),
    );
  const hang = hasEnded ? [] : [`it did not end within ${seconds} s`];
  const reasons = [
    ...hang,
    ...(status === FAILS ? [said.trim().slice(0, MOST_FEEDBACK) || "the judge failed it"] : []),
  ];
  return reasons.length > 0 ? { message: reasons.join("\n"), screens: loneScreen(seen) } : undefined;
}

/** Runs until one fails. The judge is told which run it is, and has a file in which to remember the earlier ones. */
export function eachRun(
  runs: number,
  run: (env: NodeJS.ProcessEnv) => Promise<Failure | undefined>,
): Promise<Failure | undefined> {
  return inTemporaryFolder({}, async (folder) => {
    const notes = join(folder, "notes");
    writeFileSync(notes, "");
    for (let number = 1; number <= runs; number++) {
      const failure = await run({
        PELIKONE_RUN: String(number),
        PELIKONE_RUNS: String(runs),
        PELIKONE_NOTES: notes,
      });
      if (failure) return runs > 1 ? { ...failure, hint: `this was run ${number} of ${runs}` } : failure;
    }
    return undefined;
  });
}
