import type { Game, Policy } from "@pelikone/combat-engine";
import {
  GAMES_PER_BLOCK,
  mergeTallies,
  type Plan,
  simulateBlock,
  type Tally,
} from "@pelikone/combat-engine/odds";
import { FastRandom } from "@pelikone/seeded-rng";

/** A simulation, as every thread sees it. */
export interface Job {
  start: Game;
  policy: Policy | Plan;
  games: number;
  seed: bigint;
  /** Shared memory: the number of the next block that nobody has taken. */
  nextBlock: Int32Array;
}

export function together(first: Tally | undefined, second: Tally | undefined): Tally | undefined {
  return first && second ? mergeTallies(first, second) : (first ?? second);
}

/** Takes blocks until none is left. The dice belong to the block, so it cannot matter who plays it. */
export function playBlocks({ start, policy, games, seed, nextBlock }: Job): Tally | undefined {
  let tally: Tally | undefined;
  for (;;) {
    const block = Atomics.add(nextBlock, 0, 1);
    const left = games - block * GAMES_PER_BLOCK;
    if (left <= 0) return tally;
    const dice = new FastRandom(seed, { stream: block });
    tally = together(tally, simulateBlock(start, policy, dice, Math.min(left, GAMES_PER_BLOCK)));
  }
}
