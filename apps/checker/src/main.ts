#!/usr/bin/env node
import { CheckError, suiteJsonSchema } from "@pelikone/check-core";
import { CliError, complain, print, runApp, safeJson } from "@pelikone/cli-kit";
import { version } from "../package.json";
import { checkOne } from "./check-one.ts";
import { gradeClass } from "./grade-class.ts";
import { HELP } from "./help.ts";
import { recordSuite, strip } from "./record-suite.ts";
import { APP } from "./request.ts";

async function dispatch(argv: string[]): Promise<number> {
  const split = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const [own, command] = [argv.slice(0, split), argv.slice(split + 1)];
  // A run that is cut short, as by a closed stdout, has not passed.
  process.exitCode = 1;
  if (own[0] === "grade") return gradeClass(own.slice(1), command);
  if (own[0] === "record") return recordSuite(own.slice(1), command);
  if (own[0] === "strip") return strip(own.slice(1));
  if (own[0] !== "schema") return checkOne(own, command);
  print(safeJson(suiteJsonSchema()));
  return 0;
}

const main = (argv: string[]): Promise<number> =>
  dispatch(argv).catch((error: unknown) => {
    if (!(error instanceof CheckError)) throw error;
    // The lines after the first quote a program's stderr.
    const [first = "", ...quoted] = error.message.split("\n");
    for (const line of quoted) complain(APP, line);
    throw new CliError(first);
  });

runApp({ name: APP, version, help: HELP, main });
