import { availableParallelism } from "node:os";
import {
  choiceOption,
  integerOption,
  parseArguments,
  safeJson,
  textOption,
  UsageError,
} from "@pelikone/cli-kit";
import { type BestSoFar, type GameFile, POLICIES } from "@pelikone/opigs-game";
import {
  bestPlayText,
  byStatReport,
  chanceText,
  comparisonReport,
  findOdds,
  type GameOdds,
  limitOf,
  type OddsRequest,
  oddsByStat,
  oddsReport,
  quickOdds,
  withHero,
} from "@pelikone/opigs-game/author";
import {
  ASKING,
  asked,
  budgetOption,
  builtIn,
  isFile,
  loadGame,
  orFail,
  required,
  rulesOption,
  seedOption,
} from "../inputs.ts";
import { printFinding, printReport, printRows } from "../terminal/layout.ts";
import { firstFigure, notice, progressOf, untilInterrupted } from "../terminal/progress.ts";
import { runOnThreads } from "../threads.ts";

export const SOLVING = { ...ASKING, "--policy": "value", "--json": "flag", "--rules": "value" } as const;
const MAX_GAMES = 1e12;
const MAX_THREADS = 64;
const DEFAULT_THREADS = 16;

function oddsOf(file: GameFile, request: OddsRequest): Promise<GameOdds> {
  if (request.policy !== "best")
    return findOdds(file, {
      ...request,
      progress: progressOf(
        "Solving",
        firstFigure(() => quickOdds(file, request.policy)),
      ),
    });
  let found: BestSoFar | undefined;
  const soFar = (better: BestSoFar): void => {
    found = better;
  };
  const lead = (chance: BestSoFar): string =>
    `Best play found: ${chanceText(chance)}${limitOf(chance) ? `, limit ${limitOf(chance)}` : ""}. `;
  return untilInterrupted(
    () =>
      findOdds(file, {
        ...request,
        soFar,
        progress: progressOf("Solving", () => (found ? lead(found) : "")),
      }),
    () =>
      printRows([found ? `Stopped. ${bestPlayText(found)}` : "Stopped before any way of playing was found."]),
  );
}

export async function odds(argv: string[]): Promise<number> {
  const spec = {
    ...SOLVING,
    "--simulate": "value",
    "--seed": "value",
    "--threads": "value",
    "--hero": "value",
    "--by": "value",
  } as const;
  const parsed = parseArguments(argv, spec, 2);
  const { options, positionals } = parsed;
  const threads = integerOption("--threads", options["--threads"], 1, MAX_THREADS);
  const request: OddsRequest = {
    policy: choiceOption("--policy", options["--policy"], POLICIES),
    games: integerOption("--simulate", options["--simulate"], 1, MAX_GAMES),
    // Unless a simulation is asked for, the same file always gives the same figures.
    seed: options["--simulate"] || options["--seed"] ? seedOption(options["--seed"]) : undefined,
    notice,
    budget: budgetOption(options["--effort"]),
    runOnThreads: (job) =>
      runOnThreads(
        job,
        threads ?? Math.min(DEFAULT_THREADS, availableParallelism()),
        progressOf("Simulating"),
      ),
  };
  const [first, second] = [required("the file to solve", positionals[0]), positionals[1]];
  const by = textOption("--by", options["--by"]);
  if (by !== undefined && (second !== undefined || request.games))
    throw new UsageError("--by takes one story, and no --simulate");
  const [rules, given] = [rulesOption(options["--rules"]), textOption("--hero", options["--hero"])];
  const hero = given !== undefined && (isFile(given) || builtIn(given)) ? loadGame(given) : given;
  const files = positionals
    .map((name) => asked(loadGame(name, rules), parsed))
    .map((file) => (hero ? orFail(withHero(file, hero), "--hero").file : file));
  const file = files[0] as GameFile;
  if (by !== undefined)
    return printFinding(
      orFail(oddsByStat(file, by, { ...request, progress: progressOf("Solving") }), "--by"),
      byStatReport,
      options["--json"],
    );
  const found: GameOdds[] = [];
  for (const each of files) found.push(await oddsOf(each, request));
  const [a, b] = found as [GameOdds, GameOdds?];
  const both = (): object => ({
    change: (b as GameOdds).winProbability - a.winProbability,
    files: found.map((each, at) => ({ file: positionals[at], ...each })),
  });
  if (options["--json"]) printRows([safeJson(b ? both() : a)]);
  else printReport(b ? comparisonReport([first, second ?? ""], a, b) : oddsReport(file, a));
  return 0;
}
