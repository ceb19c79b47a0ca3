#!/usr/bin/env node
import {
  CliError,
  choiceOption,
  complain,
  type Given,
  languageOption,
  lineReader,
  parseArguments,
  print,
  quote,
  type ReadLine,
  runApp,
  UsageError,
} from "@pelikone/cli-kit";
import { answerTo, pythonInt, secretOf, WORDING } from "@pelikone/lukupeli-game";
import { version } from "../package.json";

const HELP = `Usage: lukupeli [options]

Guess the number that Python draws with random.seed(n); random.randint(1, 1000).

  --seed N       use this seed and skip the question
  --python 2|3   draw as Python 2.7 (the default) or as Python 3
  --max N        draw from 1 to N (default 1000)
  --lang fi|en   the game's language (default fi, or PELIKONE_LANG)
  --help, --version

Exit status: 0 guessed, 1 the input ended first, 2 wrong usage.`;

function wholeNumberOption(name: string, given: Given): bigint | undefined {
  if (typeof given !== "string") return undefined;
  const value = pythonInt(given);
  if (value === undefined) throw new UsageError(`${name} takes a whole number, not ${quote(given)}`);
  return value;
}

async function askNumber(readLine: ReadLine, prompt: string): Promise<bigint> {
  for (;;) {
    print(prompt);
    const line = await readLine();
    if (line === undefined) throw new CliError("the input ended before the number was guessed");
    const value = pythonInt(line);
    if (value !== undefined) return value;
    complain("lukupeli", `${quote(line)} is not a whole number`);
  }
}

async function main(argv: string[]): Promise<number> {
  const { options } = parseArguments(argv, {
    "--seed": "value",
    "--python": "value",
    "--max": "value",
    "--lang": "value",
  });
  const say = WORDING[languageOption(options["--lang"])];
  const python = choiceOption("--python", options["--python"], ["2", "3"]) === "3" ? "3" : "2.7";
  const max = wholeNumberOption("--max", options["--max"]) ?? 1000n;
  if (max < 1n) throw new UsageError("--max must be at least 1");

  const readLine = lineReader();
  const seed = wholeNumberOption("--seed", options["--seed"]) ?? (await askNumber(readLine, say.askSeed));
  const secret = secretOf(seed, max, python);
  print(say.thinking(max));
  for (let guesses = 1; ; guesses++) {
    const guess = await askNumber(readLine, say.askGuess);
    print(...answerTo(guess, secret, guesses, say));
    if (guess === secret) return 0;
  }
}

runApp({ name: "lukupeli", version, help: HELP, main });
