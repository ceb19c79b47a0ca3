import {
  choiceOption,
  integerOption,
  parseArguments,
  quote,
  shellWord,
  textOption,
  UsageError,
} from "@pelikone/cli-kit";
import type { Case } from "./case.ts";
import { anchoredCommand } from "./command.ts";
import { eekotsiSuite } from "./eekotsi/suite.ts";
import { lukupeliSuite } from "./lukupeli/suite.ts";

export const HELP = `Usage: pelikone-check eekotsi|lukupeli [options] -- COMMAND [ARGS...]

Checks any implementation against what its assignment fixes:
  pelikone-check lukupeli -- python2 lukupeli.py
  pelikone-check eekotsi -- ./eekotsi

  --list          list the cases, and run nothing
  --only CASE     run this case alone (may be repeated)
  --skip CASE     leave this case out, for a house rule (may be repeated)
  --python 2|3    whose numbers lukupeli must draw (default 2)
  --timeout S     seconds for one run, 1 to 3600 (default 5)
  --json          print the results as JSON
  --junit FILE    also write them as JUnit XML
  --help, --version

Exit status: 0 all passed, 1 a case failed or the command cannot start, 2 wrong usage.`;

const OPTIONS = {
  "--list": "flag",
  "--only": "many",
  "--skip": "many",
  "--python": "value",
  "--timeout": "value",
  "--json": "flag",
  "--junit": "value",
} as const;

export interface Request {
  game: string;
  cases: Case[];
  skipped: string[];
  command: string[];
  seconds: number;
  list: boolean;
  json: boolean;
  junit: string | undefined;
  /** The command line that runs one case again. */
  repeat: (name: string) => string;
}

export function requestOf(argv: string[]): Request {
  const split = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const command = argv.slice(split + 1);
  const { options, lists, positionals } = parseArguments(
    argv.slice(0, split),
    OPTIONS,
    Number.POSITIVE_INFINITY,
  );
  const game = choiceOption("the game", positionals[0] ?? "", ["eekotsi", "lukupeli"]) ?? "";
  const list = "--list" in options;
  if (positionals.length > 1 || (!list && !command[0]))
    throw new UsageError("put the command to check after --");
  const python = choiceOption("--python", options["--python"], ["2", "3"]);
  if (python && game !== "lukupeli") throw new UsageError("--python is for lukupeli");

  const suite = game === "eekotsi" ? eekotsiSuite() : lukupeliSuite(python ?? "2");
  const { "--only": only, "--skip": skipped = [] } = lists;
  const unknown = [...(only ?? []), ...skipped].find((given) => !suite.some(({ name }) => name === given));
  if (unknown !== undefined) throw new UsageError(`${game} has no case ${quote(unknown)}; --list names them`);
  const cases = suite.filter(({ name }) => only?.includes(name) ?? true);
  if (cases.every(({ name }) => skipped.includes(name))) throw new UsageError("every case is skipped");

  const kept = (["--python", "--timeout"] as const).flatMap((name) =>
    name in options ? [name, String(options[name])] : [],
  );
  return {
    game,
    cases,
    skipped,
    command: anchoredCommand(command),
    seconds: integerOption("--timeout", options["--timeout"], 1, 3600) ?? 5,
    list,
    json: "--json" in options,
    junit: textOption("--junit", options["--junit"]),
    repeat: (name) =>
      ["pelikone-check", game, ...kept, "--only", name, "--", ...command].map(shellWord).join(" "),
  };
}
