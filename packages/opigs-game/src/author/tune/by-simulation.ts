// Tuning past the solver's budget. One step's effect is lost in the noise of a simulation, so the steps are put in order, and
// the search is for how many of them to take.
import type { Policy } from "@pelikone/combat-engine";
import type { GameFile } from "../../game-file.ts";
import type { Knob } from "../knobs/knob.ts";
import { simplePlayer, simulateHere } from "../odds/simulate.ts";
import { gamesForEach, simulatedChance } from "../simulated-chance.ts";
import { during, type Trial } from "../win-chance.ts";
import { type Direction, isHazard, turned, withValue } from "./dials.ts";

const MOST_STEPS_OF_A_DIAL = 4;
const MEASURES = 16;
const SHARE = 5;

const kindOf = ({ owner, field }: Knob): string => `${owner} ${field.replace(/ \(.*/, "")}`;

/** For each kind of dial, the way to turn it that moves the chance as wanted. The dials of a kind are tried together. */
function waysOf(dials: Knob[], wanted: Direction, measure: () => number): Map<string, Direction> {
  const kinds = [...new Set(dials.filter((dial) => !isHazard(dial)).map(kindOf))];
  return new Map(
    kinds.map((kind) => {
      const trialOf = (way: Direction): Trial =>
        dials.flatMap((dial) =>
          kindOf(dial) === kind ? { dial, value: turned(dial, way) ?? dial.value } : [],
        );
      const [up = 0, down = 0] = during([trialOf(1), trialOf(-1)], measure);
      return [kind, up < down === wanted > 0 ? 1 : -1];
    }),
  );
}

/** Gives the chance before and after, the latter from dice that the search has not seen. */
export function tuneBySimulation(
  draft: GameFile,
  dials: Knob[],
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
  const ways = waysOf(dials, harder, measure);
  // The dials that most games meet come first, so that few need turning.
  const { places } = simulateHere(draft, simplePlayer(draft, policy), Math.ceil(games / 8));
  const reachOf = ({ index }: Knob): number => places.find((place) => place.index === index)?.reach ?? 1;
  const latest = new Map(dials.toSorted((a, b) => reachOf(b) - reachOf(a)).map((dial) => [dial, dial.value]));
  const steps: Trial[number][] = [];
  for (let round = 0; round < MOST_STEPS_OF_A_DIAL; round++)
    for (const [dial, from] of latest) {
      const value = withValue(dial, from, () => turned(dial, ways.get(kindOf(dial)) ?? harder));
      if (value !== undefined) steps.push({ dial, value });
      latest.set(dial, value ?? from);
    }

  const take = (count: number): void => {
    for (const dial of dials) dial.value = dial.written;
    for (const { dial, value } of steps.slice(0, count)) dial.value = value;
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
