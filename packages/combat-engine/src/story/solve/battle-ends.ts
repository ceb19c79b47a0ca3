// Where the chances that enter a battle come out.
import { type BattleStart, battleFlow } from "../../odds/battle-flow.ts";
import type { Meter } from "../../odds/budget.ts";
import { sumOf } from "../../solver/masses.ts";

export interface Ends {
  won: Float64Array;
  fled: Float64Array;
  killed: number;
  backfired: number;
}

export function endsOf(start: BattleStart, meter: Meter): Ends {
  const { won, fled, killed, backfired } = battleFlow(start, meter);
  return { won, fled, killed: sumOf(killed), backfired: sumOf(backfired) };
}

/** A policy fights alike whatever comes after, so the ends from each cell can be kept and added up. It never flees. */
export class KeptEnds {
  private readonly battle: Omit<BattleStart, "chances">;
  private readonly meter: Meter;
  private readonly fromCell: (Ends | undefined)[] = [];

  constructor(battle: Omit<BattleStart, "chances">, meter: Meter) {
    this.battle = battle;
    this.meter = meter;
  }

  of(chances: Float64Array): Ends {
    const size = chances.length;
    const sums = { won: new Float64Array(size), fled: new Float64Array(0), killed: 0, backfired: 0 };
    for (let cell = 0; cell < size; cell++) {
      const chance = chances[cell] as number;
      if (chance === 0) continue;
      const { won, killed, backfired } = this.fromCell[cell] ?? this.solve(cell, size);
      this.meter.spend(won.length);
      for (let at = 0; at < won.length; at++)
        sums.won[at] = (sums.won[at] as number) + chance * (won[at] as number);
      sums.killed += chance * killed;
      sums.backfired += chance * backfired;
    }
    return sums;
  }

  private solve(cell: number, size: number): Ends {
    const { width } = this.battle;
    // Nobody gains a potion in a battle.
    const chances = new Float64Array(Math.min(size, width * (1 + Math.floor(cell / width))));
    chances[cell] = 1;
    this.meter.hold(2 * chances.byteLength);
    this.fromCell[cell] = endsOf({ ...this.battle, chances }, this.meter);
    return this.fromCell[cell];
  }
}
