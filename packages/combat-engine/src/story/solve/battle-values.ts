// Solves one battle of a story backwards: the chance of winning the story from each of its positions, with best play or a policy.

import { type Meter, TIE } from "@pelikone/game-solver";
import type { AttackChances } from "../../battle-odds/attack-chances.ts";
import { FLEES, type Tactics } from "../../battle-odds/battle-flow.ts";
import type { Matchup } from "../../battle-odds/duel.ts";
import { restedHp } from "../../rules/hero.ts";
import { BLOCK, type BlowLine, gather, MODIFIERS, type Prepared, prepare, SUMS } from "./blows.ts";

export interface BattleTask {
  readonly matchup: Matchup;
  readonly opponentHp: number;
  readonly width: number;
  readonly potionHeal: number;
  /** The values after a win and after a flight, by potions and hit points. */
  readonly won: Float64Array;
  readonly fled: Float64Array | undefined;
  /** When a policy drinks rather than attacks. Best play has none. */
  readonly drinks?: ((potions: number, hp: number) => boolean) | undefined;
}

const CELL_STEPS = 100;

/**
 * The grid has a row for each of the opponent's hit points, from 1 upwards. A row has two lines for each duel and number
 * of potions: the values with the hero to move and with the opponent to move, by hit points, with no modifier pending.
 * A line starts with a block of zeros, which a blow that kills the hero reads.
 */
export class BattleValues implements Tactics {
  readonly bytes: number;
  private readonly task: BattleTask;
  private readonly potionRows: number;
  private readonly line: number;
  private readonly rowSize: number;
  private readonly cells: Float64Array;
  private readonly picks: Uint8Array;
  private readonly sides: Prepared[];
  /** By potions. */
  private readonly lines: BlowLine[] = [];
  /** The hit points after a potion. */
  private readonly healing: number[] = [];
  private readonly escapes: Float64Array[];
  /** Of the line that was solved last, by hit points: the sums, and what drinking and fleeing are worth. */
  private readonly sums: Float64Array;
  private readonly others: Float64Array;

  constructor(task: BattleTask, meter: Meter) {
    const { matchup, opponentHp, width, won, fled } = task;
    this.task = task;
    this.potionRows = won.length / width;
    this.line = BLOCK * (1 + Math.ceil((width - 1) / BLOCK));
    this.rowSize = 2 * this.line * this.potionRows * matchup.duels.length;
    this.bytes = 9 * this.rowSize * opponentHp;
    meter.hold(this.bytes);
    meter.spend((CELL_STEPS * this.rowSize * opponentHp) / 2);
    const size = this.rowSize * opponentHp;
    this.cells = new Float64Array(size);
    this.sums = new Float64Array(SUMS * this.line);
    this.others = new Float64Array(2 * width);
    this.picks = new Uint8Array(size);
    this.sides = matchup.duels.map(prepare);
    for (let hp = 0; hp < width; hp++) this.healing.push(restedHp(hp, width - 1, task.potionHeal));
    for (let potions = 0; potions < this.potionRows; potions++) {
      const padded = new Float64Array(this.line);
      padded.set(won.subarray(potions * width, (potions + 1) * width));
      this.lines.push({ cells: this.cells, rowSize: this.rowSize, won: padded, left: 0 });
    }
    this.escapes = fled ? matchup.duels.map(({ opponent }) => escapesOf(opponent[0], fled, width)) : [];
    for (let left = 1; left <= opponentHp; left++) {
      for (let duel = matchup.duels.length - 1; duel >= 0; duel--)
        for (let potions = 0; potions < this.potionRows; potions++) this.solveLine(left, duel, potions);
    }
    meter.release(this.bytes);
  }

  /** Writes the values at the start of the battle into a table. */
  copyStart(table: Float64Array): void {
    const { opponentHp, width } = this.task;
    for (let potions = 0; potions < this.potionRows; potions++) {
      const at = this.lineAt(opponentHp, 0, potions);
      table.set(this.cells.subarray(at, at + width), potions * width);
    }
  }

  at(left: number, duel: number, potions: number, hp: number): number {
    return this.picks[this.lineAt(left, duel, potions) + hp];
  }

  healed(hp: number): number {
    return this.healing[hp];
  }

  /** What each of the hero's options is worth; -1 for one that is not open. */
  options(
    left: number,
    duel: number,
    potions: number,
    hp: number,
    modifier: number,
  ): Record<"attack" | "drink" | "flee", number> {
    const at = this.lineAt(left, duel, potions);
    this.cells.fill(0, at, at + this.line + this.task.width);
    this.solveLine(left, duel, potions);
    const [drink = -1, flee = -1] = this.others.subarray(2 * hp);
    return { attack: this.sums[SUMS * hp + modifier], drink, flee };
  }

  /** Add hit points to this for the hero's turn, and `line` more for the opponent's. */
  private lineAt(left: number, duel: number, potions: number): number {
    return (left - 1) * this.rowSize + 2 * this.line * (duel * this.potionRows + potions) + BLOCK - 1;
  }

  private solveLine(left: number, duel: number, potions: number): void {
    const { sums, line } = this;
    const { matchup, width } = this.task;
    const sides = this.sides[duel];
    const at = this.lineAt(left, duel, potions);
    const now = this.lines[potions];
    now.left = left;
    this.valueOthers(sides, now, duel, potions, at);
    for (let hp = 1; hp < width; hp += BLOCK) {
      const end = Math.min(width, hp + BLOCK);
      gather(sums, SUMS * hp, sides.hero, now, at + line + hp, hp);
      gather(sums, SUMS * hp + MODIFIERS, sides.opponent, now, at + hp, hp);
      if (matchup.duels.length > 1) this.addJams(sides, at, hp, end);
      this.settle(sides, at, potions, hp, end);
    }
  }

  /** Values drinking and fleeing. */
  private valueOthers(
    { opponent }: Prepared,
    { won, left }: BlowLine,
    duel: number,
    potions: number,
    at: number,
  ): void {
    const { cells, others, line, healing } = this;
    const { width, fled } = this.task;
    const escapes = this.escapes[duel];
    const suicides = opponent.lethal[Math.min(MODIFIERS * left, opponent.lethal.length - MODIFIERS)];
    for (let hp = 1, cell = potions * width + 1; hp < width; hp++, cell++) {
      others[2 * hp] = potions > 0 && hp < width - 1 ? cells[at - line + healing[hp]] : -1;
      others[2 * hp + 1] = fled && escapes ? escapes[cell] + suicides * (won[hp] - fled[cell]) : -1;
    }
  }

  private addJams({ hero, opponent }: Prepared, at: number, from: number, to: number): void {
    const { sums, cells, line } = this;
    const { heroJam, opponentJam } = this.task.matchup;
    const duelSize = 2 * line * this.potionRows;
    for (let sum = 0; sum < SUMS; sum++) {
      const chance = (sum < MODIFIERS ? hero : opponent).jams[sum % MODIFIERS];
      const jammed = sum < MODIFIERS ? at + line + duelSize * heroJam : at + duelSize * opponentJam;
      for (let hp = from; chance > 0 && hp < to; hp++)
        sums[SUMS * hp + sum] = sums[SUMS * hp + sum] + chance * cells[jammed + hp];
    }
  }

  /** Solves the cycle of misses in each cell of a block, and leaves in its first three sums what attacking is worth. */
  private settle(
    { hero, opponent, visits }: Prepared,
    at: number,
    potions: number,
    from: number,
    to: number,
  ): void {
    const { cells, sums, others, line } = this;
    const { drinks } = this.task;
    const { misses, toHero: toAttacker } = hero;
    const { toHero: toDefender } = opponent;
    for (let hp = from; hp < to; hp++) {
      let own0 = sums[SUMS * hp];
      let own1 = sums[SUMS * hp + 1];
      let own2 = sums[SUMS * hp + 2];
      let foe0 = sums[SUMS * hp + 3];
      let foe1 = sums[SUMS * hp + 4];
      let foe2 = sums[SUMS * hp + 5];
      for (let lower = hp - 1, k = MODIFIERS; lower >= from; lower--, k += MODIFIERS) {
        const selfHit = cells[at + line + lower];
        const hit = cells[at + lower];
        own0 += selfHit * toAttacker[k];
        own1 += selfHit * toAttacker[k + 1];
        own2 += selfHit * toAttacker[k + 2];
        foe0 += hit * toDefender[k];
        foe1 += hit * toDefender[k + 1];
        foe2 += hit * toDefender[k + 2];
      }
      const drink = others[2 * hp];
      const flee = others[2 * hp + 1];
      const flees = flee > drink + TIE;
      const other = flees ? flee : drink;
      // Starting from the choice of the cell below, each round keeps the attacks that the other option does not beat.
      let mask = hp > 1 && other >= 0 ? this.picks[at + hp - 1] & ~FLEES : visits.length - 1;
      if (drinks) mask = drinks(potions, hp) ? 0 : visits.length - 1;
      for (let round = 0; ; round++) {
        const v = visits[mask];
        const a = mask & 1 ? own0 : other;
        const b = mask & 2 ? own1 : other;
        const c = mask & 4 ? own2 : other;
        const turn0 = a * v[0] + b * v[1] + c * v[2] + foe0 * v[3] + foe1 * v[4] + foe2 * v[5];
        const turn1 = a * v[6] + b * v[7] + c * v[8] + foe0 * v[9] + foe1 * v[10] + foe2 * v[11];
        const turn2 = a * v[12] + b * v[13] + c * v[14] + foe0 * v[15] + foe1 * v[16] + foe2 * v[17];
        const attack0 = own0 + turn0 * misses[0] + turn1 * misses[3] + turn2 * misses[6];
        const attack1 = own1 + turn0 * misses[1] + turn1 * misses[4] + turn2 * misses[7];
        const attack2 = own2 + turn0 * misses[2] + turn1 * misses[5] + turn2 * misses[8];
        const better =
          (attack0 + TIE >= other ? 1 : 0) +
          (attack1 + TIE >= other ? 2 : 0) +
          (attack2 + TIE >= other ? 4 : 0);
        if (better !== mask && !drinks && round <= MODIFIERS) {
          mask = better;
          continue;
        }
        cells[at + hp] = mask & 1 ? attack0 : other;
        cells[at + line + hp] = turn0;
        sums[SUMS * hp] = attack0;
        sums[SUMS * hp + 1] = attack1;
        sums[SUMS * hp + 2] = attack2;
        break;
      }
      this.picks[at + hp] = flees ? mask | FLEES : mask;
    }
  }
}

/** The value of a flight, in which the opponent attacks once more, but for the chance that it kills itself. */
function escapesOf({ toDefender, kills }: AttackChances, fled: Float64Array, width: number): Float64Array {
  const unhurt = 1 - kills - toDefender.reduce((sum, chance) => sum + chance);
  const escapes = new Float64Array(fled.length);
  for (let cell = 0; cell < fled.length; cell++) {
    const end = Math.min(cell % width, toDefender.length);
    let sum = unhurt * fled[cell];
    for (let damage = 1; damage < end; damage++) sum += toDefender[damage] * fled[cell - damage];
    escapes[cell] = sum;
  }
  return escapes;
}
