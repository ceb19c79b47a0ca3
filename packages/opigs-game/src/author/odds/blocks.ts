// A simulation in blocks, which any number of threads can share. The dice belong to the block, so it cannot matter who plays it.

import type { Dice, Game, Policy } from "@pelikone/combat-engine";
import {
  GAMES_PER_BLOCK,
  mergeTallies,
  type Plan,
  simulateBlock,
  type Tally,
} from "@pelikone/combat-engine/odds";
import {
  mergeStoryTallies,
  type StoryGame,
  type StoryPlan,
  type StoryTally,
  simulateStory,
} from "@pelikone/combat-engine/story";
import { FastRandom } from "@pelikone/seeded-rng";

/** A simulation as plain data, which can be posted to a worker. Its contents but `blocks` are private. */
export interface Simulation {
  /** How many blocks it has. */
  readonly blocks: number;
  readonly task: unknown;
}

/** The counts from some blocks of a simulation. */
export type Counts = Tally | StoryTally;

export type Player =
  | { kind: "adventure"; start: Game; policy: Policy | Plan }
  | {
      kind: "story";
      start: StoryGame;
      policy: Policy | StoryPlan;
      goal?: number | undefined;
    };

type Task = Player & { games: number; seed: bigint };

/** Enough for a chance to be good to a point, 19 times in 20. */
export const GAMES_OF_AN_ESTIMATE = 10_000;
const MOST_GAMES = 1e6;
const FEWEST_GAMES = 10;
const PILOT_GAMES = 20;
const PILOT_ROLLS = 1e7;
/** The dice that one thread rolls in some seconds. A story's cost more. */
const AFFORDABLE_ROLLS = { adventure: 4e8, story: 4e7 };

export function merged(first: Counts, second: Counts): Counts {
  return "encounters" in first
    ? mergeTallies(first, second as Tally)
    : mergeStoryTallies(first, second as StoryTally);
}

function blockPlayer(player: Player): (dice: Dice, games: number) => Counts {
  // Keywords that crossed from another thread compare letter by letter; those that JSON.parse makes, at once.
  const reparsed = <T>(value: T): T => JSON.parse(JSON.stringify(value));
  if (player.kind === "adventure") {
    const [start, policy] = [
      reparsed(player.start),
      typeof player.policy === "string" ? reparsed(player.policy) : player.policy,
    ];
    return (dice, games) => simulateBlock(start, policy, dice, games);
  }
  const { policy, goal } = player;
  const start = typeof policy === "string" ? reparsed(player.start) : player.start;
  return (dice, games) => simulateStory(start, policy, dice, games, { goal });
}

/** As many games as fit in some seconds. A few are played to count their dice, so the number depends on no clock. */
export function affordableGames(player: Player, share = 1): number {
  const [play, random] = [blockPlayer(player), new FastRandom(0)];
  let [rolls, games] = [0, 0];
  const roll = (sides: number): number => {
    rolls++;
    return random.roll(sides);
  };
  for (; games < PILOT_GAMES && rolls < share * PILOT_ROLLS; games++) {
    const counts = play({ roll }, 1);
    // A loop may roll nothing, and still take its steps.
    if ("scenes" in counts) rolls += counts.scenes.reduce((sum, { visits }) => sum + visits, 0);
  }
  let most = MOST_GAMES;
  if (player.kind === "adventure") {
    // The rests, and the rare game that runs to the end, count too.
    const { adventure, rules } = player.start;
    const steps =
      adventure.encounters.length * (50 + rules.challengeDie + rules.restsPerCamp) +
      10 * adventure.hero.hitDice.count;
    most = Math.min(most, 1.5e9 / steps);
  } else rolls += games * player.start.story.scenes.length;
  return Math.max(
    FEWEST_GAMES,
    Math.floor(share * Math.min(most, (AFFORDABLE_ROLLS[player.kind] * games) / rolls)),
  );
}

export function simulationOf(player: Player, seed: bigint, games: number): Simulation {
  return { blocks: Math.ceil(games / GAMES_PER_BLOCK), task: { ...player, games, seed } satisfies Task };
}

/** Plays the blocks whose numbers `nextBlock` gives, until it gives one past the last. */
export function playBlocks(simulation: Simulation, nextBlock: () => number): Counts | undefined {
  const task = simulation.task as Task;
  const play = blockPlayer(task);
  let counts: Counts | undefined;
  for (let block = nextBlock(); block < simulation.blocks; block = nextBlock()) {
    const more = play(
      new FastRandom(task.seed, { stream: block }),
      Math.min(GAMES_PER_BLOCK, task.games - block * GAMES_PER_BLOCK),
    );
    counts = counts ? merged(counts, more) : more;
  }
  return counts;
}
