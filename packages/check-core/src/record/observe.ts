// What a model solution does in a case: what it prints in each turn, the files that it leaves, and how it ends.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ifPossible, readStored } from "@pelikone/cli-kit";
import { CheckError, tryTo } from "../check-error.ts";
import { firstDifference } from "../difference.ts";
import { pacedRun, withoutStderr } from "../paced.ts";
import type { Command } from "../running/command.ts";
import { MAX_OUTPUT_BYTES, type Run, runProgram } from "../running/run-program.ts";
import { inTemporaryFolder } from "../running/temporary-folder.ts";
import { canBeTyped, type OnTerminal } from "../running/terminal.ts";
import { essenceOf } from "../stderr.ts";

export interface Model {
  command: Command;
  seconds: number;
  onTerminal: OnTerminal | undefined;
}

export interface Task {
  name: string;
  args: string[];
  files: Record<string, string>;
  lines: string[];
  /** The input, if it is not lines that are typed. */
  stdin?: string | undefined;
  /** The files to read afterwards, besides those that it changes. */
  watched: string[];
  hearsStderr: boolean;
}

export interface Observation {
  /** Before each line, and after the last. */
  printed: string[];
  /** null for a file that is not there. */
  after: Record<string, string | null>;
  status: number;
  /** The folders of this machine that it may have printed. */
  paths: string[];
  warnings: string[];
}

type Piped = Run & Pick<Observation, "after"> & { folder: string };

const MAX_TYPED_LINES = 1000;
const QUIET_SECONDS = 0.1;
/** A model that tosses one coin agrees with itself this many times once in half a million. */
const REPEATS = { most: 19, least: 2, seconds: 3 };
/** A model that seeds itself from the clock's seconds repeats itself for this long. */
const CLOCK_MS = 1050;

function filesAfter(folder: string, { files, watched }: Task, { home, copy }: Command): Observation["after"] {
  const textOf = (name: string): string | null =>
    tryTo(`record ${name}`, () => readStored(join(folder, name), MAX_OUTPUT_BYTES)?.toString() ?? null);
  const isCopied = (name: string): boolean => copy?.some(({ path }) => path.join("/") === name) ?? false;
  const isUnchanged = (name: string): boolean =>
    Object.hasOwn(files, name)
      ? textOf(name) === files[name]
      : isCopied(name) &&
        (ifPossible(() => readFileSync(join(home, name)).equals(readFileSync(join(folder, name)))) ?? false);
  const changed = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && !isUnchanged(entry.name),
  );
  return Object.fromEntries(
    [...watched, ...changed.map(({ name }) => name)].map((name) => [name, textOf(name)]),
  );
}

function throughPipes({ command, seconds }: Model, task: Task): Promise<Piped> {
  const input = task.stdin ?? task.lines.map((line) => `${line}\n`).join("");
  return inTemporaryFolder(
    task.files,
    async (folder) => {
      const run = await runProgram({ command, args: task.args, folder, seconds }, input);
      return { ...run, folder, after: filesAfter(folder, task, command) };
    },
    command.copy,
  );
}

function onTerminal(
  model: Model,
  task: Task,
  piped: Piped,
): Promise<Pick<Piped, "after" | "folder"> & { shown: string[]; status: number | undefined }> {
  const { command, seconds } = model;
  const turns = [...task.lines.map((line) => ({ prompt: "", line })), { prompt: "" }];
  const quiet = QUIET_SECONDS + (piped.mishap ? 1 : piped.seconds / Math.max(1, task.lines.length));
  return inTemporaryFolder(
    task.files,
    (folder) =>
      (model.onTerminal as OnTerminal)({ command, args: task.args, folder, seconds }, async (terminal) => {
        const shown = await pacedRun(terminal, turns, quiet);
        return {
          shown,
          folder,
          status: terminal.ending?.mishap ? undefined : terminal.ending?.status,
          after: filesAfter(folder, task, command),
        };
      }),
    command.copy,
  );
}

/** The piped output, cut where the terminal's turns agree with it. Typing too early can only make a suite more lenient. */
function cutLike(stdout: string, turns: string[], count: number): string[] {
  const screen = turns.join("");
  let same = 0;
  while (same < stdout.length && stdout[same] === screen[same]) same++;
  let length = 0;
  const ends = Array.from({ length: count }, (_, turn) => {
    length += turns[turn]?.length ?? 0;
    return Math.min(same, length);
  });
  return [...ends, stdout.length].map((end, turn) => stdout.slice(ends[turn - 1] ?? 0, end));
}

async function variation(model: Model, task: Task, first: Piped): Promise<string | undefined> {
  const placeless = (run: Piped, text: string): string => text.replaceAll(run.folder, "");
  const ending = (run: Piped): string => placeless(run, JSON.stringify([run.status, run.after]));
  for (
    let done = 0, spent = 0;
    done < REPEATS.least || (done < REPEATS.most && spent < REPEATS.seconds);
    done++
  ) {
    const again = await throughPipes(model, task);
    spent += again.seconds;
    const differs = firstDifference(
      "the output",
      placeless(first, first.stdout),
      placeless(again, again.stdout),
    )?.message;
    if (differs || ending(first) !== ending(again)) return differs ?? "the files or the exit status differ";
  }
  return undefined;
}

async function observeOnce(model: Model, task: Task): Promise<Observation & { piped: Piped }> {
  const { name, lines, hearsStderr } = task;
  const piped = await throughPipes(model, task);
  const canTalk =
    model.onTerminal &&
    (lines.length > 0 || hearsStderr) &&
    lines.length <= MAX_TYPED_LINES &&
    lines.every(canBeTyped);
  const seen = canTalk ? await onTerminal(model, task, piped) : undefined;
  const turns = seen && (hearsStderr ? seen.shown : withoutStderr(seen.shown, piped));
  // A model too may work only when it is typed to.
  const isTyped =
    seen?.status !== undefined &&
    (hearsStderr || (seen.status === 0 && (piped.status !== 0 || piped.mishap !== undefined)));
  const said = essenceOf(piped.stderr).replaceAll(`${piped.folder}/`, "").trimEnd();
  if (piped.mishap && !isTyped)
    throw new CheckError(`the model failed on ${name}: ${piped.mishap}\n${said}`.trimEnd());
  const { after, status = 0 } = isTyped ? seen : piped;
  const text = isTyped ? (turns as string[]).join("") : piped.stdout + (hearsStderr ? piped.stderr : "");
  const warnings = [
    status !== 0 &&
      `${name}: the model ended with exit status ${status}, so the suite expects that${said && `; it said:\n${said}`}`,
    text.includes("\ufffd") && `${name}: the model's output is not UTF-8`,
  ].filter((warning) => warning !== false);
  const paths = [piped.folder, ...(seen ? [seen.folder] : [])];
  return { printed: cutLike(text, turns ?? [], lines.length), after, status, paths, warnings, piped };
}

export async function observe(model: Model, tasks: Task[]): Promise<Observation[]> {
  const found: Awaited<ReturnType<typeof observeOnce>>[] = [];
  const startedAt: number[] = [];
  for (const task of tasks) {
    found.push(await observeOnce(model, task));
    startedAt.push(Date.now());
  }
  for (const [index, { piped, warnings }] of found.entries()) {
    const task = tasks[index] as Task;
    await sleep(Math.max(0, (startedAt[index] as number) + CLOCK_MS - Date.now()));
    const differs = piped.mishap ? undefined : await variation(model, task, piped);
    if (differs)
      warnings.unshift(
        `${task.name}: two runs of the model differ (${differs}); seed it, or put a pattern or a judge in the suite`,
      );
  }
  return found;
}
