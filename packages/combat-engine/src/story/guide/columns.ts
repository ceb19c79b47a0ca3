// The facts of a decision's cases, laid out so that the best bound on any of them is quick to find.

/** A bound on the fact with this index. */
export interface Term {
  fact: number;
  isAtMost: boolean;
  value: number;
}

export const holds = ({ isAtMost, value }: Term, given: number): boolean =>
  isAtMost ? given <= value : given >= value;

/** A case's value of every fact. */
type Row = readonly number[];

interface Column {
  /** The values that the fact has, rising, and by case which of them it has there. */
  readonly levels: readonly number[];
  readonly ranks: Uint16Array;
}

export class Columns {
  private readonly rows: readonly Row[];
  /** By fact. They are made when first needed, since most decisions need no term. */
  private columns: Map<number, Column> | undefined;

  constructor(rows: readonly Row[]) {
    this.rows = rows;
  }

  /** The term that keeps the most gain of these cases, and not all of them. Of equals, it is the one of the earliest fact. `gains` are by case. */
  bestTerm(cases: readonly number[], gains: Float64Array): Term | undefined {
    let best: Term | undefined;
    let most = Number.NEGATIVE_INFINITY;
    this.columns ??= columnsOf(this.rows);
    for (const [fact, { levels, ranks }] of this.columns) {
      const sums = new Float64Array(levels.length);
      const isMet = new Uint8Array(levels.length);
      for (let each = 0; each < cases.length; each++) {
        const at = cases[each];
        sums[ranks[at]] += gains[at];
        isMet[ranks[at]] = 1;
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

  /** Those of the cases for which a term holds. */
  within(cases: readonly number[], term: Term): number[] {
    return cases.filter((at) => holds(term, this.rows[at][term.fact]));
  }
}

/** A fact that never differs tells nothing, and is left out. */
function columnsOf(rows: readonly Row[]): Map<number, Column> {
  const [first = []] = rows;
  const seen = first.map((value) => new Set([value]));
  for (const row of rows)
    for (let fact = 0; fact < first.length; fact++) if (row[fact] !== first[fact]) seen[fact].add(row[fact]);
  const columns = new Map<number, Column>();
  for (const [fact, values] of seen.entries()) {
    if (values.size === 1) continue;
    const levels = [...values].sort((a, b) => a - b);
    const rankOf = new Map(levels.map((level, rank) => [level, rank]));
    columns.set(fact, { levels, ranks: new Uint16Array(rows.map((row) => rankOf.get(row[fact]) ?? 0)) });
  }
  return columns;
}
