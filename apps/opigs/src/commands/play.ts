import {
  type Arguments,
  CliError,
  causeOf,
  choiceOption,
  complain,
  parseArguments,
  textOption,
  UsageError,
} from "@pelikone/cli-kit";
import type { Adventure } from "@pelikone/combat-engine";
import { loadAdventure } from "../input/adventure-file.ts";
import { BUILT_IN } from "../input/built-in.ts";
import { POLICIES, required, rulesOption, seedOption } from "../input/options.ts";
import { type Screen, standardScreen, typedPath } from "../play/screen.ts";
import { newSession } from "../play/session.ts";
import { type Manner, sitDown } from "../play/sitting.ts";
import { loadSave, SaveFile } from "../save/save-file.ts";
import { characterSheet } from "../view/sheets.ts";
import { indented } from "../view/words.ts";

const SITTING = { "--auto": POLICIES, "--hints": "flag", "--fast": "flag", "--save": "value" } as const;

function mannerOf(options: Arguments<keyof typeof SITTING>["options"]): Manner {
  const auto = options["--auto"] === true ? "steady" : choiceOption("--auto", options["--auto"], POLICIES);
  if (auto && options["--hints"]) throw new UsageError("--hints is for a player, and --auto has none");
  return { auto, hints: "--hints" in options, savePath: textOption("--save", options["--save"]) };
}

async function askForAdventure(screen: Screen): Promise<[name: string, adventure: Adventure]> {
  for (;;) {
    const answer = await screen.ask("Name of the adventure file (Enter lists the built-in ones)> ");
    if (answer === undefined) throw new CliError("the input ended before an adventure was named");
    if (answer === "") {
      screen.show(indented(...BUILT_IN.map(({ name, about }) => name.padEnd(12) + about)));
      continue;
    }
    // Here "-" is a file name: stdin holds the answers.
    const name = answer === "-" ? "./-" : typedPath(answer);
    try {
      return [name, loadAdventure(name)];
    } catch (error) {
      complain("opigs", causeOf(error));
    }
  }
}

export async function newGame(argv: string[]): Promise<number> {
  const { options, positionals } = parseArguments(
    argv,
    { ...SITTING, "--seed": "value", "--rules": "value" },
    1,
  );
  const manner = mannerOf(options);
  const [seed, rules] = [seedOption(options["--seed"]), rulesOption(options["--rules"])];
  const screen = standardScreen("--fast" in options);
  const [given] = positionals;
  const [name, adventure] =
    given === undefined ? await askForAdventure(screen) : [given, loadAdventure(given)];
  const session = newSession(adventure, rules, seed);
  const file = new SaveFile(session, name, manner.savePath);
  if (manner.savePath) file.assertFree(manner.savePath);
  screen.show([`Seed: ${seed}`, "", ...characterSheet(adventure.hero)]);
  return sitDown(session, file, manner, screen);
}

export async function resume(argv: string[]): Promise<number> {
  const { options, positionals } = parseArguments(argv, SITTING, 1);
  const manner = mannerOf(options);
  const path = required("the save to resume", positionals[0]);
  const session = loadSave(path);
  const file = new SaveFile(session, path, manner.savePath ?? (path === "-" ? undefined : path));
  if (manner.savePath) file.assertFree(manner.savePath);
  const screen = standardScreen("--fast" in options);
  screen.show([`Resuming the game with seed ${session.seed}.`]);
  return sitDown(session, file, manner, screen);
}
