// An absorbing Markov chain: transient states that lead to each other, and leak. Nothing is ever subtracted, so even a
// loop that is left once in 10^20 rounds is solved to nearly every digit.

import { type Components, componentsOf } from "../analyse/components.ts";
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
  private sweeps = FIRST_SWEEPS;
  private parts: Components | undefined;

  clear(states: number): void {
    this.rows.clear();
    this.isFactored = false;
    this.sweeps = FIRST_SWEEPS;
    this.parts = undefined;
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
    const { rows: states, entries, first, to } = this.rows;
    if (states <= FEW_STATES) return !this.eliminate(Number.POSITIVE_INFINITY, meter);
    const given = vector.slice(0, states);
    if (!this.parts) meter.spend(10 * (states + entries));
    this.parts ??= componentsOf({ first: first.subarray(0, states + 1), to });
    for (; !this.iterate(given, vector, isBackward, meter); this.sweeps *= 2) {
      vector.set(given);
      if (this.eliminate((this.sweeps * (states + entries)) / 8, meter)) return false;
    }
    return true;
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

  /** Once choices are fixed, few of a loop's states still lead to each other, so it goes by its strongly connected parts. */
  private iterate(given: Float64Array, vector: Float64Array, isBackward: boolean, meter: Meter): boolean {
    const { first, chance, rows, entries } = this.rows;
    const { order, ends } = this.parts as Components;
    const { pivot: moving, row: going } = this;
    for (let state = 0; state < rows; state++) {
      moving[state] = this.leak[state];
      for (let at = first[state]; at < first[state + 1]; at++) moving[state] += chance[at];
      if (moving[state] === 0) return false;
    }
    vector.fill(0, 0, rows);
    if (!isBackward) going.set(given);
    let left = this.sweeps * (rows + entries);
    for (let part = 0; part < ends.length && left > 0; part++) {
      const at = isBackward ? part : ends.length - 1 - part;
      const [from, end] = [at > 0 ? ends[at - 1] : 0, ends[at]];
      left -= isBackward
        ? this.pullPart(order, from, end, given, vector, left)
        : this.pushPart(order, from, end, vector, left);
    }
    going.fill(0, 0, rows);
    meter.spend(5 * (this.sweeps * (rows + entries) - left));
    return left > 0;
  }

  /** Beside the values goes the chance of still being in the part, which bounds their error. It gives the work that it took. */
  private pullPart(
    order: Int32Array,
    from: number,
    end: number,
    paid: Float64Array,
    values: Float64Array,
    allowance: number,
  ): number {
    const { first, to, chance } = this.rows;
    const { pivot: moving, row: inside } = this;
    let work = 0;
    for (let at = from; at < end; at++) inside[order[at]] = 1;
    for (let most = 1; most > LEFT_OVER && work < allowance; ) {
      most = 0;
      for (let member = end - 1; member >= from; member--) {
        const state = order[member];
        let value = paid[state];
        let left = 0;
        for (let at = first[state]; at < first[state + 1]; at++, work++) {
          value += chance[at] * values[to[at]];
          left += chance[at] * inside[to[at]];
        }
        values[state] = value / moving[state];
        inside[state] = left / moving[state];
        most = Math.max(most, inside[state]);
      }
    }
    for (let at = from; at < end; at++) inside[order[at]] = 0;
    return work + 1;
  }

  private pushPart(
    order: Int32Array,
    from: number,
    end: number,
    visits: Float64Array,
    allowance: number,
  ): number {
    const { rows, pivot: moving, row: waiting } = this;
    let work = 0;
    let total = 0;
    for (let at = from; at < end; at++) total += waiting[order[at]];
    for (let moved = total; moved > LEFT_OVER * total && work < allowance; ) {
      moved = 0;
      for (let member = from; member < end; member++) {
        const state = order[member];
        const visited = waiting[state] / moving[state];
        moved += end > from + 1 ? waiting[state] : 0;
        waiting[state] = 0;
        visits[state] += visited;
        rows.scatter(state, visited, waiting);
        work += 1 + rows.first[state + 1] - rows.first[state];
      }
    }
    return work;
  }
}
