// The chances of a duel, laid out for the inner loops of best play, and those loops.
import type { AttackChances } from "../../odds/attack-chances.ts";
import type { Duel } from "../../odds/duel.ts";

/** The inner loops keep a sum for each pending modifier in a variable of its own. */
export const MODIFIERS = 3;
/** Neighbouring cells that are summed together, so that each chance is loaded once for all of them. */
export const BLOCK = 4;

/** One side's chances, with those of the three modifiers side by side. */
export class Blows {
  readonly toDefender: Float64Array;
  readonly toAttacker: Float64Array;
  /** `lethal[3n + m]`: the chance that this attack ends an opponent who has n hit points left. */
  readonly lethal: Float64Array;
  readonly jams: Float64Array;
  readonly misses: Float64Array;

  constructor(attacks: AttackChances[], byHero: boolean) {
    const interleaved = (listOf: (attack: AttackChances) => number[], least = 1): Float64Array => {
      const lists = attacks.map(listOf);
      const length = MODIFIERS * Math.max(least, ...lists.map((list) => list.length));
      return Float64Array.from(
        { length },
        (_, at) => lists[at % MODIFIERS]?.[Math.floor(at / MODIFIERS)] ?? 0,
      );
    };
    this.toDefender = interleaved((attack) => attack.toDefender, BLOCK);
    this.toAttacker = interleaved((attack) => attack.toAttacker, BLOCK);
    this.jams = interleaved((attack) => [attack.jams]);
    this.misses = interleaved((attack) => attack.misses);
    const wounds = byHero ? this.toDefender : this.toAttacker;
    this.lethal = new Float64Array(wounds.length + MODIFIERS);
    this.lethal.set(
      interleaved((attack) => [byHero ? attack.kills : attack.backfires]),
      wounds.length,
    );
    for (let at = wounds.length - 1; at >= 0; at--)
      this.lethal[at] = (this.lethal[at + MODIFIERS] as number) + (wounds[at] as number);
  }
}

export interface Prepared {
  hero: Blows;
  opponent: Blows;
  /** For each mask, the rows of `Duel.visits` that start from the opponent's turn. */
  visits: Float64Array[];
}

const prepared = new WeakMap<Duel, Prepared>();

export function prepare(duel: Duel): Prepared {
  if (duel.hero.length !== MODIFIERS)
    throw new RangeError("best play in a story needs a table with two modifiers");
  if (!prepared.has(duel)) {
    const visits = Array.from({ length: duel.alwaysAttack + 1 }, (_, mask) =>
      Float64Array.from(duel.visits(mask).slice(MODIFIERS).flat()),
    );
    prepared.set(duel, {
      hero: new Blows(duel.hero, true),
      opponent: new Blows(duel.opponent, false),
      visits,
    });
  }
  return prepared.get(duel) as Prepared;
}

/** The sums of one cell: the hero's attack under each modifier, then the opponent's. */
export const SUMS: number = 2 * MODIFIERS;

/** For a block of cells from `at`, adds to the sums from `to` the values that the amounts below `end` lead to. */
export function gather(
  sums: Float64Array,
  to: number,
  chances: Float64Array,
  end: number,
  cells: Float64Array,
  at: number,
  stride: number,
): void {
  let a0 = sums[to] as number;
  let a1 = sums[to + 1] as number;
  let a2 = sums[to + 2] as number;
  let b0 = sums[to + SUMS] as number;
  let b1 = sums[to + SUMS + 1] as number;
  let b2 = sums[to + SUMS + 2] as number;
  let c0 = sums[to + 2 * SUMS] as number;
  let c1 = sums[to + 2 * SUMS + 1] as number;
  let c2 = sums[to + 2 * SUMS + 2] as number;
  let d0 = sums[to + 3 * SUMS] as number;
  let d1 = sums[to + 3 * SUMS + 1] as number;
  let d2 = sums[to + 3 * SUMS + 2] as number;
  const last = Math.min(chances.length, MODIFIERS * end);
  for (let k = MODIFIERS, index = at - stride; k < last; k += MODIFIERS, index -= stride) {
    const a = cells[index] as number;
    const b = cells[index + 1] as number;
    const c = cells[index + 2] as number;
    const d = cells[index + 3] as number;
    const first = chances[k] as number;
    a0 += a * first;
    b0 += b * first;
    c0 += c * first;
    d0 += d * first;
    const second = chances[k + 1] as number;
    a1 += a * second;
    b1 += b * second;
    c1 += c * second;
    d1 += d * second;
    const third = chances[k + 2] as number;
    a2 += a * third;
    b2 += b * third;
    c2 += c * third;
    d2 += d * third;
  }
  sums[to] = a0;
  sums[to + 1] = a1;
  sums[to + 2] = a2;
  sums[to + SUMS] = b0;
  sums[to + SUMS + 1] = b1;
  sums[to + SUMS + 2] = b2;
  sums[to + 2 * SUMS] = c0;
  sums[to + 2 * SUMS + 1] = c1;
  sums[to + 2 * SUMS + 2] = c2;
  sums[to + 3 * SUMS] = d0;
  sums[to + 3 * SUMS + 1] = d1;
  sums[to + 3 * SUMS + 2] = d2;
}
