import { availableParallelism } from "node:os";
import { choiceOption, integerOption, parseArguments, safeJson, textOption } from "@pelikone/cli-kit";
import { type GameFile, POLICIES } from "@pelikone/opigs-game";
import {
  comparisonReport,
  explainGame,
  explanationReport,
  findOdds,
  type GameOdds,
  type OddsRequest,
  oddsReport,
  withHero,
} from "@pelikone/opigs-game/author";
import { builtIn, isFile, loadGame, orFail, required, rulesOption, seedOption } from "../inputs.ts";
import { printReport, printRows } from "../terminal/layout.ts";
import { notice, progressOf } from "../terminal/progress.ts";
import { runOnThreads } from "../threads.ts";

export const SOLVING = { "--policy": "value", "--json": "flag", "--rules": "value" } as const;
const MAX_GAMES = 1e12;
const MAX_THREADS = 64;
const DEFAULT_THREADS = 16;

export async function odds(argv: string[]): Promise<number> {
  const spec = {
    ...SOLVING,
    "--simulate": "value",
    "--seed": "value",
    "--threads": "value",
    "--hero": "value",
  } as const;
  const { options, positionals } = parseArguments(argv, spec, 2);
  const threads = integerOption("--threads", options["--threads"], 1, MAX_THREADS);
  const request: OddsRequest = {
    policy: choiceOption("--policy", options["--policy"], POLICIES),
    games: integerOption("--simulate", options["--simulate"], 1, MAX_GAMES),
    seed: seedOption(options["--seed"]),
    notice,
    progress: progressOf("Solving", " of the budget"),
    runOnThreads: (job) =>
      runOnThreads(
        job,
        threads ?? Math.min(DEFAULT_THREADS, availableParallelism()),
        progressOf("Simulating"),
      ),
  };
  const [first, second] = [required("the file to solve", positionals[0]), positionals[1]];
  const [rules, given] = [rulesOption(options["--rules"]), textOption("--hero", options["--hero"])];
  const hero = given !== undefined && (isFile(given) || builtIn(given)) ? loadGame(given) : given;
  const files = positionals
    .map((name) => loadGame(name, rules))
    .map((file) => (hero ? orFail(withHero(file, hero), "--hero").file : file));
  const found: GameOdds[] = [];
  for (const file of files) found.push(await findOdds(file, request));
  const [a, b] = found as [GameOdds, GameOdds?];
  if (!options["--json"])
    printReport(b ? comparisonReport([first, second ?? ""], a, b) : oddsReport(files[0] as GameFile, a));
  else if (b)
    printRows([
      safeJson({
        change: b.winProbability - a.winProbability,
        files: found.map((each, at) => ({ file: positionals[at], ...each })),
      }),
    ]);
  else printRows([safeJson(a)]);
  return 0;
}

export function explain(argv: string[]): number {
  const { options, positionals } = parseArguments(argv, SOLVING, 1);
  const [name, policy] = [
    required("the file to explain", positionals[0]),
    choiceOption("--policy", options["--policy"], POLICIES),
  ];
  const file = loadGame(name, rulesOption(options["--rules"]));
  const { ok: _, ...found } = orFail(
    explainGame(file, { policy, notice, progress: progressOf("Trying each number") }),
    name,
  );
  if (options["--json"]) printRows([safeJson(found)]);
  else printReport(explanationReport(found));
  return 0;
}
