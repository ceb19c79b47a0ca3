import { availableParallelism } from "node:os";
import {
  choiceOption,
  complain,
  counted,
  integerOption,
  parseArguments,
  print,
  safeJson,
} from "@pelikone/cli-kit";
import { type Game, type Policy, startGame } from "@pelikone/combat-engine";
import {
  type EstimatedOdds,
  exactOdds,
  type Odds,
  type Plan,
  planBestPlay,
} from "@pelikone/combat-engine/odds";
import { loadAdventure } from "../input/adventure-file.ts";
import { POLICIES, type PolicyName, required, rulesOption, seedOption } from "../input/options.ts";
import { simulate } from "../simulate/simulate.ts";
import { oddsChart } from "../view/odds-chart.ts";
import { stdoutStyle } from "../view/style.ts";
import { nameOf, percent } from "../view/words.ts";

const MAX_GAMES = 1e12;
const MAX_THREADS = 64;
const DEFAULT_THREADS = 16;

interface Request {
  policy: PolicyName;
  games: number | undefined;
  seed: bigint;
  threads: number | undefined;
}

/** `policy` is the one that was used. */
type Answer = { policy: PolicyName } & (Odds | (EstimatedOdds & { seed: string }));

/** As many games as fit in some seconds, even if every one runs to the end. */
function affordableGames({ adventure, rules }: Game): number {
  const stepsPerGame =
    adventure.encounters.length * (50 + rules.challengeDie + rules.restsPerCamp) +
    10 * adventure.hero.hitDice.count;
  return Math.max(30, Math.min(1e6, Math.floor(1.5e9 / stepsPerGame)));
}

async function simulated(start: Game, policy: Policy | Plan, request: Request): Promise<Answer> {
  const {
    seed,
    games = affordableGames(start),
    threads = Math.min(DEFAULT_THREADS, availableParallelism()),
  } = request;
  const estimate = await simulate({ start, policy, games, seed }, threads);
  return { policy: typeof policy === "string" ? policy : "best", seed: String(seed), ...estimate };
}

async function answer(start: Game, request: Request): Promise<Answer> {
  const { policy, games } = request;
  const instead = (why: string): Promise<Answer> => {
    complain("opigs", `${why}; simulating ${policy === "best" ? "the steady policy " : ""}instead`);
    return simulated(start, policy === "best" ? "steady" : policy, request);
  };
  if (games === undefined) {
    const solved = exactOdds(start, policy);
    return solved.ok ? { policy, ...solved.odds } : instead(solved.message);
  }
  if (policy !== "best") return simulated(start, policy, request);
  const solved = planBestPlay(start);
  return solved.ok ? simulated(start, solved.plan, request) : instead(solved.message);
}

function methodLine(found: Answer): string {
  if (!("games" in found)) return "The figures are exact.";
  const [low, high] = found.winInterval.map((end) => percent(end, 2));
  return `Simulated: ${counted(found.games, "game")}, seed ${found.seed}. 95% interval: ${low} to ${high}.`;
}

export async function odds(argv: string[]): Promise<number> {
  const { options, positionals } = parseArguments(
    argv,
    {
      "--policy": "value",
      "--json": "flag",
      "--simulate": "value",
      "--seed": "value",
      "--threads": "value",
      "--rules": "value",
    },
    1,
  );
  const request: Request = {
    policy: choiceOption("--policy", options["--policy"], POLICIES) ?? "steady",
    games: integerOption("--simulate", options["--simulate"], 1, MAX_GAMES),
    seed: seedOption(options["--seed"]),
    threads: integerOption("--threads", options["--threads"], 1, MAX_THREADS),
  };
  const rules = rulesOption(options["--rules"]);
  const adventure = loadAdventure(required("the adventure to solve", positionals[0]));
  const found = await answer(startGame(adventure, rules), request);
  if (options["--json"]) {
    print(safeJson(found));
    return 0;
  }
  const style = stdoutStyle();
  const chance = style.paint("bold", percent(found.winProbability, 2));
  const headline = `${nameOf(adventure.hero)} wins ${chance} of games under the ${found.policy} policy.`;
  print([headline, methodLine(found), ...oddsChart(adventure, found, style)].join("\n"));
  return 0;
}
