import { CheckError, check, failedReport, JudgeError, type Report, type Result } from "@pelikone/check-core";
import {
  complain,
  parseArguments,
  print,
  printable,
  refuseToOverwrite,
  safeJson,
  shellWord,
  stdoutPaint,
  textOption,
  writeOutput,
} from "@pelikone/cli-kit";
import { gradescopeReport } from "./report/gradescope.ts";
import { junitReport, junitSuite } from "./report/junit.ts";
import { onlyPrinted } from "./report/row.ts";
import { closingLine, resultLines, withheld } from "./report/text.ts";
import { APP, checkOptions, filesAmong, needCommand, SUITE_OPTIONS, suiteNamed } from "./request.ts";

/** An earlier report is replaced with no backup, since one is written at every run. */
const writeReport = (path: string, report: string): void =>
  writeOutput(
    path,
    report,
    (message) => complain(APP, message),
    (old) => /^<\?xml[^>]*>\s*<testsuites?\b|^\{[^[]*"tests": ?\[/.test(old),
  );

const OPTIONS = { ...SUITE_OPTIONS, "--list": "flag", "--gradescope": "value" } as const;
const CUT_SHORT = "the check did not finish";

export async function checkOne(argv: string[], command: string[]): Promise<number> {
  const parsed = parseArguments(argv, OPTIONS, Number.POSITIVE_INFINITY);
  const { options, positionals } = parsed;
  const [given = ""] = positionals;
  const suite = await suiteNamed(given, parsed);
  const chosen = checkOptions(suite, parsed);
  const [game, json] = [suite.name, "--json" in options];
  if ("--list" in options && positionals.length === 1) {
    const cases = suite.cases
      .filter(({ name }) => chosen.only?.includes(name) ?? true)
      .map(({ name, about }) => ({ name, about }));
    for (const note of suite.notes ?? []) complain(APP, note);
    print(
      json
        ? safeJson({ game, cases })
        : cases.map(({ name, about }) => printable(`${name.padEnd(17)} ${about}`)).join("\n"),
    );
    return 0;
  }
  needCommand(command, positionals.length > 1);
  const [junit, gradescope] = [
    textOption("--junit", options["--junit"]),
    textOption("--gradescope", options["--gradescope"]),
  ];
  refuseToOverwrite(
    { "--junit": junit, "--gradescope": gradescope },
    filesAmong([given, ...(suite.secrets ?? []), ...command]),
  );

  const kept = (["--python", "--timeout"] as const).flatMap((name) =>
    name in options ? [name, String(options[name])] : [],
  );
  for (const name of ["--env", "--share"] as const)
    kept.push(...(parsed.lists[name] ?? []).flatMap((value) => [name, value]));
  kept.push(...(["--pipes", "--unconfined"] as const).filter((name) => name in options));
  const repeat = ({ name }: Result): string =>
    [APP, given, ...kept, "--only", name, "--", ...command].map(shellWord).join(" ");
  const onResult = (result: Result): void => {
    if (!json) print(...resultLines(withheld(result), stdoutPaint(), repeat(result)));
  };
  let problem: string | undefined;
  // A platform that gets no report shows the student nothing, or last time's mark.
  function unstarted(error: unknown): Promise<Report> {
    if (!(error instanceof CheckError) || error instanceof JudgeError || !(json || junit || gradescope))
      throw error;
    problem = error.message;
    complain(APP, problem);
    return failedReport(suite, chosen, problem);
  }
  // Only a file that is there can be kept from the program. It also stands if the run is cut short.
  if (gradescope)
    writeReport(gradescope, gradescopeReport(await failedReport(suite, chosen, CUT_SHORT), CUT_SHORT));
  const hide = [junit, gradescope].filter((path) => path !== undefined);
  const full = await check(suite, command, {
    ...chosen,
    hide,
    mustHide: gradescope !== undefined,
    onResult,
  }).catch(unstarted);
  const report = { ...full, cases: full.cases.map(withheld) };
  for (const note of report.notes) complain(APP, note);
  for (const name of onlyPrinted(report.cases))
    complain(
      APP,
      `${name} passed by printing an answer instead of returning it; "answer: returned" in the suite fails that`,
    );
  const cases = report.cases.map((result) =>
    result.status === "failed" ? { ...result, repeat: repeat(result) } : result,
  );
  // A suite file has points of its own, which the count of cases does not tell.
  print(
    json ? safeJson({ game, ...report, problem, cases }) : closingLine(report, suite.points === undefined),
  );
  if (junit) writeReport(junit, junitReport([junitSuite(game, { ...report, cases })]));
  if (gradescope) writeReport(gradescope, gradescopeReport(full, problem));
  return report.ok ? 0 : 1;
}
