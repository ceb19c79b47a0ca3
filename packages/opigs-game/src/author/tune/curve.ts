// Shapes the risk along a game: the share of those who arrive at each encounter, or dangerous scene, that die there.
import type { Lever } from "../levers/lever.ts";
import type { GameOdds } from "../odds/game-odds.ts";
import type { Subject } from "../subjects/subject.ts";
import { turned, withValue } from "./levers.ts";

/** How the risk should run. */
export type Curve = "flat" | "rising";

export interface Stretch {
  index: number;
  levers: Lever[];
  /** From 0 at the start to 1 where no danger follows. */
  along: number;
}

const MOST_STEPS = 12;

/** For each scene, the most dangerous scenes on any way before it, or after it. */
function depths(
  count: number,
  ways: [from: number, to: number][],
  isDangerous: (scene: number) => boolean,
): number[] {
  const depth = new Array<number>(count).fill(0);
  for (let changed = true; changed; ) {
    changed = false;
    for (const [from, to] of ways) {
      const through = (depth[from] as number) + Number(isDangerous(from));
      changed ||= through > (depth[to] as number);
      depth[to] = Math.max(through, depth[to] as number);
    }
  }
  return depth;
}

export function stretchesOf(draft: Subject, levers: Lever[]): Stretch[] {
  const indexes = [...new Set(levers.map(({ index }) => index))];
  const { count, ways } = draft.onwardWays();
  const isDangerous = (scene: number): boolean => indexes.includes(scene);
  const before = depths(
    count,
    ways.map(({ from, to }) => [from, to]),
    isDangerous,
  );
  const after = depths(
    count,
    ways.map(({ from, to }): [number, number] => [to, from]).reverse(),
    isDangerous,
  );
  return indexes
    .map((index) => {
      const [done = 0, left = 0] = [before[index], after[index]];
      return {
        index,
        levers: levers.filter((lever) => lever.index === index),
        along: left === 0 ? 1 : done / (done + left),
      };
    })
    .sort((a, b) => a.along - b.along);
}

export function riskOf({ places }: GameOdds, { index }: Stretch): number {
  const own = places.filter((place) => place.index === index);
  return own[0]?.reach ? own.reduce((sum, { die }) => sum + die, 0) / own[0].reach : 0;
}

/** Turns a stretch's levers until its risk is near enough the one that is wanted. */
export function fit(stretch: Stretch, wanted: number, solve: () => GameOdds): void {
  let risk = riskOf(solve(), stretch);
  for (let step = 0; step < MOST_STEPS && Math.abs(risk - wanted) > 0.15 * wanted + 0.002; step++) {
    const tries = stretch.levers.flatMap((lever) => {
      const value = turned(lever, risk < wanted ? 1 : -1);
      return value === undefined
        ? []
        : { lever, value, risk: riskOf(withValue(lever, value, solve), stretch) };
    });
    const [best] = tries.sort((a, b) => Math.abs(a.risk - wanted) - Math.abs(b.risk - wanted));
    if (!best || Math.abs(best.risk - wanted) > Math.abs(risk - wanted) - 0.02 * wanted) return;
    best.lever.value = best.value;
    risk = best.risk;
  }
}

export function weightOf(curve: Curve, { along }: Stretch): number {
  return curve === "flat" ? 1 : along === 1 ? 2 : 0.2 + along;
}

/** The earlier stretches that are as risky as the riskiest of the last ones. */
export function rivalsOfTheEnd(odds: GameOdds, stretches: Stretch[]): Stretch[] {
  const last = Math.max(
    ...stretches.filter(({ along }) => along === 1).map((stretch) => riskOf(odds, stretch)),
  );
  return stretches.filter((stretch) => stretch.along < 1 && riskOf(odds, stretch) >= last);
}
