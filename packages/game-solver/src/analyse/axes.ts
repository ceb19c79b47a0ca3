// Picks the axes of a game's tables: the variables that change most, of those that are small and matter nearly everywhere.

import type { ChanceRule, DecisionProcess } from "../game.ts";
import type { Liveness } from "./liveness.ts";
import type { Stages } from "./stages.ts";

const MOST_CELLS = 2048;
const LONGEST_AXIS = 128;
const CLOCK_SHARE = 0.5;
const SHARE_FOR_SEARCH = 0.4;

/** By slot, its start and the places that raise or lower it. One that is only ever set anew is a part of some calculation. */
export function writesOf({ places, variables }: DecisionProcess, { isIdle }: Liveness): number[] {
  const writes = variables.map(() => 1);
  for (const [index, { rule }] of places.entries())
    for (const slot of isIdle[index] ? [] : rule.writes) writes[slot] += Number(rule.reads.includes(slot));
  return writes;
}

/** `changes` are by slot. An axis has at least `leastShare` of the first one's. */
export function chosenAxes(
  game: DecisionProcess,
  { live, isIdle }: Liveness,
  changes: readonly number[],
  leastShare = 0,
): readonly number[] {
  const { places, variables } = game;
  if (game.axes.length > 0) return game.axes;
  const lives = variables.map(() => 0);
  let boundaries = 0;
  for (const [index, { rule, isBoundary }] of places.entries()) {
    if (isIdle[index] || rule.kind === "end" || !isBoundary) continue;
    for (const slot of live[index]) lives[slot] = lives[slot] + 1;
    boundaries++;
  }
  const changesOf = (slot: number | undefined): number => changes[slot ?? -1] ?? 0;
  const axes: number[] = [];
  const mostChanges = changes.reduce((a, b) => Math.max(a, b), 0);
  let cells = 1;
  for (const slot of [...variables.keys()].sort((a, b) => changesOf(b) - changesOf(a))) {
    const { least, most, isOneWay } = variables[slot];
    const length = most - least + 1;
    const isCommon =
      changesOf(slot) > Math.max(1, leastShare * changesOf(axes[0])) && 2 * lives[slot] > boundaries;
    // As a part of the node, a clock cuts a long loop of nodes into short ones.
    const isClock =
      isOneWay &&
      (changesOf(slot) < CLOCK_SHARE * mostChanges || axes.some((axis) => variables[axis]?.isOneWay));
    if (!isCommon || isClock || length <= 2 || length > LONGEST_AXIS || cells * length > MOST_CELLS) continue;
    axes.push(slot);
    cells *= length;
  }
  return axes;
}

/** By stage: whether it is a loop of dice inside one region, such as a fight. */
const innerLoops = ({ places }: DecisionProcess, stages: Stages): boolean[] =>
  stages.members.map(
    (members, stage) =>
      stages.isLoop(stage) &&
      members.every((place) => !places[place]?.isBoundary) &&
      members.some((place) => (places[place].rule as ChanceRule).roll),
  );

/** A search needs tables only for what changes all the time: round an inner loop or, if none has such a variable, in `sampled` games. */
export function axesForSearch(
  game: DecisionProcess,
  stages: Stages,
  liveness: Liveness,
  sampled: readonly number[],
): readonly number[] {
  const isInner = innerLoops(game, stages);
  const inLoops = sampled.map(() => 0);
  for (const [place, { rule }] of game.places.entries())
    if (isInner[stages.rank[place]] && !liveness.isIdle[place])
      for (const slot of rule.writes) inLoops[slot] = Math.max(2, sampled[slot]);
  const axes = chosenAxes(game, liveness, inLoops);
  return axes.length > 0 ? axes : chosenAxes(game, liveness, sampled, SHARE_FOR_SEARCH);
}
