import { readdirSync } from "node:fs";
import {
  type Arguments,
  CliError,
  causeOf,
  choiceOption,
  type Given,
  ifPossible,
  parseArguments,
  print,
  printable,
  quote,
  readInput,
  readStored,
  textOption,
  UsageError,
} from "@pelikone/cli-kit";
import {
  BUILT_IN,
  findScene,
  type GameFile,
  MAX_SAVE_BYTES,
  POLICIES,
  resumeSession,
  type Session,
  type StoryFile,
  startSession,
} from "@pelikone/opigs-game";
import { mapOf } from "@pelikone/opigs-game/author";
import {
  asked,
  budgetOption,
  loadGame,
  orFail,
  type RulesFile,
  required,
  rulesOption,
  seedOption,
} from "../inputs.ts";
import { runSitting, type Sitting } from "../play-loop.ts";
import { resumeCommand, SaveFile, typedPath } from "../save-file.ts";
import { printReport } from "../terminal/layout.ts";
import { notice } from "../terminal/progress.ts";
import { Screen } from "../terminal/screen.ts";
import { WORDS } from "../words.ts";

const SITTING = {
  "--goal": "value",
  "--effort": "value",
  "--auto": POLICIES,
  "--hints": "flag",
  "--fast": "flag",
  "--save": "value",
} as const;
const NEW_GAME = {
  ...SITTING,
  "--set": "many",
  "--seed": "value",
  "--rules": "value",
  "--from": "value",
} as const;

function goalIn({ game }: Session, given: Given): number | undefined {
  const name = textOption("--goal", given);
  const goal = name !== undefined && "story" in game ? findScene(game, name) : undefined;
  if (name !== undefined && goal === undefined)
    throw new CliError(`--goal: there is no scene ${quote(name)}`);
  return goal;
}

/** Checks the options, and gives the screen and the function that seats a session at it. */
function prepare(
  options: Arguments<keyof typeof SITTING>["options"],
): [Screen, (session: Session, source: string, path?: string) => Sitting] {
  const auto = options["--auto"] === true ? "steady" : choiceOption("--auto", options["--auto"], POLICIES);
  if (auto && options["--hints"]) throw new UsageError("--hints is for a player, and --auto has none");
  const savePath = textOption("--save", options["--save"]);
  const screen = new Screen("--fast" in options, !auto);
  return [
    screen,
    (session, source, path) => {
      const file = new SaveFile(session, source, savePath ?? path);
      if (savePath) file.assertOurs(savePath);
      screen.language = session.language;
      session.hints ||= "--hints" in options;
      return {
        session,
        screen,
        file,
        auto,
        goal: goalIn(session, options["--goal"]),
        budget: budgetOption(options["--effort"]),
        alwaysSaves: savePath !== undefined,
      };
    },
  ];
}

async function askForGame(
  screen: Screen,
  rules: RulesFile | undefined,
): Promise<[name: string, file: GameFile]> {
  for (;;) {
    const answer = await screen.ask("Name of the adventure file (Enter lists the built-in ones)> ");
    if (answer === undefined) throw new CliError("the input ended before an adventure was named");
    // Here "-" is a file name: stdin holds the answers.
    const name = answer === "-" ? "./-" : typedPath(answer);
    try {
      if (name !== "") return [name, loadGame(name, rules)];
      await screen.show(BUILT_IN.map(({ name, about }) => ({ text: `        ${name.padEnd(12)}${about}` })));
    } catch (error) {
      notice(causeOf(error));
    }
  }
}

export async function play(argv: string[]): Promise<number> {
  const parsed = parseArguments(argv, NEW_GAME, 1);
  const { options, positionals } = parsed;
  const [seed, rules, from] = [
    seedOption(options["--seed"]),
    rulesOption(options["--rules"]),
    textOption("--from", options["--from"]),
  ];
  const [[screen, seat], [given]] = [prepare(options), positionals];
  const [name, loaded] =
    given === undefined ? await askForGame(screen, rules) : [given, loadGame(given, rules)];
  const file = asked(loaded, parsed);
  const scene = from !== undefined && file.kind === "story" ? findScene(file, from) : undefined;
  if (from !== undefined && scene === undefined)
    throw new CliError(`${name} has no scene ${quote(from)}; "opigs map" lists a story's scenes`);
  if (scene !== undefined && mapOf(file as StoryFile).scenes[scene]?.isCalled)
    throw new CliError(
      `${quote(from ?? "")} leads to a @return, so it can be played only from a scene that calls it`,
    );
  const session = startSession(file, { id: crypto.randomUUID(), seed, scene });
  const title =
    screen.isTerminal && file.kind === "adventure" ? [{ text: file.title, tone: "heading" as const }] : [];
  return runSitting(seat(session, name), [
    ...title,
    { text: WORDS[session.language].seed(seed) },
    { text: "" },
    ...session.opening(),
  ]);
}

const loadSave = (path: string): Session =>
  orFail(resumeSession(readInput(path, MAX_SAVE_BYTES)), path).session;

function listSaves(): number {
  const lines = readdirSync(".")
    .sort()
    .flatMap((name) => {
      // A save under another name is listed too, unless looking would mean reading a large file.
      const bytes = ifPossible(() => readStored(name, name.endsWith(".json") ? MAX_SAVE_BYTES : 2 ** 20));
      const read = bytes?.includes("opigs-") ? resumeSession(bytes) : undefined;
      if (!read?.ok) return [];
      const { session } = read;
      const { name: hero, level, hp, maxHp } = session.hero();
      const { game } = session;
      const state = game.phase === "won" || game.phase === "lost" ? game.phase : `${hp}/${maxHp} hp`;
      const hasNoHero = "story" in game && game.story.heroes.length === 0;
      return [
        resumeCommand(name),
        `    ${hasNoHero ? `${game.story.title}. ${session.standing()}` : `${hero}, level ${level}, ${state}`}`,
      ];
    });
  if (lines.length === 0) throw new UsageError("there is no save in this folder; name the save to resume");
  print(...lines.map(printable));
  return 0;
}

export function resume(argv: string[]): Promise<number> | number {
  const {
    options,
    positionals: [path],
  } = parseArguments(argv, SITTING, 1);
  if (!path) return listSaves();
  const [[, seat], session] = [prepare(options), loadSave(path)];
  const opening = [{ text: WORDS[session.language].resuming(session.seed) }, ...session.recap()];
  return runSitting(seat(session, path, path === "-" ? undefined : path), opening);
}

export function replay(argv: string[]): number {
  const session = loadSave(required("the save to replay", parseArguments(argv, {}, 1).positionals[0]));
  printReport([...session.opening(), { text: "" }]);
  for (const { lines } of session.replay()) printReport(lines);
  return 0;
}
