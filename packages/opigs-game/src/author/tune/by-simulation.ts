// Tuning past the solver's budget. One step's effect is lost in the noise of a simulation, so the steps are put in order, and
// the search is for how many of them to take.
import type { Policy } from "@pelikone/combat-engine";
import type { GameFile } from "../../game-file.ts";
import type { Lever } from "../levers/lever.ts";
import { simplePlayer, simulateHere } from "../odds/simulate.ts";
import { gamesForEach, simulatedChance } from "../simulated-chance.ts";
import { during, type Trial } from "../win-chance.ts";
import { type Direction, isHazard, turned, withValue } from "./levers.ts";

const MOST_STEPS_OF_A_LEVER = 4;
const MEASURES = 16;
const SHARE = 5;

const kindOf = ({ owner, field }: Lever): string => `${owner} ${field.replace(/ \(.*/, "")}`;

/** For each kind of lever, the way to turn it that moves the chance as wanted. The levers of a kind are tried together. */
function waysOf(levers: Lever[], wanted: Direction, measure: () => number): Map<string, Direction> {
  const kinds = [...new Set(levers.filter((lever) => !isHazard(lever)).map(kindOf))];
  return new Map(
    kinds.map((kind) => {
      const trialOf = (way: Direction): Trial =>
        levers.flatMap((lever) =>
          kindOf(lever) === kind ? { lever, value: turned(lever, way) ?? lever.value } : [],
        );
      const [up = 0, down = 0] = during([trialOf(1), trialOf(-1)], measure);
      return [kind, up < down === wanted > 0 ? 1 : -1];
    }),
  );
}

/** Gives the chance before and after, the latter from dice that the search has not seen. */
export function tuneBySimulation(
  draft: GameFile,
  levers: Lever[],
  policy: Policy,
  target: number,
  progress: ((share: number) => void) | undefined,
): { before: number; winProbability: number; games: number } {
  const games = gamesForEach(draft, policy, MEASURES, SHARE);
  let measured = 0;
  const measure = (): number => {
    progress?.(Math.min(1, ++measured / MEASURES));
    return simulatedChance(draft, policy, games, 0);
  };
  const before = measure();
  const harder: Direction = before > target ? 1 : -1;
  const ways = waysOf(levers, harder, measure);
  // The levers that most games meet come first, so that few need turning.
  const { places } = simulateHere(draft, simplePlayer(draft, policy), Math.ceil(games / 8));
  const reachOf = ({ index }: Lever): number => places.find((place) => place.index === index)?.reach ?? 1;
  const latest = new Map(
    levers.toSorted((a, b) => reachOf(b) - reachOf(a)).map((lever) => [lever, lever.value]),
  );
  const steps: Trial[number][] = [];
  for (let round = 0; round < MOST_STEPS_OF_A_LEVER; round++)
    for (const [lever, from] of latest) {
      const value = withValue(lever, from, () => turned(lever, ways.get(kindOf(lever)) ?? harder));
      if (value !== undefined) steps.push({ lever, value });
      latest.set(lever, value ?? from);
    }

  const take = (count: number): void => {
    for (const lever of levers) lever.value = lever.written;
    for (const { lever, value } of steps.slice(0, count)) lever.value = value;
  };
  let short = { count: 0, chance: before };
  let past = { count: steps.length + 1, chance: Number.POSITIVE_INFINITY };
  while (past.count - short.count > 1) {
    const count = (short.count + past.count) >> 1;
    take(count);
    const chance = measure();
    if ((chance - target) * harder > 0) short = { count, chance };
    else past = { count, chance };
  }
  take(Math.abs(past.chance - target) < Math.abs(short.chance - target) ? past.count : short.count);
  return { before, winProbability: simulatedChance(draft, policy, games, 1), games };
}
