// Files and options, on their way to the game package.

import { statSync } from "node:fs";
import { MAX_ADVENTURE_BYTES } from "@pelikone/adventure-parser";
import {
  type Arguments,
  CliError,
  counted,
  type Given,
  ifPossible,
  integerOption,
  noPaint,
  notTaken,
  quote,
  readInput,
  textOption,
  UsageError,
  writeError,
} from "@pelikone/cli-kit";
import {
  BUILT_IN,
  DEFAULT_BUDGET,
  type Failure,
  type GameFile,
  type Listener,
  provisionalText,
  readGame,
  withGoal,
  withRules,
  withStats,
} from "@pelikone/opigs-game";
import { problemLines } from "./terminal/problem.ts";
import { notice } from "./terminal/progress.ts";

const ERRORS_SHOWN = 3;
const MAX_RULES_BYTES = 2 ** 16;

export interface RulesFile {
  path: string;
  json: Uint8Array;
}

/** Turns a failure into an error that names the file and, where it is known, the place. */
export function orFail<Result extends { ok: true }>(result: Result | Failure, path: string): Result {
  if (result.ok) return result;
  const [{ code, line, column } = {}] = result.errors;
  const lead = line
    ? `:${line}:${column}:`
    : code === "damaged"
      ? " is damaged:"
      : code === "not-a-save"
        ? " is not an OPIGS save:"
        : ":";
  throw new CliError(
    `${path}${lead} ${result.errors
      .slice(0, 5)
      .map(({ message }) => message)
      .join("; ")}`,
  );
}

export const isFile = (path: string): boolean => ifPossible(() => !statSync(path).isDirectory()) ?? false;
export const builtIn = (name: string): string | undefined =>
  BUILT_IN.find((each) => each.name === name.toLowerCase().replace(/\.(adv|story)$/, ""))?.text;

/** Reads a file or, where there is none of that name, a built-in game. */
export function readSource(name: string): Uint8Array | string {
  return (!isFile(name) && builtIn(name)) || readInput(name, MAX_ADVENTURE_BYTES);
}

/** A game to play or solve. A broken one shows its first errors and throws. */
export function loadGame(name: string, rules?: RulesFile): GameFile {
  const read = readGame(readSource(name));
  if (read.ok) {
    const doubts = read.file.kind === "story" ? (read.file.doubts ?? []) : [];
    if (doubts[0])
      notice(
        `${name} has ${counted(doubts.length, "warning")} of lines that may be misread, first at line ${doubts[0].line}; "opigs check" explains`,
      );
    const todos = read.file.kind === "story" ? read.file.story.todos : undefined;
    if (todos)
      notice(`every figure of ${name} is ${provisionalText(todos.length)}; "opigs check" lists them`);
    return rules ? orFail(withRules(read.file, rules.json), rules.path).file : read.file;
  }
  for (const error of read.errors.slice(0, ERRORS_SHOWN))
    writeError(`${problemLines(name, error, noPaint).join("\n")}\n`);
  const more = read.errors.length > ERRORS_SHOWN ? '; "opigs check" lists them' : "";
  throw new CliError(`${name} has ${counted(read.errors.length, "error")}${more}`);
}

export function rulesOption(given: Given): RulesFile | undefined {
  const path = textOption("--rules", given);
  return path === undefined ? undefined : { path, json: readInput(path, MAX_RULES_BYTES) };
}

/** The given seed, or a fresh one. It is a number, since seedrandom gives the strings "11" and "111" one stream. */
export function seedOption(given: Given): bigint {
  if (typeof given !== "string") return BigInt(Math.floor(Math.random() * 1e9));
  if (/^[+-]?\d{1,100}$/.test(given)) return BigInt(given);
  throw new UsageError(`--seed takes a whole number of up to 100 digits, not ${quote(given)}`);
}

export function required(what: string, given: string | undefined): string {
  if (!given) throw new UsageError(`name ${what}`);
  return given;
}

/** The options that narrow a question about a story. */
export const ASKING = { "--set": "many", "--goal": "value", "--effort": "value" } as const;
const MOST_EFFORT = 100;
/** Node has room for no more than this many budgets of memory. */
const MOST_MEMORIES = 4;

export function budgetOption(given: Given): Listener["budget"] {
  const effort = integerOption("--effort", given, 1, MOST_EFFORT) ?? 1;
  return {
    work: effort * DEFAULT_BUDGET.work,
    memory: Math.min(effort, MOST_MEMORIES) * DEFAULT_BUDGET.memory,
  };
}

export function asked(file: GameFile, { options, lists }: Arguments<keyof typeof ASKING>): GameFile {
  const values = (lists["--set"] ?? []).map((given): [string, number] => {
    const [, name, value] = /^(.+?)\s*=\s*([+-]?\d+)$/.exec(given.trim()) ?? [];
    if (!name) throw new UsageError(notTaken("--set", "a stat and a whole number, such as Skill=9", given));
    return [name, Number(value)];
  });
  const fixed = orFail(withStats(file, Object.fromEntries(values)), "--set").file;
  const goal = textOption("--goal", options["--goal"]);
  return goal === undefined ? fixed : orFail(withGoal(fixed, goal), "--goal").file;
}
