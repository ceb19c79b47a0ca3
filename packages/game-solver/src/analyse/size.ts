// A rough count of a game's nodes, from its ranges alone. It is too high wherever variables go together.

import type { DecisionProcess } from "../game.ts";
import { chosenAxes, writesOf } from "./axes.ts";
import { livenessOf } from "./liveness.ts";
import type { Ranges } from "./ranges.ts";

/** A range that is simply unknown counts as this long. */
const UNKNOWN = { from: 1000, length: 8 };

/** `game` is the narrowed one. */
export function nodesAtMost(game: DecisionProcess, ranges: Ranges): number {
  const liveness = livenessOf(game, ranges.problem.stages, [], ranges.meter);
  const axes = chosenAxes(game, liveness, writesOf(game, liveness));
  let nodes = 0;
  for (const [place, { isBoundary }] of game.places.entries()) {
    if (!isBoundary || liveness.isIdle[place] || !ranges.images[place]) continue;
    nodes += liveness.live[place].reduce((product, slot) => {
      const [lowest, highest] =
        axes.includes(slot) || game.variables[slot]?.isOpaque ? [0, 0] : ranges.at(place, slot);
      return product * (highest - lowest >= UNKNOWN.from ? UNKNOWN.length : highest - lowest + 1);
    }, 1);
  }
  return nodes;
}
