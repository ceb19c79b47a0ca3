// The inner loops that are compared. Each adds up its results, so that none can be optimised away.
import { readFileSync } from "node:fs";
import { parseAdventure } from "@pelikone/adventure-parser";
import { type Game, startGame } from "@pelikone/combat-engine";
import { GAMES_PER_BLOCK, simulateBlock } from "@pelikone/combat-engine/odds";
import { FastRandom, PythonRandom } from "@pelikone/seeded-rng";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { congruential32 } from "pure-rand/generator/congruential32";
import { mersenne } from "pure-rand/generator/mersenne";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { xorshift128plus } from "pure-rand/generator/xorshift128plus";

export interface Loop {
  steps: number;
  run: () => number;
}

const CALLS = 2 ** 20;

export const PEERS = { congruential32, mersenne, xoroshiro128plus, xorshift128plus };
const peer = (name: string): ReturnType<(typeof PEERS)[keyof typeof PEERS]> =>
  PEERS[name as keyof typeof PEERS](1);

function calling(draw: () => number): Loop {
  function run(): number {
    let sum = 0;
    for (let call = 0; call < CALLS; call++) sum += draw();
    return sum;
  }
  return { steps: CALLS, run };
}

function filling(fill: (rolls: Uint8Array) => void): Loop {
  const rolls = new Uint8Array(CALLS);
  function run(): number {
    fill(rolls);
    return rolls[CALLS - 1] as number;
  }
  return { steps: CALLS, run };
}

function gameOf(path: string): Game {
  const parsed = parseAdventure(readFileSync(path));
  if (!parsed.ok) throw new Error(`${path} has errors`);
  return startGame(parsed.adventure);
}

export const LOOPS: Record<string, (argument: string) => Loop> = {
  roll() {
    const dice = new FastRandom(1);
    return calling(() => dice.roll(12));
  },
  peerRoll(name) {
    const generator = peer(name);
    return calling(() => uniformInt(generator, 1, 12));
  },
  fill() {
    const dice = new FastRandom(1);
    return filling((rolls) => dice.fillRolls(rolls, 12));
  },
  peerFill(name) {
    const generator = peer(name);
    return filling((rolls) => {
      for (let index = 0; index < rolls.length; index++) rolls[index] = uniformInt(generator, 1, 12);
    });
  },
  randint() {
    const random = new PythonRandom(1);
    return calling(() => random.randint(1, 1000));
  },
  gauss() {
    const random = new PythonRandom(1);
    return calling(() => random.gauss(9, 1));
  },
  expovariate() {
    const random = new PythonRandom(1);
    return calling(() => random.expovariate(1));
  },
  random() {
    const random = new PythonRandom(1);
    return calling(() => random.random());
  },
  peerRandom() {
    const generator = mersenne(1);
    return calling(() => uniformFloat64(generator));
  },
  games(path) {
    const [start, dice] = [gameOf(path), new FastRandom(1)];
    return { steps: GAMES_PER_BLOCK, run: () => simulateBlock(start, "steady", dice).wins };
  },
  /** The very dice of one block of games, drawn with no game around them. */
  diceOfGames(path) {
    const dice = new FastRandom(1);
    const noted: number[] = [];
    const roll = (sides: number): number => {
      noted.push(sides);
      return dice.roll(sides);
    };
    simulateBlock(gameOf(path), "steady", { roll });
    const sides = Uint8Array.from(noted);
    function run(): number {
      let sum = 0;
      for (let index = 0; index < sides.length; index++) sum += dice.roll(sides[index] as number);
      return sum;
    }
    return { steps: GAMES_PER_BLOCK, run };
  },
};
