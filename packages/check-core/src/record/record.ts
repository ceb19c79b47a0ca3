import { resolve } from "node:path";
import { type CheckOptions, DEFAULT_SECONDS } from "../check.ts";
import { commandIn } from "../running/command.ts";
import { terminals } from "../running/terminal.ts";
import { suiteYaml } from "../suite-file/write.ts";
import { expectationsOf } from "./expectations.ts";
import { type Model, type Observation, observe, type Task } from "./observe.ts";

export interface Recording {
  /** The suite file. */
  yaml: string;
  warnings: string[];
}

export type RecordOptions = Pick<CheckOptions, "timeout" | "pipes" | "env" | "cwd">;

async function modelOf(
  words: readonly string[],
  { timeout = DEFAULT_SECONDS, pipes, env, cwd = "." }: RecordOptions,
  ownFiles: string[] = [],
): Promise<{ model: Model; warnings: string[] }> {
  const command = { ...commandIn(resolve(cwd), words, { ownFiles }), passed: env };
  const onTerminal = pipes ? undefined : await terminals();
  const warnings = onTerminal
    ? []
    : ["the model ran through pipes, so the suite does not say which prompt comes before which line"];
  return { model: { command, seconds: timeout, onTerminal }, warnings };
}

/** A file that the model leaves is the suite's to judge, so a copy of it from the teacher's own tries must not be there at the start. */
export async function observeCleanly(
  words: readonly string[],
  options: RecordOptions,
  tasks: Task[],
): Promise<{ model: Model; seen: Observation[]; warnings: string[] }> {
  const known = tasks.flatMap(({ files, watched }) => [...Object.keys(files), ...watched]);
  const first = await modelOf(words, options, known);
  const seen = await observe(first.model, tasks);
  const left = seen
    .flatMap(({ after }) => Object.keys(after))
    .filter((name) => first.model.command.copy?.some(({ path }) => path.join("/") === name));
  if (left.length === 0) return { ...first, seen };
  const second = await modelOf(words, options, [...known, ...left]);
  return { ...second, seen: await observe(second.model, tasks) };
}

/** Runs a model solution on each input, given by its case's name, and writes the suite that it passes. */
export async function record(
  model: readonly string[],
  inputs: ReadonlyMap<string, string>,
  options: RecordOptions = {},
): Promise<Recording> {
  const tasks = Array.from(inputs, ([name, text]): Task => {
    const lines = text.split(/\r\n|\r|\n/);
    // A last line with no newline cannot be typed, and programs differ on it.
    const input =
      lines.at(-1) === "" ? { lines: lines.slice(0, -1) } : { lines: [], stdin: lines.join("\n") };
    return { name, args: [], files: {}, ...input, watched: [], hearsStderr: false };
  });
  const {
    model: { command },
    seen,
    warnings,
  } = await observeCleanly(model, options, tasks);
  const cases = tasks.map(({ name, lines, stdin }, index) => {
    const own = seen[index] as Observation;
    const { turns, after, warnings: more } = expectationsOf(name, own, command);
    warnings.push(...more);
    const dialogue = turns.flatMap((steps, turn) => [
      ...steps,
      ...(turn < lines.length ? [{ send: lines[turn] }] : []),
    ]);
    if (stdin !== undefined)
      warnings.push(
        `${name}: the input has no last newline, so it is piped in as it is, and not typed line by line`,
      );
    return {
      name,
      points: 1,
      stdin,
      dialogue,
      ...(Object.keys(after).length > 0 && { after }),
      status: own.status,
    };
  });
  const { timeout } = options;
  return { yaml: suiteYaml({ version: 1, compare: "exact", ...(timeout && { timeout }), cases }), warnings };
}
