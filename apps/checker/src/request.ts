// What checking one program and grading a class both take from the command line.
import { existsSync, statSync } from "node:fs";
import {
  type CheckOptions,
  eekotsiSuite,
  lukupeliSuite,
  pairsSuite,
  parseSuite,
  type Suite,
  unitTestSuite,
} from "@pelikone/check-core";
import {
  CliError,
  choiceOption,
  type Given,
  ifPossible,
  integerOption,
  quote,
  readInput,
  UsageError,
} from "@pelikone/cli-kit";

export const APP = "pelikone-check";
const MAX_FILE_BYTES = 4 * 2 ** 20;

export const SUITE_OPTIONS = {
  "--only": "many",
  "--skip": "many",
  "--python": "value",
  "--timeout": "value",
  "--pipes": "flag",
  "--env": "many",
  "--share": "many",
  "--unconfined": "flag",
  "--json": "flag",
  "--junit": "value",
} as const;

interface Parsed {
  options: { "--python"?: Given; "--timeout"?: Given; "--pipes"?: Given; "--unconfined"?: Given };
  lists: { "--only"?: string[]; "--skip"?: string[]; "--env"?: string[]; "--share"?: string[] };
}

export function readText(path: string): string {
  const bytes = readInput(path, MAX_FILE_BYTES);
  const text = new TextDecoder().decode(bytes);
  const line = text.split("\n").findIndex((each) => /[\ufffd\0]/.test(each));
  if (line >= 0) throw new CliError(`${path}:${line + 1}: this is not UTF-8 text; save the file as UTF-8`);
  return text;
}

export function needCommand(command: string[], isMisplaced: boolean): void {
  if (isMisplaced || !command[0]) throw new UsageError("put the command to check after --");
}

export async function suiteNamed(name: string, { options }: Parsed): Promise<Suite> {
  const python = choiceOption("--python", options["--python"], ["2", "3"]);
  if (python && name !== "lukupeli") throw new UsageError("--python is for lukupeli");
  if (name === "eekotsi") return eekotsiSuite();
  if (name === "lukupeli") return lukupeliSuite(python);
  if (/\.zip$/i.test(name) || ifPossible(() => statSync(name).isDirectory())) return pairsSuite(name);
  if (/\.py$/i.test(name)) return unitTestSuite(name);
  if (!/[./\\]/.test(name))
    throw new UsageError(
      `the suite is eekotsi or lukupeli, or a .yaml or .py file, or a folder or zip of tests${name && `, not ${quote(name)}`}`,
    );
  return parseSuite(readText(name), name);
}

/** Each is NAME=VALUE, or a NAME whose value is the grader's own. */
export function envOption(given: string[] = []): CheckOptions["env"] {
  return Object.fromEntries(
    given.map((setting) => {
      const [, name, value] = /^([A-Za-z_]\w*)(?:=(.*))?$/s.exec(setting) ?? [];
      if (!name) throw new UsageError(`--env takes NAME or NAME=VALUE, not ${quote(setting)}`);
      return [name, value ?? process.env[name]];
    }),
  );
}

/** The words of a command line that name files, which no output may replace. */
export const filesAmong = (words: string[]): string[] =>
  words.flatMap((word) => [word, word.replace(/^-[^=]*=/, "")]).filter((word) => existsSync(word));

export function checkOptions(suite: Suite, { options, lists }: Parsed): CheckOptions {
  const { "--only": only, "--skip": skip = [] } = lists;
  const names = suite.cases.map(({ name }) => name);
  const unknown = [...(only ?? []), ...skip].find((given) => !names.includes(given));
  if (unknown !== undefined)
    throw new UsageError(`${suite.name} has no case ${quote(unknown)}; --list names them`);
  if ((only ?? names).every((name) => skip.includes(name))) throw new UsageError("every case is skipped");
  return {
    only,
    skip,
    timeout: integerOption("--timeout", options["--timeout"], 1, 3600),
    pipes: "--pipes" in options,
    env: envOption(lists["--env"]),
    share: lists["--share"],
    unconfined: "--unconfined" in options,
  };
}
