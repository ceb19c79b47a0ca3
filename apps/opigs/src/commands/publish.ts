// The commands that write a story for its readers.
import { readFileSync } from "node:fs";
import {
  choiceOption,
  parseArguments,
  printable,
  quote,
  refuseToOverwrite,
  textOption,
  write,
  writeOutput,
} from "@pelikone/cli-kit";
import type { GameFile } from "@pelikone/opigs-game";
import { embedGame, writeBook } from "@pelikone/opigs-game/author";
import { loadGame, orFail, required, rulesOption, seedOption } from "../inputs.ts";
import { picturesBeside } from "../pictures.ts";
import { notice } from "../terminal/progress.ts";

function picturesFor(name: string, file: GameFile): ReturnType<typeof picturesBeside> {
  const found = picturesBeside(name, file);
  for (const { line, column, message } of found.warnings)
    notice(`${name}:${line}:${column}: warning: ${message}`);
  return found;
}

export function exportPage(argv: string[]): number {
  const name = required("the file to export", parseArguments(argv, {}, 1).positionals[0]);
  const file = loadGame(name);
  write(embedGame(readFileSync(`${__dirname}/player.html`, "utf8"), file, picturesFor(name, file).pictures));
  return 0;
}

export function book(argv: string[]): number {
  const { options, positionals } = parseArguments(
    argv,
    { "--format": "value", "--seed": "value", "--key": "value", "--rules": "value" },
    1,
  );
  const name = required("the story to write as a book", positionals[0]);
  const format = choiceOption("--format", options["--format"], ["html", "markdown"]);
  const seed = options["--seed"] === undefined ? undefined : seedOption(options["--seed"]);
  const keyPath = textOption("--key", options["--key"]);
  const rules = rulesOption(options["--rules"]);
  const file = loadGame(name, rules);
  const { pictures, paths } = picturesFor(name, file);
  if (keyPath) refuseToOverwrite({ "--key": keyPath }, [name, ...paths, ...(rules ? [rules.path] : [])]);
  const { text, key, renumbered } = orFail(writeBook(file, { format, seed, pictures }), name);
  for (const { scene, heading } of renumbered)
    notice(
      `the scene ${quote(scene)} is printed as ${heading}, since 1 is the start, and a called scene is a rule`,
    );
  if (keyPath)
    writeOutput(
      keyPath,
      key.map(({ heading, scene }) => `${heading.padStart(8)}  ${printable(scene)}\n`).join(""),
      notice,
    );
  write(text);
  return 0;
}
