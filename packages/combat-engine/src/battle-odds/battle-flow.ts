// Carries chances through one battle. Adventures and stories both use it.

import type { Meter } from "@pelikone/game-solver";
import type { AttackChances } from "./attack-chances.ts";
import { NEGLIGIBLE } from "./distribution.ts";
import type { Exchange, Matchup } from "./duel.ts";

/** Tables here have a row of `width` cells for each number of potions, and a cell for each hit point from 0. */
export interface BattleStart {
  readonly matchup: Matchup;
  readonly opponentHp: number;
  readonly width: number;
  readonly chances: Float64Array;
  /** Absent where the hero can only attack. */
  readonly tactics?: Tactics | undefined;
}

export interface Tactics {
  /** The mask of the modifiers under which the hero attacks, plus FLEES if the hero otherwise flees rather than drinks. */
  at(opponentHp: number, duel: number, potions: number, hp: number): number;
  healed(hp: number): number;
}

export const FLEES = 128;

/** The chance of each ending, by the hero's potions and hit points at that time. The rest die of wounds. */
export interface BattleEnds {
  readonly won: Float64Array;
  readonly fled: Float64Array;
  readonly killed: Float64Array;
  readonly backfired: Float64Array;
  /** The fewest hit points with which the hero had a turn. */
  readonly lowestHp: number;
}

/** Rows that are held at a time, besides those that one blow can reach. */
const WINDOW = 64;
const CELL_STEPS = 150;

/** Adds each amount's share of the two arrivals in `pair`, for amounts from 1 up to `end`, to the cells `stride` apart. */
function scatter(
  cells: Float64Array,
  at: number,
  stride: number,
  pairs: Float64Array,
  end: number,
  pair: Float64Array,
): void {
  const a = pair[0];
  const b = pair[1];
  const last = Math.min(pairs.length, 2 * end);
  for (let k = 2, index = at + stride; k < last; k += 2, index += stride)
    cells[index] = cells[index] + a * pairs[k] + b * pairs[k + 1];
}

function add(cells: Float64Array, at: number, chance: number): void {
  cells[at] = cells[at] + chance;
}

/**
 * The grid has a row for each of the opponent's hit points, from full downwards. For each duel, a row holds two tables:
 * the chances of arriving by a blow with the hero to move, and with the opponent to move.
 */
class Grid implements BattleEnds {
  readonly won: Float64Array;
  readonly fled: Float64Array;
  readonly killed: Float64Array;
  readonly backfired: Float64Array;
  lowestHp: number;
  readonly bytes: number;
  private readonly start: BattleStart;
  private readonly size: number;
  private readonly rowSize: number;
  private readonly cells: Float64Array;
  private readonly negligible: number;
  /** The arrivals in the cell that is being settled. */
  private readonly pair = new Float64Array(2);

  constructor(start: BattleStart, meter: Meter) {
    const { chances, matchup, opponentHp } = start;
    this.start = start;
    this.size = chances.length;
    this.rowSize = 2 * this.size * matchup.duels.length;
    const rows = Math.min(opponentHp, WINDOW + matchup.hardest);
    this.bytes = 8 * this.rowSize * rows;
    meter.hold(this.bytes);
    this.cells = new Float64Array(this.rowSize * rows);
    this.cells.set(chances);
    this.won = new Float64Array(this.size);
    this.fled = new Float64Array(this.size);
    this.killed = new Float64Array(this.size);
    this.backfired = new Float64Array(this.size);
    this.lowestHp = start.width;
    this.negligible = NEGLIGIBLE * chances.reduce((sum, chance) => sum + chance, 0);
  }

  sweep(meter: Meter): void {
    const { opponentHp, matchup, width } = this.start;
    for (let left = opponentHp, row = 0, idle = 0; left > 0 && idle <= matchup.hardest; left--, row++) {
      if (row === WINDOW) {
        this.cells.copyWithin(0, row * this.rowSize);
        this.cells.fill(0, this.cells.length - row * this.rowSize);
        row = 0;
      }
      let settled = 0;
      for (let duel = 0; duel < matchup.duels.length; duel++) {
        for (let potions = this.size / width - 1; potions >= 0; potions--)
          settled += this.settle(row * this.rowSize + 2 * duel * this.size, left, duel, potions);
      }
      idle = settled > 0 ? 0 : idle + 1;
      meter.spend(settled * CELL_STEPS + this.rowSize);
    }
  }

  /** Passes on the chances of one line of hit points, and gives the number of cells that mattered. */
  private settle(table: number, left: number, index: number, potions: number): number {
    const { cells, size, rowSize, negligible, pair, won } = this;
    const { matchup, width, tactics } = this.start;
    const duel = matchup.duels[index];
    let settled = 0;
    for (let hp = width - 1; hp > 0; hp--) {
      const cell = potions * width + hp;
      const at = table + cell;
      const a = cells[at];
      const b = cells[at + size];
      if (a + b <= negligible) continue;
      settled++;
      if (hp < this.lowestHp) this.lowestHp = hp;
      pair[0] = a;
      pair[1] = b;
      const pick = tactics ? tactics.at(left, index, potions, hp) : duel.alwaysAttack;
      const mask = pick & ~FLEES;
      const exchange = duel.exchange(mask);
      const { hero, opponent, wins, declines } = exchange;
      if (mask !== 0) {
        scatter(cells, at + size, rowSize, hero.toDefender, left, pair);
        scatter(cells, at + size, -1, hero.toAttacker, hp, pair);
      }
      if (mask !== 0 || b > 0) {
        scatter(cells, at, -1, opponent.toDefender, hp, pair);
        scatter(cells, at, rowSize, opponent.toAttacker, left, pair);
      }
      const lethal = Math.min(2 * left, wins.length - 2);
      won[cell] = won[cell] + a * wins[lethal] + b * wins[lethal + 1];
      if (matchup.isDeadly) this.addMishaps(exchange, at, cell);
      if (!tactics || mask === duel.alwaysAttack) continue;
      const declined = a * declines[0] + b * declines[1];
      if (pick & FLEES) this.flee(duel.opponent[0], cell, hp, left, declined);
      else add(cells, at + size - width - hp + tactics.healed(hp), declined);
    }
    return settled;
  }

  /** The hero's deaths outright, and jams. */
  private addMishaps({ hero, opponent }: Exchange, at: number, cell: number): void {
    const { cells, size, pair } = this;
    const { heroJam, opponentJam } = this.start.matchup;
    const a = pair[0];
    const b = pair[1];
    add(this.killed, cell, a * opponent.kills[0] + b * opponent.kills[1]);
    add(this.backfired, cell, a * hero.backfires[0] + b * hero.backfires[1]);
    const heroJams = a * hero.jams[0] + b * hero.jams[1];
    const opponentJams = a * opponent.jams[0] + b * opponent.jams[1];
    if (heroJams > 0) add(cells, at + size + 2 * size * heroJam, heroJams);
    if (opponentJams > 0) add(cells, at + 2 * size * opponentJam, opponentJams);
  }

  /** The opponent attacks once more. */
  private flee(attack: AttackChances, cell: number, hp: number, left: number, chance: number): void {
    const { toDefender, toAttacker } = attack;
    for (let damage = 1; damage < Math.min(hp, toDefender.length); damage++)
      add(this.fled, cell - damage, chance * toDefender[damage]);
    for (let damage = 1; damage < toAttacker.length; damage++)
      add(damage < left ? this.fled : this.won, cell, chance * toAttacker[damage]);
    add(this.fled, cell, chance * attack.misses.reduce((sum, miss) => sum + miss, attack.jams));
    add(this.won, cell, chance * attack.backfires);
    add(this.killed, cell, chance * attack.kills);
  }
}

export function battleFlow(start: BattleStart, meter: Meter): BattleEnds {
  const grid = new Grid(start, meter);
  grid.sweep(meter);
  meter.release(grid.bytes);
  const { won, fled, killed, backfired, lowestHp } = grid;
  return { won, fled, killed, backfired, lowestHp };
}
