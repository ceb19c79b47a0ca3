import { type Listener, type PolicyName, planningFor } from "../../best-play.ts";
import type { GameFile, StoryFile } from "../../game-file.ts";
import { type Failure, failure } from "../../json.ts";
import { buildsOf, findStat, withStats } from "../../story/start.ts";
import { affordableGames } from "./blocks.ts";
import type { FixedChance } from "./game-odds.ts";
import { middleOf, rolledStats, spreadOf, withRollsFixed } from "./rolled-stats.ts";
import { simplePlayer, simulateHere } from "./simulate.ts";
import { askedOf, solveChance } from "./solve.ts";

/** The chance of winning for each value that one stat can start with. */
export interface OddsByStat {
  stat: string;
  /** True for an item of a build, which is 0 or 1. */
  isItem?: boolean;
  todos?: number;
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
  const build = buildsOf(story).find(({ items }) => items.includes(stat));
  const share = build ? build.quantity / build.items.length : 0;
  const either = [
    { value: 0, chance: 1 - share },
    { value: 1, chance: share },
  ];
  const spread = build
    ? either.filter(({ value }) => withStats(story, { [stat]: value }).ok)
    : spreadOf(story, stat);
  if (!spread || spread.length > MOST_VALUES)
    return failure("too-large", `${stat} can start with more than ${MOST_VALUES} values`);
  if (spread.length === 1) {
    const rolled = rolledStats(story).map((each) => each.name);
    return failure(
      "bad-stat",
      `${stat} always starts at ${spread[0]?.value}${rolled.length > 0 ? `; the rolled stats are ${rolled.join(", ")}` : ""}`,
    );
  }
  const budget = planningFor({ budget: request.budget });
  const at = (value: number): StoryFile => ({ ...story, fixed: { ...story.fixed, [stat]: value } });

  let unsolved = 0;

  function chanceOf(version: StoryFile, asked: PolicyName, isTried: boolean): Omit<FixedChance, "stats"> {
    const solved = isTried ? solveChance(version, asked, budget) : undefined;
    if (solved?.ok) {
      const { method, winProbability, upperBound } = solved;
      return { policy: asked, method, winProbability, ...(method !== "exact" && { upperBound }) };
    }
    unsolved++;
    const player = simplePlayer(version, asked === "best" ? "steady" : asked);
    const { winProbability } = simulateHere(version, player, affordableGames(player, SIMULATED_SHARE));
    return {
      policy: asked,
      method: "simulation",
      winProbability,
      ...(asked === "best" && { upperBound: 1 }),
    };
  }

  // The highest value has the most states, as a rule.
  const highest = spread.at(-1)?.value as number;
  let last = chanceOf(at(highest), policy, true);
  const middle = withRollsFixed(story, middleOf, stat);
  if (unsolved > 0 && middle.rolls > 1) {
    const again = chanceOf(
      { ...middle.file, fixed: { ...middle.file.fixed, [stat]: highest } },
      policy,
      true,
    );
    if (unsolved === 1) {
      unsolved = 0;
      notice?.(
        "all the starting rolls together are past the solver's budget; using the middle roll of the other stats",
      );
      story = middle.file;
      last = again;
    }
  }
  const isSolved = unsolved === 0;
  if (!isSolved) notice?.("the exact answer is past the solver's budget; simulating instead");
  const values = spread.map(({ value, chance }, index) => {
    progress?.((index + 1) / (spread.length + 1));
    return { value, chance, ...(value === highest ? last : chanceOf(at(value), policy, isSolved)) };
  });
  const lowest = withRollsFixed(file as StoryFile, ([first]) => first?.value as number);
  return {
    ok: true,
    stat,
    ...(build && { isItem: true }),
    ...askedOf(story),
    values,
    lowestRolls: { stats: lowest.stats, ...chanceOf(lowest.file, "best", isSolved) },
  };
}
