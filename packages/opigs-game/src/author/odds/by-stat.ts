import { budgetOf, type Listener, type PolicyName } from "../../best-play.ts";
import type { GameFile, StoryFile } from "../../game-file.ts";
import { type Failure, failure } from "../../json.ts";
import { findStat } from "../../story/start.ts";
import type { FixedChance } from "./game-odds.ts";
import { middleOf, rolledStats, spreadOf, withRollsFixed } from "./rolled-stats.ts";
import { simplePlayer, simulateHere } from "./simulate.ts";
import { affordableGames } from "./simulation.ts";
import { askedOf, solveChance } from "./solve.ts";

/** The chance of winning for each value that one stat can start with. */
export interface OddsByStat {
  stat: string;
  goal?: string;
  /** The other starting values that were fixed: as asked, and at their middle rolls if the solver's budget needed that. */
  fixed?: Readonly<Record<string, number>>;
  /** `chance` is that of starting so. */
  values: (Omit<FixedChance, "stats"> & { value: number; chance: number })[];
  /** With every rolled stat at its lowest, under best play if that can be solved. */
  lowestRolls: FixedChance;
}

const MOST_VALUES = 200;
const SIMULATED_SHARE = 1 / 6;

/** Past the budget it fixes the other rolled stats at their middle rolls, and past that it simulates. */
export function oddsByStat(
  file: GameFile,
  name: string,
  request: Listener & { policy?: PolicyName | undefined } = {},
): ({ ok: true } & OddsByStat) | Failure {
  const found = findStat(file, name);
  if (!found.ok) return found;
  const { policy = "steady", notice, progress } = request;
  let story = file as StoryFile;
  const stat = found.stat.name;
  const spread = spreadOf(story, stat);
  if (!spread || spread.length > MOST_VALUES)
    return failure("too-large", `${stat} can start with more than ${MOST_VALUES} values`);
  if (spread.length === 1) {
    const rolled = rolledStats(story).map((each) => each.name);
    return failure(
      "bad-stat",
      `${stat} always starts at ${spread[0]?.value}${rolled.length > 0 ? `; the rolled stats are ${rolled.join(", ")}` : ""}`,
    );
  }
  const budget = budgetOf({ budget: request.budget });
  const at = (value: number): StoryFile => ({ ...story, fixed: { ...story.fixed, [stat]: value } });

  function chanceOf(version: StoryFile, asked: PolicyName, isTried: boolean): Omit<FixedChance, "stats"> {
    const solved = isTried ? solveChance(version, asked, budget) : undefined;
    if (solved?.ok) return { policy: asked, method: "exact", winProbability: solved.winProbability };
    const simple = asked === "best" ? "steady" : asked;
    const player = simplePlayer(version, simple);
    const { winProbability } = simulateHere(version, player, affordableGames(player, SIMULATED_SHARE));
    return { policy: simple, method: "simulation", winProbability };
  }

  // The highest value has the most states, as a rule.
  const highest = spread.at(-1)?.value as number;
  let last = chanceOf(at(highest), policy, true);
  const middle = withRollsFixed(story, middleOf, stat);
  if (last.method !== "exact" && middle.rolls > 1) {
    const again = chanceOf(
      { ...middle.file, fixed: { ...middle.file.fixed, [stat]: highest } },
      policy,
      true,
    );
    if (again.method === "exact") {
      notice?.(
        "all the starting rolls together are past the solver's budget; using the middle roll of the other stats",
      );
      [story, last] = [middle.file, again];
    }
  }
  const isExact = last.method === "exact";
  if (!isExact) notice?.("the exact answer is past the solver's budget; simulating instead");
  const values = spread.map(({ value, chance }, index) => {
    progress?.((index + 1) / (spread.length + 1));
    return { value, chance, ...(value === highest ? last : chanceOf(at(value), policy, isExact)) };
  });
  const lowest = withRollsFixed(file as StoryFile, ([first]) => first?.value as number);
  return {
    ok: true,
    stat,
    ...askedOf(story),
    values,
    lowestRolls: { stats: lowest.stats, ...chanceOf(lowest.file, "best", isExact) },
  };
}
