// Solves one battle of a story backwards: the chance of winning the story from each of its positions, with best play or a policy.

import { type Meter, TIE } from "@pelikone/game-solver";
import { restedHp } from "../../choices.ts";
import type { AttackChances } from "../../odds/attack-chances.ts";
import { FLEES, type Tactics } from "../../odds/battle-flow.ts";
import type { Matchup } from "../../odds/duel.ts";
import { BLOCK, gather, type Line, MODIFIERS, type Prepared, prepare, SUMS } from "./blows.ts";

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

/** Memory that one battle after another is solved in, since fresh memory is slow to get. */
export class Scratch {
  private bytes = new Uint8Array(0);

  zeroed(length: number): ArrayBuffer {
    if (this.bytes.length < length) this.bytes = new Uint8Array(length);
    else this.bytes.fill(0, 0, length);
    return this.bytes.buffer;
  }
}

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
  private readonly lines: Line[] = [];
  /** The hit points after a potion. */
  private readonly healing: number[] = [];
  private readonly escapes: Float64Array[];
  /** Of the line that was solved last, by hit points: the sums, and what drinking and fleeing are worth. */
  private readonly sums: Float64Array;
  private readonly others: Float64Array;

  /** With `scratch`, the battle is good only until that is used again. */
  constructor(task: BattleTask, meter: Meter, scratch?: Scratch) {
    const { matchup, opponentHp, width, won, fled } = task;
    this.task = task;
    this.potionRows = won.length / width;
    this.line = BLOCK * (1 + Math.ceil((width - 1) / BLOCK));
    this.rowSize = 2 * this.line * this.potionRows * matchup.duels.length;
    this.bytes = 9 * this.rowSize * opponentHp;
    meter.hold(this.bytes);
    meter.spend((CELL_STEPS * this.rowSize * opponentHp) / 2);
    const size = this.rowSize * opponentHp;
    const bytes = 9 * size + 8 * (SUMS * this.line + 2 * width + this.line * this.potionRows);
    const buffer = scratch?.zeroed(bytes) ?? new ArrayBuffer(bytes);
    this.cells = new Float64Array(buffer, 0, size);
    this.sums = new Float64Array(buffer, 8 * size, SUMS * this.line);
    this.others = new Float64Array(buffer, 8 * (size + SUMS * this.line), 2 * width);
    this.picks = new Uint8Array(buffer, bytes - size, size);
    this.sides = matchup.duels.map(prepare);
    for (let hp = 0; hp < width; hp++) this.healing.push(restedHp(hp, width - 1, task.potionHeal));
    for (let potions = 0; potions < this.potionRows; potions++) {
      const padded = new Float64Array(
        buffer,
        8 * (size + (SUMS + potions) * this.line + 2 * width),
        this.line,
      );
      padded.set(won.subarray(potions * width, (potions + 1) * width));
      this.lines.push({ cells: this.cells, rowSize: this.rowSize, won: padded, left: 0 });
    }
    this.escapes = fled
      ? matchup.duels.map(({ opponent }) => escapesOf(opponent[0] as AttackChances, fled, width))
      : [];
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
    return this.picks[this.lineAt(left, duel, potions) + hp] as number;
  }

  healed(hp: number): number {
    return this.healing[hp] as number;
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
    return { attack: this.sums[SUMS * hp + modifier] as number, drink, flee };
  }

  /** Add hit points to this for the hero's turn, and `line` more for the opponent's. */
  private lineAt(left: number, duel: number, potions: number): number {
    return (left - 1) * this.rowSize + 2 * this.line * (duel * this.potionRows + potions) + BLOCK - 1;
  }

  private solveLine(left: number, duel: number, potions: number): void {
    const { sums, line } = this;
    const { matchup, width } = this.task;
    const sides = this.sides[duel] as Prepared;
    const at = this.lineAt(left, duel, potions);
    const now = this.lines[potions] as Line;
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
    { won, left }: Line,
    duel: number,
    potions: number,
    at: number,
  ): void {
    const { cells, others, line, healing } = this;
    const { width, fled } = this.task;
    const escapes = this.escapes[duel];
    const suicides = opponent.lethal[
      Math.min(MODIFIERS * left, opponent.lethal.length - MODIFIERS)
    ] as number;
    for (let hp = 1, cell = potions * width + 1; hp < width; hp++, cell++) {
      others[2 * hp] =
        potions > 0 && hp < width - 1 ? (cells[at - line + (healing[hp] as number)] as number) : -1;
      others[2 * hp + 1] =
        fled && escapes
          ? (escapes[cell] as number) + suicides * ((won[hp] as number) - (fled[cell] as number))
          : -1;
    }
  }

  private addJams({ hero, opponent }: Prepared, at: number, from: number, to: number): void {
    const { sums, cells, line } = this;
    const { heroJam, opponentJam } = this.task.matchup;
    const duelSize = 2 * line * this.potionRows;
    for (let sum = 0; sum < SUMS; sum++) {
      const chance = (sum < MODIFIERS ? hero : opponent).jams[sum % MODIFIERS] as number;
      const jammed = sum < MODIFIERS ? at + line + duelSize * heroJam : at + duelSize * opponentJam;
      for (let hp = from; chance > 0 && hp < to; hp++)
        sums[SUMS * hp + sum] = (sums[SUMS * hp + sum] as number) + chance * (cells[jammed + hp] as number);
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
      let own0 = sums[SUMS * hp] as number;
      let own1 = sums[SUMS * hp + 1] as number;
      let own2 = sums[SUMS * hp + 2] as number;
      let foe0 = sums[SUMS * hp + 3] as number;
      let foe1 = sums[SUMS * hp + 4] as number;
      let foe2 = sums[SUMS * hp + 5] as number;
      for (let lower = hp - 1, k = MODIFIERS; lower >= from; lower--, k += MODIFIERS) {
        const selfHit = cells[at + line + lower] as number;
        const hit = cells[at + lower] as number;
        own0 += selfHit * (toAttacker[k] as number);
        own1 += selfHit * (toAttacker[k + 1] as number);
        own2 += selfHit * (toAttacker[k + 2] as number);
        foe0 += hit * (toDefender[k] as number);
        foe1 += hit * (toDefender[k + 1] as number);
        foe2 += hit * (toDefender[k + 2] as number);
      }
      const drink = others[2 * hp] as number;
      const flee = others[2 * hp + 1] as number;
      const flees = flee > drink + TIE;
      const other = flees ? flee : drink;
      // Starting from the choice of the cell below, each round keeps the attacks that the other option does not beat.
      let mask = hp > 1 && other >= 0 ? (this.picks[at + hp - 1] as number) & ~FLEES : visits.length - 1;
      if (drinks) mask = drinks(potions, hp) ? 0 : visits.length - 1;
      for (let round = 0; ; round++) {
        const v = visits[mask] as Float64Array;
        const a = mask & 1 ? own0 : other;
        const b = mask & 2 ? own1 : other;
        const c = mask & 4 ? own2 : other;
        const turn0 =
          a * (v[0] as number) +
          b * (v[1] as number) +
          c * (v[2] as number) +
          foe0 * (v[3] as number) +
          foe1 * (v[4] as number) +
          foe2 * (v[5] as number);
        const turn1 =
          a * (v[6] as number) +
          b * (v[7] as number) +
          c * (v[8] as number) +
          foe0 * (v[9] as number) +
          foe1 * (v[10] as number) +
          foe2 * (v[11] as number);
        const turn2 =
          a * (v[12] as number) +
          b * (v[13] as number) +
          c * (v[14] as number) +
          foe0 * (v[15] as number) +
          foe1 * (v[16] as number) +
          foe2 * (v[17] as number);
        const attack0 =
          own0 +
          turn0 * (misses[0] as number) +
          turn1 * (misses[3] as number) +
          turn2 * (misses[6] as number);
        const attack1 =
          own1 +
          turn0 * (misses[1] as number) +
          turn1 * (misses[4] as number) +
          turn2 * (misses[7] as number);
        const attack2 =
          own2 +
          turn0 * (misses[2] as number) +
          turn1 * (misses[5] as number) +
          turn2 * (misses[8] as number);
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
    let sum = unhurt * (fled[cell] as number);
    for (let damage = 1; damage < end; damage++)
      sum += (toDefender[damage] as number) * (fled[cell - damage] as number);
    escapes[cell] = sum;
  }
  return escapes;
}
