import { type StoryChance, storyChance, storyVariants } from "@pelikone/combat-engine/story";
import { budgetOf, type Listener, type PolicyName, planningFor } from "../../best-play.ts";
import type { GameFile, StoryFile } from "../../game-file.ts";
import { type Failure, failure } from "../../json.ts";
import { buildsOf, findStat, newGameOf, withStats } from "../../story/start.ts";
import { GAMES_OF_AN_ESTIMATE } from "./blocks.ts";
import { askedOf, type FixedChance } from "./game-odds.ts";
import { rolledStats, spreadOf, withRollsFixed } from "./rolled-stats.ts";
import { solvedSeparately } from "./separately.ts";

/** The chance of winning for each value that one stat can start with. */
export interface OddsByStat {
  stat: string;
  /** True for an item of a build, which is 0 or 1. */
  isItem?: boolean;
  todos?: number;
  goal?: string;
  /** The other starting values that were fixed. */
  fixed?: Readonly<Record<string, number>>;
  /** `chance` is that of starting so. */
  values: (Omit<FixedChance, "stats"> & { value: number; chance: number })[];
  /** With every rolled stat at its lowest, under best play. */
  lowestRolls: FixedChance;
}

const MOST_VALUES = 200;

const figuresOf = (
  policy: PolicyName,
  { method, winProbability, upperBound }: StoryChance,
): Omit<FixedChance, "stats"> => ({
  policy,
  method,
  winProbability,
  ...(policy === "best" && method !== "exact" && { upperBound }),
});

/** Each is listed if that can be done. One player, who is learnt from all the rolls together, plays the others. */
function chancesOfRolls(
  file: StoryFile,
  versions: StoryFile[],
  policy: PolicyName,
  listener: Listener,
): (StoryChance | undefined)[] {
  const { goal } = file;
  const chances: StoryChance[] = [];
  // The highest value has the most states, as a rule.
  for (const version of versions.toReversed()) {
    listener.progress?.(chances.length / versions.length);
    const solved = storyChance(newGameOf(version), policy, { ...budgetOf(listener), goal, need: "listed" });
    if (!solved.ok) break;
    chances.unshift(solved);
  }
  const left = versions.slice(0, versions.length - chances.length);
  const whole =
    left.length > 0 ? storyVariants(newGameOf(file), policy, { ...planningFor(listener), goal }) : undefined;
  if (!whole?.ok) return [...left.map(() => undefined), ...chances];
  const estimates = left.map((version, done): StoryChance => {
    listener.progress?.(done / left.length);
    const { wins } = whole.variants.sampler(newGameOf(version), [])([], 0, GAMES_OF_AN_ESTIMATE);
    return { winProbability: wins / GAMES_OF_AN_ESTIMATE, upperBound: 1, method: "simulation" };
  });
  return [...estimates, ...chances];
}

/** Past the solver's budget the chances are estimates. */
export function oddsByStat(
  file: GameFile,
  name: string,
  request: Listener & { policy?: PolicyName | undefined } = {},
): ({ ok: true } & OddsByStat) | Failure {
  const found = findStat(file, name);
  if (!found.ok) return found;
  const { policy = "steady" } = request;
  const story = file as StoryFile;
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
  const versions = spread.map(
    ({ value }): StoryFile => ({ ...story, fixed: { ...story.fixed, [stat]: value } }),
  );
  const chances = build
    ? solvedSeparately(
        versions.map((each) => ({ file: each })),
        policy,
        request,
      )
    : chancesOfRolls(story, versions, policy, request);
  const lowest = withRollsFixed(story, ([first]) => first?.value as number);
  const [ofLowest] = solvedSeparately([lowest], "best", { budget: request.budget });
  if (!ofLowest || chances.includes(undefined))
    return failure("too-large", "the story has more places than the solver's memory holds");
  return {
    ok: true,
    stat,
    ...(build && { isItem: true }),
    ...askedOf(story),
    values: spread.map((roll, at) => ({ ...roll, ...figuresOf(policy, chances[at] as StoryChance) })),
    lowestRolls: { stats: lowest.stats, ...figuresOf("best", ofLowest) },
  };
}
