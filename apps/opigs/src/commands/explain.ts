import { choiceOption, parseArguments } from "@pelikone/cli-kit";
import { POLICIES } from "@pelikone/opigs-game";
import {
  explainGame,
  explanationReport,
  quickOdds,
  walkthroughOf,
  walkthroughReport,
} from "@pelikone/opigs-game/author";
import { ASKING, asked, budgetOption, loadGame, orFail, required, rulesOption } from "../inputs.ts";
import { printFinding } from "../terminal/layout.ts";
import { firstFigure, notice, progressOf } from "../terminal/progress.ts";
import { SOLVING } from "./odds.ts";

export function explain(argv: string[]): number {
  const given = parseArguments(argv, SOLVING, 1);
  const { options, positionals } = given;
  const name = required("the file to explain", positionals[0]);
  const policy = choiceOption("--policy", options["--policy"], POLICIES);
  const file = asked(loadGame(name, rulesOption(options["--rules"])), given);
  const progress = progressOf(
    "Trying each number",
    policy === "best" ? undefined : firstFigure(() => quickOdds(file, policy)),
  );
  return printFinding(
    orFail(explainGame(file, { policy, notice, progress, budget: budgetOption(options["--effort"]) }), name),
    explanationReport,
    options["--json"],
  );
}

export function walkthrough(argv: string[]): number {
  const given = parseArguments(argv, { ...ASKING, "--json": "flag", "--rules": "value" }, 1);
  const name = required("the story to walk through", given.positionals[0]);
  const file = asked(loadGame(name, rulesOption(given.options["--rules"])), given);
  const progress = progressOf("Solving");
  return printFinding(
    orFail(walkthroughOf(file, { notice, progress, budget: budgetOption(given.options["--effort"]) }), name),
    walkthroughReport,
    given.options["--json"],
  );
}
