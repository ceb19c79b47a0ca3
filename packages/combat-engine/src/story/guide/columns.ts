// The facts of a decision's cases, laid out so that the best bound on any of them is quick to find.

/** A bound on the fact with this index. */
export interface Term {
  fact: number;
  isAtMost: boolean;
  value: number;
}

interface Column {
  readonly fact: number;
  /** The values that the fact has, rising, and by case which of them it has there. */
  readonly levels: readonly number[];
  readonly ranks: Uint16Array;
}

export class Columns {
  private readonly columns: Column[] = [];

  /** `rows` has each case's value of every fact. A fact that never differs tells nothing, and is left out. */
  constructor(rows: readonly Int32Array[]) {
    const [first = new Int32Array()] = rows;
    for (const [fact, some] of first.entries()) {
      if (rows.every((row) => row[fact] === some)) continue;
      const values = rows.map((row) => row[fact]);
      const levels = [...new Set(values)].sort((a, b) => a - b);
      const rankOf = new Map(levels.map((level, rank) => [level, rank]));
      this.columns.push({
        fact,
        levels,
        ranks: new Uint16Array(values.map((value) => rankOf.get(value) ?? 0)),
      });
    }
  }

  /** The term that keeps the most gain of these cases, and not all of them. Of equals, it is the one of the earliest fact. */
  bestTerm(cases: readonly number[], gains: readonly number[]): Term | undefined {
    let best: Term | undefined;
    let most = Number.NEGATIVE_INFINITY;
    for (const { fact, levels, ranks } of this.columns) {
      const sums = levels.map(() => 0);
      const isMet = levels.map(() => false);
      for (let at = 0; at < cases.length; at++) {
        const rank = ranks[cases[at]];
        sums[rank] = sums[rank] + gains[at];
        isMet[rank] = true;
      }
      const met = [...levels.keys()].filter((rank) => isMet[rank]);
      for (const isAtMost of [true, false]) {
        let gain = 0;
        for (const rank of (isAtMost ? met : met.reverse()).slice(0, -1)) {
          gain += sums[rank];
          if (gain <= most + 1e-15) continue;
          most = gain;
          best = { fact, isAtMost, value: levels[rank] };
        }
      }
    }
    return best;
  }
}
