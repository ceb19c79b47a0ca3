// What the authors' tools need of one kind of game.
import type { Policy } from "@pelikone/combat-engine";
import type { StoryPlan, StorySampler, StorySolved } from "@pelikone/combat-engine/story";
import type { Listener, PolicyName } from "../../best-play.ts";
import type { Lever, Trial } from "../levers/lever.ts";
import type { Counts, Player } from "../odds/blocks.ts";
import type { GameOdds, OddsRequest } from "../odds/game-odds.ts";

/** The odds, or else the player whose games give them, and what is known besides. */
export type Found =
  | { odds: GameOdds }
  | {
      player: Player;
      games: number;
      known: Pick<GameOdds, "upperBound" | "isSteady" | "multipliers" | "middleRoll">;
    };

/** A draft as it stood, solved so that trials of it are quick. */
export interface Versions {
  /** The one that was asked for, unless best play was past the budget. */
  readonly policy: PolicyName;
  readonly winProbability: number;
  readonly method: GameOdds["method"];
  /** Whether `solved` can have any answers. */
  readonly isSolved: boolean;
  /** The best play that was found of a story that is not solved, if that is the policy. */
  readonly plan?: StoryPlan | undefined;
  /** `progress` hears how many are done. A trial that is too large to solve has no answer. */
  solved(
    trials: readonly Trial[],
    progress?: (done: number) => void,
  ): ({ winProbability: number; isLowerBound?: boolean } | undefined)[];
  /** Plays the draft as it stands now, and the trials, on the same dice. */
  sampler(trials: readonly Trial[]): StorySampler;
}

export interface Subject {
  readonly heroes: readonly { name: string }[];
  /** Whether it has numbers that tuning changes only if they are named. */
  readonly hasOwnRules: boolean;
  simplePlayer(policy: Policy): Player;
  find(policy: PolicyName, request: OddsRequest): Found;
  /** With no other answer in its place. */
  exactOdds(policy: PolicyName, listener: Listener): StorySolved<{ odds: GameOdds }>;
  estimateFrom(counts: Counts, head: Pick<GameOdds, "policy" | "seed">): GameOdds;
  /** What to know of odds that are not exact, a sentence each. */
  budgetNotes(odds: GameOdds): string[];
  /** A copy, and the levers that change it. */
  drafted(): { draft: Subject; levers: Lever[] };
  /** To explain, every number is tried, prices and rewards too. */
  versions(policy: PolicyName, listener: Listener, isExplaining: boolean): Versions;
  /** The ways between its encounters or scenes, but for those that close a loop. */
  onwardWays(): { count: number; ways: { from: number; to: number }[] };
}
