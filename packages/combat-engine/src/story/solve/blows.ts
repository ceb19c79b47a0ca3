// The chances of a duel, laid out for the inner loops of best play, and those loops.
import type { AttackChances } from "../../battle-odds/attack-chances.ts";
import type { Duel } from "../../battle-odds/duel.ts";

/** The inner loops keep a sum for each pending modifier in a variable of its own. */
export const MODIFIERS = 3;
/** Neighbouring cells that are summed together, so that each chance is loaded once for all of them. */
export const BLOCK = 4;

/** One side's chances, with those of the three modifiers side by side. */
export class Blows {
  readonly toOpponent: Float64Array;
  /** It is padded to a block, past its length. */
  readonly toHero: Float64Array;
  readonly toHeroLength: number;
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
    const onHero = (attack: AttackChances): number[] => (byHero ? attack.toAttacker : attack.toDefender);
    this.toOpponent = interleaved((attack) => (byHero ? attack.toDefender : attack.toAttacker));
    this.toHero = interleaved(onHero, BLOCK);
    this.toHeroLength = interleaved(onHero).length;
    this.jams = interleaved((attack) => [attack.jams]);
    this.misses = interleaved((attack) => attack.misses);
    const wounds = this.toOpponent;
    this.lethal = new Float64Array(wounds.length + MODIFIERS);
    this.lethal.set(
      interleaved((attack) => [byHero ? attack.kills : attack.backfires]),
      wounds.length,
    );
    for (let at = wounds.length - 1; at >= 0; at--)
      this.lethal[at] = this.lethal[at + MODIFIERS] + wounds[at];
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

/** The grid of a battle, and of the line that is being solved: the opponent's hit points, and the values after a win. */
export interface BlowLine {
  readonly cells: Float64Array;
  readonly rowSize: number;
  readonly won: Float64Array;
  left: number;
}

/** The sums of one cell: the hero's attack under each modifier, then the opponent's. */
export const SUMS: number = 2 * MODIFIERS;

/**
 * For a block of cells from `at`, writes one side's sums from `to`: what its blows lead to that end the opponent, who has
 * `left` hit points, that wound it, and that wound the hero. The block starts at `hp`.
 */
export function gather(
  sums: Float64Array,
  to: number,
  blows: Blows,
  line: BlowLine,
  at: number,
  hp: number,
): void {
  const { cells, won, left, rowSize } = line;
  const { lethal, toOpponent, toHero } = blows;
  const ending = Math.min(MODIFIERS * left, lethal.length - MODIFIERS);
  const kills0 = lethal[ending];
  const kills1 = lethal[ending + 1];
  const kills2 = lethal[ending + 2];
  let a0 = kills0 * won[hp];
  let a1 = kills1 * won[hp];
  let a2 = kills2 * won[hp];
  let b0 = kills0 * won[hp + 1];
  let b1 = kills1 * won[hp + 1];
  let b2 = kills2 * won[hp + 1];
  let c0 = kills0 * won[hp + 2];
  let c1 = kills1 * won[hp + 2];
  let c2 = kills2 * won[hp + 2];
  let d0 = kills0 * won[hp + 3];
  let d1 = kills1 * won[hp + 3];
  let d2 = kills2 * won[hp + 3];
  for (let pass = 0; pass < 2; pass++) {
    const chances = pass === 0 ? toOpponent : toHero;
    const stride = pass === 0 ? rowSize : 1;
    // The block's own cells are still 0 here. Each is added to the later ones once it is settled.
    const last = Math.min(
      pass === 0 ? chances.length : blows.toHeroLength,
      MODIFIERS * (pass === 0 ? left : hp + BLOCK - 1),
    );
    for (let k = MODIFIERS, index = at - stride; k < last; k += MODIFIERS, index -= stride) {
      const a = cells[index];
      const b = cells[index + 1];
      const c = cells[index + 2];
      const d = cells[index + 3];
      const first = chances[k];
      a0 += a * first;
      b0 += b * first;
      c0 += c * first;
      d0 += d * first;
      const second = chances[k + 1];
      a1 += a * second;
      b1 += b * second;
      c1 += c * second;
      d1 += d * second;
      const third = chances[k + 2];
      a2 += a * third;
      b2 += b * third;
      c2 += c * third;
      d2 += d * third;
    }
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
