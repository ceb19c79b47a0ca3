import {
  type Arguments,
  choiceOption,
  inLanguage,
  integerOption,
  languageOption,
  notTaken,
  quote,
  scanArguments,
  speakFinnish,
  textOption,
  UsageError,
  within,
} from "@pelikone/cli-kit";
import { type Command, MAX_PLAYS, parseTime, parseVisitingHours, type Setting } from "@pelikone/eekotsi-game";

const SPEC = {
  "-l": "flag",
  "-r": "value",
  "-n": "value",
  "-u": "optional",
  "--care": "flag",
  "--times": "value",
  "--holiday": "value",
  "--repair": "flag",
  "--forecast": "flag",
  "--status": "flag",
  "--json": "flag",
  "--graveyard": "flag",
  "--visits": "value",
  "--dir": "value",
  "--lang": "value",
  "--now": "value",
} as const;
const COMMANDS = ["-l", "-r", "-n", "-u", "--care", "--holiday", "--repair"] as const;
const VIEWS = ["status", "graveyard", "json", "forecast"] as const;

export interface Request {
  /** The assignment has a wrong command reported while the pet is still aged, saved and shown. */
  command: Command | { type: "wrong"; message: string };
  copyTo: string | undefined;
  view: "pet" | (typeof VIEWS)[number];
  path: string;
  /** Reads the clock. */
  setting: () => Setting;
}

/** The pet speaks Finnish by default, but messages are Finnish only when that is asked for. */
export function chooseLanguage(argv: string[]): void {
  const { PELIKONE_LANG, LC_ALL, LC_MESSAGES, LANG } = process.env;
  const asked = scanArguments(argv, SPEC).options["--lang"] || PELIKONE_LANG || LC_ALL || LC_MESSAGES || LANG;
  if (/^fi([_.@-]|$)/.test(String(asked))) speakFinnish();
}

function commandOf({ options, positionals, problems }: Arguments<keyof typeof SPEC>): Request["command"] {
  const wrong = (english: string, finnish = english): Request["command"] => ({
    type: "wrong",
    message: inLanguage(english, finnish),
  });
  const holiday = choiceOption("--holiday", options["--holiday"], ["on", "off"]);
  const times = integerOption("--times", options["--times"], 1, MAX_PLAYS);
  if (times && !options["-l"])
    throw new UsageError(inLanguage("--times goes with -l", "--times vaatii komennon -l"));
  const given = COMMANDS.filter((name) => name in options);
  const [stray, amount] = [positionals[0], options["-r"]];
  if (problems[0]) return wrong(problems[0].message);
  if (stray !== undefined)
    return wrong(`unexpected argument ${quote(stray)}`, `ylimääräinen sana ${quote(stray)}`);
  if (given.length > 1)
    return wrong(
      `give one command a run, not ${given.join(" and ")}`,
      `anna yksi komento, ei ${given.join(" ja ")}`,
    );
  if (options["-l"]) return { type: "play", times };
  if (typeof amount === "string") {
    if (/^\+?\d+$/.test(amount) && Number(amount) >= 1)
      return { type: "feed", amount: Math.min(Number(amount), Number.MAX_SAFE_INTEGER) };
    return wrong(notTaken("-r", inLanguage("a whole number from 1", "positiivinen kokonaisluku"), amount));
  }
  if (typeof options["-n"] === "string") return { type: "rename", name: options["-n"] };
  if (options["-u"] === "") return wrong("-u got an empty file name", "-u sai tyhjän tiedostonimen");
  if (holiday) return { type: "holiday", on: holiday === "on" };
  return {
    type: options["-u"] ? "new" : options["--care"] ? "care" : options["--repair"] ? "repair" : "look",
  };
}

function parsed<T>(
  name: string,
  given: string | undefined,
  parse: (text: string) => T,
  example: string,
): T | undefined {
  const value = given === undefined ? undefined : parse(given);
  if (given === undefined || value !== undefined) return value;
  throw new UsageError(
    notTaken(name, inLanguage(`something like ${example}`, `esimerkiksi ${example}`), given),
  );
}

/** A mistake in a long option throws, before any file is touched. */
export function parseRequest(argv: string[]): Request {
  const scanned = scanArguments(argv, SPEC);
  const { options } = scanned;
  const longProblem = scanned.problems.find(({ argument }) => argument.startsWith("--"));
  if (longProblem) throw new UsageError(longProblem.message);
  const command = commandOf(scanned);
  const [view = "pet", another] = VIEWS.filter((name) => options[`--${name}`]);
  if ((view === "status" || view === "graveyard") && (command.type !== "look" || another))
    throw new UsageError(
      `--${view} ${inLanguage("goes with no command and no other view", "annetaan yksinään")}`,
    );
  const time = textOption("--now", options["--now"]);
  const now = parsed("--now", time, (text) => parseTime(text, "local"), "2007-11-27T13:24:15+02:00");
  const hours = textOption("--visits", options["--visits"]) ?? (process.env.EEKOTSI_VISITS || undefined);
  const source = options["--visits"] ? "--visits" : "EEKOTSI_VISITS";
  const visitingHours = parsed(source, hours, parseVisitingHours, "07:30-08:30,18:00-22:00");
  const languages = {
    language: languageOption(options["--lang"]),
    noticeLanguage: inLanguage("en", "fi"),
  } as const;
  return {
    command,
    copyTo: command.type === "new" ? textOption("-u", options["-u"]) : undefined,
    view,
    path: within(textOption("--dir", options["--dir"]) ?? process.env.EEKOTSI_DIR ?? "", "eekotsi.dat"),
    setting: () => ({ now: now ?? Date.now(), zone: "local", visitingHours, ...languages }),
  };
}
