// An absorbing Markov chain: transient states that lead to each other, and leak. Nothing is ever subtracted, so even a
// loop that is left once in 10^20 rounds is solved to nearly every digit.

import { type Meter, OverBudget } from "../budget.ts";
import { BYTES } from "../costs.ts";
import { SparseRows } from "./sparse-rows.ts";

/** An iteration ends when no more than this is still going round. */
const LEFT_OVER = 1e-15;
/** No chance is let fall below this, so that a product of two is never 0, and 0 always means never. */
const TINY = 1e-150;
const TOO_SELDOM = 1e-135;
const FIRST_SWEEPS = 64;
const FEW_STATES = 48;

/** One object serves chain after chain, since a game can have millions of small ones. */
export class AbsorbingChain {
  /** To be filled in after `clear`. The rows have no diagonal: with `leak`, they sum to the chance of moving at all. */
  readonly rows: SparseRows = new SparseRows();
  leak: Float64Array = new Float64Array(0);
  /** The chance of not coming straight back. It is 0 for one state of each circle that is never left. */
  private pivot = new Float64Array(0);
  /** I - P as the product of two triangles. */
  private readonly lower = new SparseRows();
  private readonly upper = new SparseRows();
  private leaked = new Float64Array(0);
  private row = new Float64Array(0);
  private later = new Int32Array(0);
  private isFactored = false;
  private sweeps = 0;

  clear(states: number): void {
    this.rows.clear();
    this.isFactored = false;
    this.sweeps = 0;
    if (states <= this.leak.length) return;
    this.leak = new Float64Array(states);
    this.pivot = new Float64Array(states);
    this.leaked = new Float64Array(states);
    this.row = new Float64Array(states);
    this.later = new Int32Array(states);
  }

  /** Whether it absorbed what `visits` brought to it, as a state that play comes back to for ever. */
  isTrap(state: number): boolean {
    return this.isFactored && this.pivot[state] === 0;
  }

  /** Turns what each state's leak pays into each state's value. A trap is worth `endless`. */
  values(paid: Float64Array, endless: number, meter: Meter): void {
    if (!this.isFactored && this.settle(paid, true, meter)) return;
    const { lower, upper, pivot } = this;
    meter.spend(8 * (lower.rows + lower.entries + upper.entries));
    for (let state = 0; state < lower.rows; state++)
      paid[state] = pivot[state] === 0 ? endless : lower.dot(state, paid) / pivot[state];
    for (let state = lower.rows - 1; state >= 0; state--) paid[state] = upper.dot(state, paid);
  }

  /** Turns the arrivals from outside into each state's expected visits, or what a trap absorbs. */
  visits(arrivals: Float64Array, meter: Meter): void {
    if (!this.isFactored && this.settle(arrivals, false, meter)) return;
    const { lower, upper, pivot } = this;
    meter.spend(8 * (lower.rows + lower.entries + upper.entries));
    for (let state = 0; state < lower.rows; state++) upper.scatter(state, arrivals[state], arrivals);
    for (let state = lower.rows - 1; state >= 0; state--) {
      if (pivot[state] === 0) continue;
      arrivals[state] = arrivals[state] / pivot[state];
      lower.scatter(state, arrivals[state], arrivals);
    }
  }

  /**
   * Elimination is quick for a loop that is thin, however slow it is, and iteration for one that is soon left, however
   * wide. They take turns, with twice the work each time. It gives true if iteration got there first.
   */
  private settle(vector: Float64Array, isBackward: boolean, meter: Meter): boolean {
    const { rows: states, entries } = this.rows;
    if (states <= FEW_STATES) return !this.eliminate(Number.POSITIVE_INFINITY, meter);
    const given = vector.slice(0, states);
    for (let hasIterated = this.sweeps > 0; ; hasIterated = false) {
      if (!hasIterated) {
        this.sweeps = 2 * this.sweeps || FIRST_SWEEPS;
        if (this.eliminate((this.sweeps * (states + entries)) / 8, meter)) return false;
      }
      if (isBackward ? this.iterateValues(given, vector, meter) : this.iterateVisits(given, vector, meter))
        return true;
      vector.set(given);
    }
  }

  private eliminate(allowance: number, meter: Meter): boolean {
    const { rows, leak, lower, upper, pivot, leaked, row, later } = this;
    lower.clear();
    upper.clear();
    let work = 0;
    let paid = 0;
    for (let state = 0; state < rows.rows; state++) {
      let laterCount = 0;
      let earliest = state;
      let out = leak[state];
      // First the state's own row, and then the row of each earlier state that it leads to.
      for (let source = state, from = rows, share = 1; ; from = upper) {
        const { first, to, chance } = from;
        for (let at = first[source]; at < first[source + 1]; at++, work++) {
          const target = to[at];
          if (target > state && row[target] === 0) later[laterCount++] = target;
          if (target < earliest) earliest = target;
          if (target !== state) row[target] += share * chance[at];
        }
        for (source = from === rows ? earliest : source + 1; source < state && row[source] === 0; ) source++;
        if (source >= state) break;
        share = Math.max(TINY, row[source]);
        row[source] = 0;
        lower.add(source, share);
        out += share * leaked[source];
      }
      let moving = out;
      for (let at = 0; at < laterCount; at++) moving += row[later[at]];
      for (let at = 0; at < laterCount; at++) {
        const target = later[at];
        upper.add(target, Math.max(TINY, row[target] / moving));
        row[target] = 0;
      }
      if (moving > 0 && moving < TOO_SELDOM)
        throw new OverBudget("a loop is left so seldom that its odds cannot be worked out");
      lower.endRow();
      upper.endRow();
      pivot[state] = moving;
      leaked[state] = moving === 0 ? 1 : out === 0 ? 0 : Math.max(TINY, out / moving);
      work += 6 + (state - earliest) / 4;
      if (state % 64 < 63 && state < rows.rows - 1) continue;
      meter.spend(8 * (work - paid));
      paid = work;
      if (state >= 63) meter.borrow(BYTES.chainEntry * (lower.entries + upper.entries));
      if (work > allowance) return false;
    }
    this.isFactored = true;
    return true;
  }

  /** 1 over the chance of moving. A state that never moves keeps an iteration from ending. */
  private stays(): Float64Array {
    const { first, chance, rows } = this.rows;
    return this.leak.slice(0, rows).map((leak, state) => {
      let total = leak;
      for (let at = first[state]; at < first[state + 1]; at++) total += chance[at];
      return 1 / total;
    });
  }

  /** Beside the values goes the chance of still being in the loop, which bounds their error. */
  private iterateValues(paid: Float64Array, values: Float64Array, meter: Meter): boolean {
    const { first, to, chance, rows, entries } = this.rows;
    const stays = this.stays();
    const inside = new Float64Array(rows).fill(1);
    values.fill(0, 0, rows);
    for (let sweep = 0; sweep < this.sweeps; sweep++) {
      meter.spend(4 * (rows + entries));
      let most = 0;
      for (let state = rows - 1; state >= 0; state--) {
        let value = paid[state];
        let left = 0;
        for (let at = first[state]; at < first[state + 1]; at++) {
          value += chance[at] * values[to[at]];
          left += chance[at] * inside[to[at]];
        }
        values[state] = value * stays[state];
        inside[state] = left * stays[state];
        most = Math.max(most, inside[state]);
      }
      if (most <= LEFT_OVER) return true;
    }
    return false;
  }

  private iterateVisits(arrivals: Float64Array, visits: Float64Array, meter: Meter): boolean {
    const { rows } = this;
    const stays = this.stays();
    const waiting = arrivals.slice();
    const total = waiting.reduce((sum, chance) => sum + chance, 0);
    visits.fill(0, 0, rows.rows);
    for (let sweep = 0; sweep < this.sweeps; sweep++) {
      meter.spend(4 * (rows.rows + rows.entries));
      let moved = 0;
      for (let state = 0; state < rows.rows; state++) {
        const chance = waiting[state];
        if (chance === 0) continue;
        if (stays[state] === Number.POSITIVE_INFINITY) return false;
        moved += chance;
        waiting[state] = 0;
        visits[state] += chance * stays[state];
        rows.scatter(state, chance * stays[state], waiting);
      }
      if (moved <= LEFT_OVER * total) return true;
    }
    return false;
  }
}
