// The commands that write a file to stdout.

import {
  CliError,
  choiceOption,
  type Given,
  integerOption,
  notTaken,
  parseArguments,
  refuseToOverwrite,
  safeJson,
  textOption,
  UsageError,
  write,
  writeOutput,
} from "@pelikone/cli-kit";
import { POLICIES, percent } from "@pelikone/opigs-game";
import {
  convertAdventure,
  generateAdventure,
  MAX_GENERATED,
  mapOf,
  mermaidOf,
  tuneGame,
} from "@pelikone/opigs-game/author";
import { asked, budgetOption, loadGame, orFail, required, rulesOption, seedOption } from "../inputs.ts";
import { clearProgress, notice, progressOf } from "../terminal/progress.ts";
import { SOLVING } from "./odds.ts";

function winRateOption(given: Given): number | undefined {
  if (typeof given !== "string") return undefined;
  const [, digits, isPercent] = /^(\d*\.?\d+)(%?)$/.exec(given) ?? [];
  const rate = Number(digits) / (isPercent ? 100 : 1);
  if (rate <= 1) return rate;
  throw new UsageError(notTaken("--win-rate", "a chance from 0 to 1, such as 0.5 or 50%", given));
}

export function generate(argv: string[]): number {
  const { options } = parseArguments(argv, {
    "--encounters": "value",
    "--win-rate": "value",
    "--seed": "value",
    "--rules": "value",
  });
  const encounters = integerOption("--encounters", options["--encounters"], 0, MAX_GENERATED) ?? 5;
  const [winRate, seed, rules] = [
    winRateOption(options["--win-rate"]) ?? 0.5,
    seedOption(options["--seed"]),
    rulesOption(options["--rules"]),
  ];
  const made = orFail(
    generateAdventure({ encounters, winRate, seed, rules: rules?.json }),
    rules?.path ?? "generate",
  );
  write(made.text);
  const result = `${percent(made.winProbability)} of games under the steady policy (seed ${seed})`;
  if (!made.reached)
    throw new CliError(
      `a win rate of ${percent(winRate)} could not be reached; this nearest adventure is won in ${result}`,
    );
  notice(`this adventure is won in ${result}`);
  return 0;
}

export function tune(argv: string[]): number {
  const given = parseArguments(
    argv,
    {
      ...SOLVING,
      "--win-rate": "value",
      "--curve": "value",
      "--output": "value",
      "--only": "many",
      "--keep": "many",
    },
    1,
  );
  const { options, positionals, lists } = given;
  const [only, keep] = [lists["--only"], lists["--keep"]].map((names) =>
    names?.flatMap((each) => each.split(",")),
  );
  const [name, winRate] = [
    required("the file to tune", positionals[0]),
    winRateOption(options["--win-rate"]),
  ];
  if (winRate === undefined) throw new UsageError("tune needs --win-rate");
  const [policy, curve] = [
    choiceOption("--policy", options["--policy"], POLICIES),
    choiceOption("--curve", options["--curve"], ["flat", "rising"]),
  ];
  const rules = rulesOption(options["--rules"]);
  const output = textOption("--output", options["--output"]);
  if (output && rules) refuseToOverwrite({ "--output": output }, [rules.path]);
  const file = asked(loadGame(name, rules), given);
  const {
    ok: _,
    source,
    ...tuned
  } = orFail(
    tuneGame(file, {
      winRate,
      policy,
      curve,
      only,
      keep,
      notice,
      progress: progressOf("Tuning"),
      budget: budgetOption(options["--effort"]),
    }),
    name,
  );
  clearProgress();
  process.exitCode = tuned.reached ? 0 : 1;
  if (output) writeOutput(output, source, notice);
  if (options["--json"]) write(`${safeJson(tuned)}\n`);
  else if (!output) write(source);
  for (const { line, of, field, from, to } of tuned.changes)
    notice(`line ${line}, ${of}: ${field} ${from} -> ${to}`);
  for (const obstacle of tuned.obstacles) notice(`in the way: ${obstacle}`);
  const about = tuned.games ? "about " : "";
  const result = `won in ${about}${percent(tuned.winProbability)} of games under the ${tuned.policy} policy, from ${about}${percent(tuned.before)}${tuned.games ? ` (estimates from ${tuned.games} games)` : ""}`;
  notice(
    tuned.reached ? `it is now ${result}` : `that could not be reached; this nearest version is ${result}`,
  );
  return process.exitCode;
}

export function convert(argv: string[]): number {
  const { options, positionals } = parseArguments(argv, { "--rules": "value" }, 1);
  const name = required("the adventure to convert", positionals[0]);
  const file = loadGame(name, rulesOption(options["--rules"]));
  if (file.kind === "story") throw new CliError(`${name} is a story already`);
  write(orFail(convertAdventure(file), name).text);
  return 0;
}

export function map(argv: string[]): number {
  const name = required("the story to map", parseArguments(argv, {}, 1).positionals[0]);
  const file = loadGame(name);
  if (file.kind !== "story")
    throw new CliError(`${name} is an adventure, which has no forks; "opigs convert" writes it as a story`);
  write(mermaidOf(mapOf(file), notice));
  return 0;
}
