import type { EstimatedOdds, Odds } from "@pelikone/combat-engine/odds";
import type { EstimatedStoryOdds, Multiplier, StoryOdds } from "@pelikone/combat-engine/story";
import type { Listener, PolicyName } from "../../best-play.ts";
import type { StoryFile } from "../../game-file.ts";
import type { Counts, Simulation } from "./blocks.ts";
import type { PlaceOdds } from "./places.ts";

/** The chance of winning with some stats' starting values fixed. */
export interface FixedChance {
  stats: Record<string, number>;
  policy: PolicyName;
  method: GameOdds["method"];
  winProbability: number;
  /** Under best play: it is proved to win no more often. */
  upperBound?: number;
}

/**
 * How a game ends. An adventure's odds have `encounters`, and a story's `heroes`, `endings` and `scenes`. Where best play is
 * not known exactly, they are those of the best play that was found: solved ("lower-bound") or simulated.
 */
export type GameOdds = {
  policy: PolicyName;
  /** Under best play: it is proved to win no more often. `isSteady` if the game was too large for any but steady play. */
  upperBound?: number;
  isSteady?: boolean;
  method: "exact" | "lower-bound" | "simulation";
  /** The seed of a simulation. */
  seed?: string;
  places: PlaceOdds[];
  /** The scene whose reaching counted as the win, and the starting values that were fixed. */
  goal?: string;
  fixed?: Readonly<Record<string, number>>;
  /** How many to-dos the story has left. With any, the odds are provisional. */
  todos?: number;
  /** Past the budget: what multiplies a story's states, the most first, and the exact chance of its middle starting rolls. */
  multipliers?: Multiplier[];
  middleRoll?: FixedChance;
} & (
  | Omit<Odds, "method">
  | Omit<EstimatedOdds, "method">
  | Omit<StoryOdds, "method">
  | Omit<EstimatedStoryOdds, "method">
);

/** What the odds of a story say of the question that was put. */
export const askedOf = ({ story, goal, fixed }: StoryFile): Pick<GameOdds, "goal" | "fixed" | "todos"> => ({
  ...(goal !== undefined && { goal: story.scenes[goal]?.name as string }),
  ...(fixed && { fixed }),
  ...(story.todos && { todos: story.todos.length }),
});

/** What to find out. */
export interface OddsRequest extends Listener {
  /** Steady by default. */
  policy?: PolicyName | undefined;
  /** Simulates this many games instead of solving. */
  games?: number | undefined;
  /** For a simulation; 0 by default. */
  seed?: bigint | undefined;
  /** From `createOddsMemory`, to be passed again after an edit. */
  memory?: OddsMemory | undefined;
  /** Runs `playBlocks` on threads of the caller's. By default it runs here. */
  runOnThreads?: ((simulation: Simulation) => Promise<(Counts | undefined)[]>) | undefined;
}

/** What has been solved of a story that is being written. Its contents are private. */
export interface OddsMemory {
  readonly solvers: unknown;
}

/** With it, an edit of a story's prose needs no new solve, and an edit of its numbers a shorter one under best play. */
export const createOddsMemory = (): OddsMemory => ({ solvers: new Map() });
