import { formatAdventure } from "@pelikone/adventure-parser";
import {
  CliError,
  complain,
  type Given,
  integerOption,
  parseArguments,
  quote,
  UsageError,
  write,
} from "@pelikone/cli-kit";
import { SeedRandom } from "@pelikone/seeded-rng";
import { TOLERANCE, tuneAdventure } from "../generate/tune.ts";
import { rulesOption, seedOption } from "../input/options.ts";
import { percent } from "../view/words.ts";

const MAX_ENCOUNTERS = 1000;

function winRateOption(given: Given): number {
  if (typeof given !== "string") return 0.5;
  const [, digits, isPercent] = /^(\d*\.?\d+)(%?)$/.exec(given) ?? [];
  const rate = Number(digits) / (isPercent ? 100 : 1);
  if (rate <= 1) return rate;
  throw new UsageError(`--win-rate takes a chance from 0 to 1, such as 0.5 or 50%, not ${quote(given)}`);
}

export function generate(argv: string[]): number {
  const { options } = parseArguments(argv, {
    "--encounters": "value",
    "--win-rate": "value",
    "--seed": "value",
    "--rules": "value",
  });
  const count = integerOption("--encounters", options["--encounters"], 0, MAX_ENCOUNTERS) ?? 5;
  const target = winRateOption(options["--win-rate"]);
  const seed = seedOption(options["--seed"]);
  const tuned = tuneAdventure(count, target, rulesOption(options["--rules"]), new SeedRandom(seed));
  if (!tuned)
    throw new CliError("an adventure of this size is past the solver's budget; ask for fewer encounters");
  write(formatAdventure(tuned.adventure));
  const result = `${percent(tuned.winProbability)} of games under the steady policy (seed ${seed})`;
  if (Math.abs(tuned.winProbability - target) > TOLERANCE) {
    throw new CliError(
      `a win rate of ${percent(target)} could not be reached; this nearest adventure is won in ${result}`,
    );
  }
  complain("opigs", `this adventure is won in ${result}`);
  return 0;
}
