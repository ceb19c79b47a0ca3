import {
  CliError,
  counted,
  type Paint,
  parseArguments,
  print,
  printable,
  safeJson,
  stdoutPaint,
} from "@pelikone/cli-kit";
import type { Adventure, Rules } from "@pelikone/combat-engine";
import { readAdventure } from "../input/adventure-file.ts";
import { required, rulesOption } from "../input/options.ts";
import { type Problem, problemLines } from "../view/problem.ts";
import { challengeSheet, characterSheet } from "../view/sheets.ts";
import { warningsOf } from "../warnings.ts";

interface Report {
  file: string;
  ok: boolean;
  problems: Problem[];
  adventure: Adventure | null;
}

function reportOn(file: string, rules: Rules): Report {
  try {
    const parsed = readAdventure(file);
    const errors = parsed.ok ? [] : parsed.errors.map((error): Problem => ({ severity: "error", ...error }));
    const problems = [...errors, ...warningsOf(parsed, rules)].sort(
      (a, b) => a.line - b.line || a.column - b.column,
    );
    return { file, ok: parsed.ok, problems, adventure: parsed.ok ? parsed.adventure : null };
  } catch (error) {
    if (!(error instanceof CliError)) throw error;
    const nowhere = { line: 0, column: 0, lineText: "", hint: "" };
    return {
      file,
      ok: false,
      problems: [{ severity: "error", code: "unreadable", message: error.message, ...nowhere }],
      adventure: null,
    };
  }
}

function printLabelled({ hero, encounters }: Adventure, paint: Paint): void {
  const labelled = (label: string, [name, ...fields]: string[]): string[] => [
    `${paint("bold", `${label}:`)} ${name}`,
    ...fields,
  ];
  print(...labelled("Hero", characterSheet(hero)), "");
  for (const [index, { opponent, challenge }] of encounters.entries()) {
    print(
      ...labelled(`Opponent ${index + 1}`, characterSheet(opponent)),
      ...labelled(`Challenge ${index + 1}`, challengeSheet(challenge)),
      "",
    );
  }
}

function printReport({ file, problems, adventure }: Report, paint: Paint): void {
  if (adventure) printLabelled(adventure, paint);
  for (const problem of problems) {
    if (problem.code === "unreadable") print(`${paint("red", "error")}: ${printable(problem.message)}`);
    else print(...problemLines(file, problem, paint));
  }
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const verdict = adventure
    ? `ok, ${counted(adventure.encounters.length, "encounter")}`
    : counted(errors, "error");
  print(`${printable(file)}: ${verdict}, ${counted(problems.length - errors, "warning")}`);
}

export function check(argv: string[]): number {
  const { options, positionals } = parseArguments(
    argv,
    { "--json": "flag", "--rules": "value" },
    Number.POSITIVE_INFINITY,
  );
  required("the adventure files to check", positionals[0]);
  const rules = rulesOption(options["--rules"]);
  const files = positionals.map((file) => reportOn(file, rules));
  const ok = files.every((report) => report.ok);
  // A closed stdout ends the program inside print.
  process.exitCode = ok ? 0 : 1;
  if (options["--json"]) print(safeJson({ ok, files }));
  else for (const report of files) printReport(report, stdoutPaint());
  return process.exitCode;
}
