import { checkBlock, GAMES_PER_BLOCK } from "../../battle-odds/sampling.ts";
import type { Policy } from "../../rules/choosing.ts";
import type { Dice } from "../../rules/dice.ts";
import { advanceLegally } from "../advance.ts";
import { cloneGame, type Game, isOver } from "../game.ts";
import { policyChoice } from "../policy.ts";
import { type Plan, plannedChoice } from "./best-play.ts";

/** Counts from simulated games, by encounter. They are whole numbers, so the order of merging cannot matter. */
export interface Tally {
  games: number;
  wins: number;
  encounters: {
    battleDeaths: number;
    challengeDeaths: number;
    survivors: number;
    hpSum: bigint;
    hpSquares: bigint;
  }[];
}

const [BATTLE_DEATHS, CHALLENGE_DEATHS, SURVIVORS, HP_SUM, HP_SQUARES, COUNTERS] = [0, 1, 2, 3, 4, 5];

function add(counts: Float64Array, encounter: number, counter: number, amount: number): void {
  const index = encounter * COUNTERS + counter;
  counts[index] = counts[index] + amount;
}

function playOut(game: Game, policy: Policy | Plan, dice: Dice, counts: Float64Array): boolean {
  while (!isOver(game)) {
    const { encounter } = game;
    advanceLegally(
      game,
      typeof policy === "string" ? policyChoice(game, policy) : plannedChoice(game, policy),
      dice,
    );
    if (game.encounter === encounter) continue;
    const { hp } = game.hero;
    add(counts, encounter, SURVIVORS, 1);
    add(counts, encounter, HP_SUM, hp);
    add(counts, encounter, HP_SQUARES, hp * hp);
  }
  if (game.phase === "lost")
    add(counts, game.encounter, game.stage === "battle" ? BATTLE_DEATHS : CHALLENGE_DEATHS, 1);
  return game.phase === "won";
}

/** Plays one block of games from `start` through the real engine. */
export function simulateBlock(
  start: Game,
  policy: Policy | Plan,
  dice: Dice,
  games: number = GAMES_PER_BLOCK,
): Tally {
  checkBlock(games);
  const counts = new Float64Array(start.adventure.encounters.length * COUNTERS);
  let wins = 0;
  for (let played = 0; played < games; played++) if (playOut(cloneGame(start), policy, dice, counts)) wins++;
  const encounters = start.adventure.encounters.map((_, encounter) => {
    const count = (counter: number): number => counts[encounter * COUNTERS + counter];
    return {
      battleDeaths: count(BATTLE_DEATHS),
      challengeDeaths: count(CHALLENGE_DEATHS),
      survivors: count(SURVIVORS),
      hpSum: BigInt(count(HP_SUM)),
      hpSquares: BigInt(count(HP_SQUARES)),
    };
  });
  return { games, wins, encounters };
}

/** The counts of two tallies of one adventure, together. */
export function mergeTallies(first: Tally, second: Tally): Tally {
  if (first.encounters.length !== second.encounters.length)
    throw new RangeError("the tallies are of different adventures");
  const encounters = first.encounters.map((a, index) => {
    const b = second.encounters[index];
    return {
      battleDeaths: a.battleDeaths + b.battleDeaths,
      challengeDeaths: a.challengeDeaths + b.challengeDeaths,
      survivors: a.survivors + b.survivors,
      hpSum: a.hpSum + b.hpSum,
      hpSquares: a.hpSquares + b.hpSquares,
    };
  });
  return { games: first.games + second.games, wins: first.wins + second.wins, encounters };
}
