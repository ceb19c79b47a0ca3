import { basename, extname } from "node:path";
import { playModel, record } from "@pelikone/check-core";
import {
  complain,
  integerOption,
  lineReader,
  parseArguments,
  UsageError,
  write,
  writeError,
} from "@pelikone/cli-kit";
import { APP, envOption, readText } from "./request.ts";

const OPTIONS = { "--input": "many", "--timeout": "value", "--pipes": "flag", "--env": "many" } as const;

export async function recordSuite(argv: string[], model: string[]): Promise<number> {
  const { options, lists, positionals } = parseArguments(argv, OPTIONS, Number.POSITIVE_INFINITY);
  if (!model[0] || (positionals.length > 0 && !lists["--input"]))
    throw new UsageError("put the model solution's command after --");
  const timeout = integerOption("--timeout", options["--timeout"], 1, 3600);
  const inputs = new Map<string, string>();
  for (const path of [...(lists["--input"] ?? []), ...positionals]) {
    const stem = basename(path, extname(path));
    inputs.set(inputs.has(stem) ? `${stem}-${inputs.size + 1}` : stem, readText(path));
  }
  if (inputs.size === 0) {
    complain(APP, "play the program now; the suite is written when it ends, or when you press Ctrl-D");
    inputs.set("played", await playModel(model, { show: writeError, readLine: lineReader() }));
  }
  const { yaml, warnings } = await record(model, inputs, {
    timeout,
    pipes: "--pipes" in options,
    env: envOption(lists["--env"]),
  });
  for (const warning of warnings) complain(APP, warning);
  write(yaml);
  return 0;
}
