import { join } from "node:path";
import {
  type Arguments,
  choiceOption,
  type Language,
  languageOption,
  quote,
  scanArguments,
  textOption,
  UsageError,
} from "@pelikone/cli-kit";
import type { PetCommand } from "@pelikone/pet-core";
import { parseIsoTime } from "./local-time.ts";

const SPEC = {
  "-l": "flag",
  "-r": "value",
  "-n": "value",
  "-u": "optional",
  "--holiday": "value",
  "--repair": "flag",
  "--forecast": "flag",
  "--status": "flag",
  "--json": "flag",
  "--dir": "value",
  "--lang": "value",
  "--now": "value",
} as const;
const COMMANDS = ["-l", "-r", "-n", "-u", "--holiday", "--repair"] as const;

export type Command =
  | PetCommand
  | { type: "look" | "repair" }
  | { type: "new"; copyTo: string | undefined }
  /** The assignment has a wrong command reported while the pet is still aged, saved and shown. */
  | { type: "wrong"; message: string };

export interface Request {
  command: Command;
  view: "pet" | "forecast" | "status" | "json";
  path: string;
  language: Language;
  clock: () => number;
}

function feeding(amount: string): Command {
  if (/^\+?\d+$/.test(amount) && Number(amount) >= 1) {
    return { type: "feed", amount: Math.min(Number(amount), Number.MAX_SAFE_INTEGER) };
  }
  return { type: "wrong", message: `-r takes a whole number from 1, not ${quote(amount)}` };
}

function commandOf({ options, positionals, problems }: Arguments<keyof typeof SPEC>): Command {
  const holiday = choiceOption("--holiday", options["--holiday"], ["on", "off"]);
  const given = COMMANDS.filter((name) => name in options);
  if (problems[0]) return { type: "wrong", message: problems[0].message };
  if (positionals[0] !== undefined)
    return { type: "wrong", message: `unexpected argument ${quote(positionals[0])}` };
  if (given.length > 1)
    return { type: "wrong", message: `give one command a run, not ${given.join(" and ")}` };
  if (options["-l"]) return { type: "play" };
  if (typeof options["-r"] === "string") return feeding(options["-r"]);
  if (typeof options["-n"] === "string") return { type: "rename", name: options["-n"] };
  if (options["-u"] === "") return { type: "wrong", message: "-u got an empty file name" };
  if (options["-u"]) return { type: "new", copyTo: textOption("-u", options["-u"]) };
  if (holiday) return { type: "holiday", on: holiday === "on" };
  return { type: options["--repair"] ? "repair" : "look" };
}

function clockOf(given: string | undefined): () => number {
  if (given === undefined) return Date.now;
  const instant = parseIsoTime(given);
  if (instant !== undefined) return () => instant;
  throw new UsageError(`--now takes a real time like 2007-11-27T13:24:15+02:00, not ${quote(given)}`);
}

/** A mistake in a long option throws, before any file is touched. */
export function parseRequest(argv: string[]): Request {
  const scanned = scanArguments(argv, SPEC);
  const { options } = scanned;
  const longProblem = scanned.problems.find(({ argument }) => argument.startsWith("--"));
  if (longProblem) throw new UsageError(longProblem.message);
  const command = commandOf(scanned);
  if (options["--status"] && (command.type !== "look" || options["--json"] || options["--forecast"])) {
    throw new UsageError("--status goes with no command and no other view");
  }
  return {
    command,
    view: (["status", "json", "forecast"] as const).find((view) => options[`--${view}`]) ?? "pet",
    path: join(textOption("--dir", options["--dir"]) ?? process.env.EEKOTSI_DIR ?? "", "eekotsi.dat"),
    language: languageOption(options["--lang"]),
    clock: clockOf(textOption("--now", options["--now"])),
  };
}
