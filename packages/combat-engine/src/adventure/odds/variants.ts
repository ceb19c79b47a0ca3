// Under a simple policy a game is one chain of effects. A variant of it shares the chain's start and end, so its
// chance is the chance of arriving where they part, carried through what differs, times the value where they join.

import { type Budget, type Meter, type Solved, withinBudget } from "@pelikone/game-solver";
import type { Policy } from "../../rules/choosing.ts";
import type { Game } from "../game.ts";
import { policyChoice } from "../policy.ts";
import { type HealthEffect, UNHARMED } from "./effects.ts";
import { boxAround, type HealthRange, type HealthTable, lastLiving, rowStart } from "./health-table.ts";
import { stateGraph } from "./state-graph.ts";
import { TablePool } from "./table-pool.ts";

/** Solves games that differ a little from one that it has solved. */
export interface VariantSolver {
  readonly winProbability: number;
  /** The exact chance of winning another game, within 1e-9. The more it shares with the first, the quicker. */
  solve(variant: Game): Solved<{ winProbability: number }>;
}

/** undefined where nobody survives. */
type Chain = (HealthEffect | undefined)[];

function chainOf(game: Game, policy: Policy, meter: Meter): Chain {
  return stateGraph(game, (state) => [policyChoice(state, policy)], meter)
    .flatMap(({ moves }) => moves.map(({ effect }) => effect))
    .filter((effect) => effect !== UNHARMED);
}

function pushed(effect: HealthEffect, table: HealthTable, pool: TablePool): HealthTable {
  const next = pool.takeEmpty(effect.image(table.box));
  effect.push(table, next);
  return next;
}

function startOf({ hero }: Game): HealthTable {
  return { box: boxAround(hero), cells: Float64Array.of(1) };
}

function covers(outer: HealthRange, inner: HealthRange): boolean {
  const rows = outer.lowMax <= inner.lowMax && inner.highMax <= outer.highMax;
  return rows && outer.lowWound <= inner.lowWound && inner.highWound <= outer.highWound;
}

function expectedValue({ box, cells }: HealthTable, values: HealthTable | undefined): number {
  let sum = 0;
  for (let maxHp = box.lowMax; maxHp <= box.highMax; maxHp++) {
    const [start, valueStart] = [rowStart(box, maxHp), values ? rowStart(values.box, maxHp) : 0];
    for (let wound = box.lowWound, last = lastLiving(box, maxHp); wound <= last; wound++)
      sum += cells[start + wound] * (values ? values.cells[valueStart + wound] : 1);
  }
  return sum;
}

/** Solves a game under a simple policy, and keeps its tables for its variants. */
export function variantSolver(
  game: Game,
  policy: Policy,
  budget: Partial<Budget> = {},
): Solved<{ solver: VariantSolver }> {
  return withinBudget(budget, (firstMeter) => {
    const first = chainOf(game, policy, firstMeter);
    const passable = first.includes(undefined) ? [] : (first as HealthEffect[]);
    const [chances, pool] = [[startOf(game)], new TablePool(firstMeter)];
    for (const effect of passable) chances.push(pushed(effect, chances.at(-1) as HealthTable, pool));
    const values = chances.map(({ box }) => pool.take(box));
    values.at(-1)?.cells.fill(1);
    for (let at = passable.length - 1; at >= 0; at--) passable[at]?.pull(values[at + 1], values[at]);

    function winOf(variant: Game, chain: Chain): number {
      if (chain.includes(undefined)) return 0;
      const sameStart = variant.hero.hp === game.hero.hp && variant.hero.maxHp === game.hero.maxHp;
      let [at, shared] = [0, 0];
      while (sameStart && at < chain.length && chain[at] === passable[at]) at++;
      while (
        shared < Math.min(chain.length, passable.length) &&
        chain.at(-1 - shared) === passable.at(-1 - shared)
      )
        shared++;
      let table = sameStart ? chances[at] : startOf(variant);
      const kept = table;
      let rest: HealthTable | undefined;
      for (; at < chain.length; at++) {
        rest = chain.length - at <= shared ? values[passable.length - (chain.length - at)] : undefined;
        if (rest && covers(rest.box, table.box)) break;
        const next = pushed(chain[at] as HealthEffect, table, pool);
        if (table !== kept) pool.give(table);
        [table, rest] = [next, undefined];
      }
      if (table !== kept) pool.give(table);
      return expectedValue(table, rest);
    }
    const solve = (variant: Game): Solved<{ winProbability: number }> =>
      withinBudget(budget, (meter) => ({
        winProbability: Math.min(1, winOf(variant, chainOf(variant, policy, meter))),
      }));
    return { solver: { winProbability: Math.min(1, winOf(game, first)), solve } };
  });
}
