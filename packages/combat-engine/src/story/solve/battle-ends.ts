// Where the chances that enter a battle come out.

import { type Meter, sumOf } from "@pelikone/game-solver";
import { type BattleStart, battleFlow } from "../../battle-odds/battle-flow.ts";

export interface Ends {
  won: Float64Array;
  fled: Float64Array;
  killed: number;
  backfired: number;
}

const NO_CHANCES = new Float64Array(0);

export function endsOf(start: BattleStart, meter: Meter): Ends {
  const { won, fled, killed, backfired } = battleFlow(start, meter);
  return { won, fled, killed: sumOf(killed), backfired: sumOf(backfired) };
}

/** Of each row of `won`, where its chances begin and end. A hero seldom ends with more health, so most of it is 0. */
type SparseEnds = Ends & { spans: number[] };

function spansOf(won: Float64Array, width: number): number[] {
  const spans: number[] = [];
  for (let start = 0; start < won.length; start += width) {
    const row = won.subarray(start, start + width);
    const first = row.findIndex((chance) => chance !== 0);
    if (first >= 0) spans.push(start + first, start + row.findLastIndex((chance) => chance !== 0) + 1);
  }
  return spans;
}

/** A policy fights alike whatever comes after, so the ends from each cell can be kept and added up. It never flees. */
export class KeptEnds {
  private readonly battle: Omit<BattleStart, "chances">;
  private readonly meter: Meter;
  private readonly fromCell: (SparseEnds | undefined)[] = [];

  constructor(battle: Omit<BattleStart, "chances">, meter: Meter) {
    this.battle = battle;
    this.meter = meter;
  }

  of(chances: Float64Array): Ends {
    const size = chances.length;
    const sums = new Float64Array(size);
    let [killed, backfired, steps] = [0, 0, 0];
    for (let cell = 0; cell < size; cell++) {
      const chance = chances[cell];
      if (chance === 0) continue;
      const ends = this.fromCell[cell] ?? this.solve(cell, size);
      const { won, spans } = ends;
      for (let span = 0; span < spans.length; span += 2) {
        const end = spans[span + 1];
        for (let at = spans[span]; at < end; at++) sums[at] = sums[at] + chance * won[at];
      }
      killed += chance * ends.killed;
      backfired += chance * ends.backfired;
      steps += won.length;
    }
    this.meter.spend(steps);
    return { won: sums, fled: NO_CHANCES, killed, backfired };
  }

  private solve(cell: number, size: number): SparseEnds {
    const { width } = this.battle;
    // Nobody gains a potion in a battle.
    const chances = new Float64Array(Math.min(size, width * (1 + Math.floor(cell / width))));
    chances[cell] = 1;
    this.meter.hold(2 * chances.byteLength);
    const ends = endsOf({ ...this.battle, chances }, this.meter);
    this.fromCell[cell] = { ...ends, spans: spansOf(ends.won, width) };
    return this.fromCell[cell];
  }
}
