#!/usr/bin/env node
import { runApp } from "@pelikone/cli-kit";
import { version } from "../package.json";
import { check } from "./commands/check.ts";
import { generate } from "./commands/generate.ts";
import { odds } from "./commands/odds.ts";
import { newGame, resume } from "./commands/play.ts";
import { replay } from "./commands/replay.ts";
import { HELP } from "./help.ts";

type Command = (argv: string[]) => Promise<number> | number;

const COMMANDS = new Map<string, Command>(Object.entries({ resume, replay, odds, check, generate }));

function main(argv: string[]): Promise<number> | number {
  const command = COMMANDS.get(argv[0] ?? "");
  return command ? command(argv.slice(1)) : newGame(argv);
}

runApp({ name: "opigs", version, help: HELP, main });
