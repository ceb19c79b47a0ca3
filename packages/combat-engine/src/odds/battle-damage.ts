// The damage that a hero who cannot run out of hit points takes on the way to winning. A real hero wins
// exactly when that damage is less than their hit points, so one distribution serves every starting value.
import type { BattleChain, Blow } from "./battle-chain.ts";
import type { Meter } from "./budget.ts";
import { type Distribution, NEGLIGIBLE } from "./distribution.ts";

/** Every attack kills outright at least one time in 12, so a battle that deals more than this is negligible. */
const MOST_DAMAGE = 16_000;

/** `target[at + i] += factor * source[from + i]` for `length` places. */
function addScaled(
  target: Float64Array,
  at: number,
  source: Float64Array,
  from: number,
  length: number,
  factor: number,
): void {
  for (let i = 0; i < length; i++)
    target[at + i] = (target[at + i] as number) + factor * (source[from + i] as number);
}

/**
 * The grid has a row for each amount of damage dealt and a column for each amount taken. A row holds, for each
 * state, the chance of arriving there by a blow.
 */
class Grid {
  private readonly width: number;
  private readonly ring: Float64Array[];
  private readonly visited: Float64Array;
  private readonly entries: number[];
  private readonly wounds: { offsets: Int32Array; chances: Float64Array }[];
  private readonly chain: BattleChain;
  private readonly limit: number;
  readonly wins: Float64Array;
  readonly bytes: number;

  constructor(chain: BattleChain, limit: number, meter: Meter) {
    const blows = chain.blows.flat().filter((blow) => Number.isFinite(blow.toHero + blow.toOpponent));
    const hardest = Math.max(0, ...blows.map((blow) => blow.toHero + blow.toOpponent));
    this.chain = chain;
    this.limit = limit;
    this.width = limit + 1 + hardest;
    this.entries = [...new Set([0, ...blows.map((blow) => blow.next)])];
    this.bytes = 8 * this.width * ((hardest + 1) * this.entries.length + chain.blows.length);
    meter.hold(this.bytes);
    meter.spend(this.bytes / 8);
    this.ring = Array.from({ length: hardest + 1 }, () => new Float64Array(this.entries.length * this.width));
    this.visited = new Float64Array(chain.blows.length * this.width);
    this.wins = new Float64Array(limit + 1);
    this.wounds = chain.blows.map((all) => {
      const toHero = all.filter((blow) => blow.toOpponent === 0 && Number.isFinite(blow.toHero));
      return {
        offsets: Int32Array.from(toHero, (blow) => this.offsetOf(blow)),
        chances: Float64Array.from(toHero, (blow) => blow.chance),
      };
    });
    this.rowAt(0)[0] = 1;
  }

  get depth(): number {
    return this.ring.length;
  }

  /** Settles one row and passes its chances on. It gives the number of columns that mattered. */
  sweep(dealt: number, opponentHp: number): number {
    const row = this.rowAt(dealt);
    let [first, end] = [this.width, 0];
    for (let taken = 0; taken <= this.limit; taken++) {
      if (!this.visit(row, taken)) continue;
      first = Math.min(first, taken);
      end = taken + 1;
    }
    for (const [state, blows] of this.chain.blows.entries()) {
      const from = state * this.width + first;
      let killing = 0;
      for (const blow of blows) {
        if (blow.toOpponent === 0) continue;
        if (dealt + blow.toOpponent >= opponentHp) killing += blow.chance;
        else
          addScaled(
            this.rowAt(dealt + blow.toOpponent),
            this.offsetOf(blow) + first,
            this.visited,
            from,
            end - first,
            blow.chance,
          );
      }
      addScaled(this.wins, first, this.visited, from, end - first, killing);
    }
    row.fill(0);
    this.visited.fill(0);
    return Math.max(0, end - first);
  }

  /** Spreads one cell's arrivals over the misses that follow, and the hero's wounds along the row. */
  private visit(row: Float64Array, taken: number): boolean {
    const { width, visited, entries, wounds } = this;
    let matters = false;
    for (let entry = 0; entry < entries.length; entry++) {
      const arrived = row[entry * width + taken] as number;
      if (arrived < NEGLIGIBLE) continue;
      matters = true;
      const visits = this.chain.visits[entries[entry] as number] as number[];
      for (let state = 0, at = taken; state < visits.length; state++, at += width) {
        visited[at] = (visited[at] as number) + arrived * (visits[state] as number);
      }
    }
    for (let state = 0; matters && state < wounds.length; state++) {
      const { offsets, chances } = wounds[state] as (typeof wounds)[number];
      const here = visited[state * width + taken] as number;
      for (let blow = 0; blow < offsets.length; blow++) {
        const at = (offsets[blow] as number) + taken;
        row[at] = (row[at] as number) + here * (chances[blow] as number);
      }
    }
    return matters;
  }

  private offsetOf(blow: Blow): number {
    return this.entries.indexOf(blow.next) * this.width + blow.toHero;
  }

  private rowAt(dealt: number): Float64Array {
    return this.ring[dealt % this.ring.length] as Float64Array;
  }
}

/** The chance of winning with each amount of damage taken, up to `limit`. */
export function battleDamage(
  chain: BattleChain,
  opponentHp: number,
  limit: number,
  meter: Meter,
): Distribution {
  const columns = Math.min(limit, MOST_DAMAGE);
  const grid = new Grid(chain, columns, meter);
  const perCell = chain.blows.flat().length + chain.blows.length ** 2 / 3;
  for (let dealt = 0, idle = 0; dealt < opponentHp && idle < grid.depth; dealt++) {
    const cells = grid.sweep(dealt, opponentHp);
    idle = cells > 0 ? 0 : idle + 1;
    meter.spend((cells + 20) * perCell + columns * chain.blows.length);
  }
  meter.release(grid.bytes);
  const length = grid.wins.findLastIndex((chance) => chance > NEGLIGIBLE) + 1;
  meter.hold(8 * length);
  return { first: 0, stride: 1, chances: grid.wins.slice(0, length) };
}
