import {
  CliError,
  counted,
  parseArguments,
  print,
  printable,
  safeJson,
  stdoutPaint,
} from "@pelikone/cli-kit";
import type { GameFile, Problem } from "@pelikone/opigs-game";
import { describeGame, lintGame } from "@pelikone/opigs-game/author";
import { orFail, type RulesFile, readSource, required, rulesOption } from "../inputs.ts";
import { picturesBeside } from "../pictures.ts";
import { printReport } from "../terminal/layout.ts";
import { problemLines } from "../terminal/problem.ts";

interface Checked {
  name: string;
  problems: Problem[];
  file?: GameFile | undefined;
}

function checked(name: string, rules: RulesFile | undefined): Checked {
  let source: Uint8Array | string;
  try {
    source = readSource(name);
  } catch (error) {
    if (!(error instanceof CliError)) throw error;
    const nowhere = { line: 0, column: 0, lineText: "", hint: "" };
    return {
      name,
      problems: [{ severity: "error", code: "unreadable", message: error.message, ...nowhere }],
    };
  }
  const { problems, file } = orFail(lintGame(source, rules?.json), rules?.path ?? name);
  const ofPictures = file ? picturesBeside(name, file).warnings : [];
  return { name, file, problems: [...problems, ...ofPictures].sort((a, b) => a.line - b.line) };
}

function printChecked({ name, problems, file }: Checked): void {
  const paint = stdoutPaint();
  for (const lines of file ? describeGame(file) : []) printReport(lines);
  for (const problem of problems) {
    if (problem.code === "unreadable") print(`${paint("red", "error")}: ${printable(problem.message)}`);
    else print(...problemLines(name, problem, paint));
  }
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const size =
    file &&
    (file.kind === "story"
      ? counted(file.story.scenes.filter(({ steps }) => steps[0]?.type !== "exit").length, "scene")
      : counted(file.adventure.encounters.length, "encounter"));
  print(
    `${printable(name)}: ${size ? `ok, ${size}` : counted(errors, "error")}, ${counted(problems.length - errors, "warning")}`,
  );
}

function jsonOf({ name, problems, file }: Checked): object {
  const content =
    file?.kind === "story" ? { adventure: null, story: file.story } : { adventure: file?.adventure ?? null };
  return { file: name, ok: file !== undefined, problems, ...content };
}

export function check(argv: string[]): number {
  const { options, positionals } = parseArguments(
    argv,
    { "--json": "flag", "--rules": "value" },
    Number.POSITIVE_INFINITY,
  );
  required("the files to check", positionals[0]);
  const rules = rulesOption(options["--rules"]);
  const results = positionals.map((name) => checked(name, rules));
  const ok = results.every(({ file }) => file);
  // A closed stdout ends the program inside print.
  process.exitCode = ok ? 0 : 1;
  if (options["--json"]) print(safeJson({ ok, files: results.map(jsonOf) }));
  else results.forEach(printChecked);
  return process.exitCode;
}
