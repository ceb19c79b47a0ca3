import type { EstimatedOdds, Odds } from "@pelikone/combat-engine/odds";
import type { EstimatedStoryOdds, Multiplier, StoryOdds } from "@pelikone/combat-engine/story";
import type { Listener, PolicyName } from "../../best-play.ts";
import type { PlaceOdds } from "./places.ts";
import type { Counts, Simulation } from "./simulation.ts";

/** The chance of winning with some stats' starting values fixed. */
export interface FixedChance {
  stats: Record<string, number>;
  policy: PolicyName;
  method: GameOdds["method"];
  winProbability: number;
}

/**
 * How a game ends. An adventure's odds have `encounters`, and a story's `heroes`, `endings` and `scenes`. With the method
 * "lower-bound", the figures are exact for the strongest policy that could be solved, and best play wins at least so often.
 */
export type GameOdds = {
  /** The policy that was used. */
  policy: PolicyName;
  method: "exact" | "lower-bound" | "simulation";
  /** The seed of a simulation. */
  seed?: string;
  places: PlaceOdds[];
  /** The scene whose reaching counted as the win, and the starting values that were fixed. */
  goal?: string;
  fixed?: Readonly<Record<string, number>>;
  /** Past the budget: what multiplies a story's states, the most first, and the exact chance of its middle starting rolls. */
  multipliers?: Multiplier[];
  middleRoll?: FixedChance;
} & (
  | Omit<Odds, "method">
  | Omit<EstimatedOdds, "method">
  | Omit<StoryOdds, "method">
  | Omit<EstimatedStoryOdds, "method">
);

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
