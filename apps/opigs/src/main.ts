#!/usr/bin/env node
import { runApp } from "@pelikone/cli-kit";
import { version } from "../package.json";
import { check } from "./commands/check.ts";
import { explain, walkthrough } from "./commands/explain.ts";
import { importCommand } from "./commands/import.ts";
import { odds } from "./commands/odds.ts";
import { play, replay, resume } from "./commands/play.ts";
import { book, exportPage } from "./commands/publish.ts";
import { convert, generate, map, tune } from "./commands/write.ts";
import { HELP } from "./help.ts";

type Command = (argv: string[]) => Promise<number> | number;

const COMMANDS = new Map<string, Command>(
  Object.entries({
    resume,
    replay,
    odds,
    check,
    generate,
    play,
    explain,
    walkthrough,
    tune,
    convert,
    map,
    book,
    export: exportPage,
    import: importCommand,
  }),
);

function main(argv: string[]): Promise<number> | number {
  const [word = "", ...rest] = argv;
  const command = COMMANDS.get(word);
  return command ? command(rest) : play(argv);
}

runApp({ name: "opigs", version, help: HELP, main });
