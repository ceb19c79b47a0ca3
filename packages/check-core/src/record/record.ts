import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { readStored } from "@pelikone/cli-kit";
import { stringify } from "yaml";
import { type CheckOptions, DEFAULT_SECONDS } from "./check.ts";
import { CheckError, tryTo } from "./check-error.ts";
import { firstDifference } from "./difference.ts";
import { type Command, commandIn } from "./running/command.ts";
import { MAX_OUTPUT_BYTES, type Run, runProgram } from "./running/run-program.ts";
import { inTemporaryFolder } from "./running/temporary-folder.ts";
import { canBeTyped, type Terminal, terminals } from "./running/terminal.ts";

export interface Recording {
  /** The suite file. */
  yaml: string;
  warnings: string[];
}

const MAX_TYPED_LINES = 1000;
const QUIET_SECONDS = 0.1;
const A_DAY = 86_400;

function runModel(
  command: Command,
  name: string,
  input: string,
  seconds: number,
): Promise<Run & { after: Record<string, string> }> {
  return inTemporaryFolder({}, async (folder) => {
    const run = await runProgram({ command, args: [], folder }, input, seconds);
    if (run.mishap) throw new CheckError(`the model failed on ${name}: ${run.mishap}`);
    const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
    const textOf = (file: string): string =>
      tryTo(`record ${file}`, () => String(readStored(join(folder, file), MAX_OUTPUT_BYTES)));
    return { ...run, after: Object.fromEntries(files.map((file) => [file.name, textOf(file.name)])) };
  });
}

/** How much of the output had appeared before each line. Typing too early can only make a suite more lenient. */
async function promptEnds(terminal: Terminal, lines: string[], { stdout, seconds }: Run): Promise<number[]> {
  const ends: number[] = [];
  let same = 0;
  for (const line of lines) {
    await terminal.until(() => false, DEFAULT_SECONDS + seconds, QUIET_SECONDS + seconds / lines.length);
    while (same < stdout.length && stdout[same] === terminal.screen[same]) same++;
    ends.push(same);
    terminal.type(line);
  }
  return ends;
}

/** Runs a model solution on each input, given by its case's name, and writes the suite that it passes. */
export async function record(
  model: readonly string[],
  inputs: ReadonlyMap<string, string>,
  { timeout, pipes, env }: Pick<CheckOptions, "timeout" | "pipes" | "env"> = {},
): Promise<Recording> {
  const command = { ...commandIn(resolve("."), model), passed: env };
  const onTerminal = pipes ? undefined : await terminals();
  const warnings = onTerminal
    ? []
    : ["the model ran through pipes, so the suite does not say which prompt comes before which line"];
  const cases = [];
  for (const [name, text] of inputs) {
    const lines = text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
    const input = lines.map((line) => `${line}\n`).join("");
    const run = await runModel(command, name, input, timeout ?? DEFAULT_SECONDS);
    const again = await runModel(command, name, input, timeout ?? DEFAULT_SECONDS);
    const differs =
      firstDifference("the output", run.stdout, again.stdout)?.message ??
      (JSON.stringify([run.status, run.after]) === JSON.stringify([again.status, again.after])
        ? undefined
        : "the files or the exit status differ");
    if (differs)
      warnings.push(
        `${name}: two runs of the model differ (${differs}); seed it, or put a pattern in the suite`,
      );
    if (run.status !== 0)
      warnings.push(`${name}: the model ended with exit status ${run.status}, so the suite expects that`);
    if (run.stdout.includes("\ufffd")) warnings.push(`${name}: the model's output is not UTF-8`);

    const canTalk = onTerminal && lines.length <= MAX_TYPED_LINES && lines.every(canBeTyped);
    const ends = canTalk
      ? await inTemporaryFolder({}, (folder) =>
          onTerminal({ command, args: [], folder }, (terminal) => promptEnds(terminal, lines, run)),
        )
      : lines.map(() => 0);
    const dialogue = [...ends, run.stdout.length].flatMap((end, index) => {
      const [expect, send] = [run.stdout.slice(ends[index - 1] ?? 0, end), lines[index]];
      return [...(expect === "" ? [] : [{ expect }]), ...(send === undefined ? [] : [{ send }])];
    });
    cases.push({
      name,
      points: 1,
      dialogue,
      ...(Object.keys(run.after).length > 0 && { after: run.after }),
      status: run.status,
    });
  }
  const suite = { version: 1, compare: "exact", ...(timeout && { timeout }), cases };
  // Quotes show every space and newline, and an editor cannot trim them.
  return {
    yaml: stringify(suite, {
      defaultStringType: "QUOTE_DOUBLE",
      defaultKeyType: "PLAIN",
      lineWidth: 0,
      doubleQuotedAsJSON: true,
    }),
    warnings,
  };
}

/** Lets a person play the model until it ends, and gives what they typed, as an input for `record`. */
export async function playModel(
  model: readonly string[],
  person: { show: (text: string) => void; readLine: () => Promise<string | undefined> },
): Promise<string> {
  const command = commandIn(resolve("."), model);
  const onTerminal = await terminals();
  if (!onTerminal)
    throw new CheckError(
      "no terminal can be had here, so put what you would type in a file, and record that",
    );
  return inTemporaryFolder({}, (folder) =>
    onTerminal({ command, args: [], folder }, async (terminal) => {
      let [shown, typed] = [0, ""];
      const showNews = (): boolean => {
        person.show(terminal.screen.slice(shown));
        shown = terminal.screen.length;
        return false;
      };
      const over = terminal.until(showNews, A_DAY).then(() => undefined);
      for (;;) {
        const line = await Promise.race([over, person.readLine()]);
        if (line === undefined) break;
        typed += `${line}\n`;
        terminal.type(line);
      }
      terminal.endInput();
      await over;
      return typed;
    }),
  );
}
