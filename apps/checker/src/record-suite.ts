import { statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { playModel, record, stripSuite, updateSuite } from "@pelikone/check-core";
import {
  CliError,
  complain,
  ifPossible,
  integerOption,
  lineReader,
  parseArguments,
  textOption,
  UsageError,
  write,
  writeAtomically,
  writeError,
} from "@pelikone/cli-kit";
import { APP, envOption, readText } from "./request.ts";

const OPTIONS = {
  "--input": "many",
  "--timeout": "value",
  "--pipes": "flag",
  "--env": "many",
  "--update": "value",
} as const;

/** A warning may quote the model's stderr. */
function warn(warning: string): void {
  for (const line of warning.split("\n")) complain(APP, line);
}

export async function recordSuite(argv: string[], model: string[]): Promise<number> {
  const { options, lists, positionals } = parseArguments(argv, OPTIONS, Number.POSITIVE_INFINITY);
  if (!model[0] || (positionals.length > 0 && !lists["--input"]))
    throw new UsageError("put the model solution's command after --");
  const timeout = integerOption("--timeout", options["--timeout"], 1, 3600);
  const settings = { timeout, pipes: "--pipes" in options, env: envOption(lists["--env"]) };
  const suite = textOption("--update", options["--update"]);
  if (suite && lists["--input"])
    throw new UsageError("with --update, the input is the suite's own send steps");
  if (suite) {
    const before = readText(suite);
    const { yaml, warnings } = await updateSuite(before, suite, model, settings);
    for (const warning of warnings) warn(warning);
    if (readText(suite) !== before)
      throw new CliError(`${suite} was edited while the model ran, so it is left as it is`);
    if (yaml !== before) writeAtomically(suite, yaml);
    complain(APP, `${suite} ${yaml === before ? "was up to date" : "is updated"}`);
    return 0;
  }
  const inputs = new Map<string, string>();
  for (const path of [...(lists["--input"] ?? []), ...positionals]) {
    const stem = basename(path, extname(path));
    inputs.set(inputs.has(stem) ? `${stem}-${inputs.size + 1}` : stem, readText(path));
  }
  if (inputs.size === 0) {
    complain(APP, "play the program now; the suite is written when it ends, or when you press Ctrl-D");
    inputs.set("played", await playModel(model, { show: writeError, readLine: lineReader() }));
  }
  const { yaml, warnings } = await record(model, inputs, settings);
  for (const warning of warnings) warn(warning);
  write(yaml);
  return 0;
}

export function strip(argv: string[]): number {
  const [suite] = parseArguments(argv, {}, 1).positionals;
  if (!suite) throw new UsageError("name the suite file or the folder of tests to strip");
  const isFolder = ifPossible(() => statSync(suite).isDirectory());
  const text = isFolder
    ? JSON.stringify({ name: basename(resolve(suite)), tests: [{ folder: basename(suite) }] })
    : readText(suite);
  write(stripSuite(text, suite));
  return 0;
}
