// What the numbers are worth: a logistic regression of winning on their logarithms, with a bias for each state of the plan.
import type { Slots } from "../analyse/liveness.ts";
import type { Meter } from "../budget.ts";
import type { State } from "../game.ts";
import { log, logistic } from "./arithmetic.ts";
import type { Outline } from "./outline.ts";

/** The least slope of health. A good route has health to spare, which says nothing of what a worse one would cost. */
const OF_HEALTH = 1.5;
/** With fewer wins than this, getting as far as the plan leads counts as one. */
const FEW_WINS = 100;
const PASSES = 12;

const LOGS = Float64Array.from({ length: 256 }, (_, value) => log(1 + value));
const logOf = (value: number): number => LOGS[Math.max(0, value) | 0] ?? log(1 + value);

/** A game's numbers at one moment, where in its plan it was, and how it ended. */
export interface Sample {
  readonly where: unknown;
  readonly stop: number;
  /** In the order of the outline's `numbers`. */
  readonly values: readonly number[];
  readonly won: boolean;
  readonly survived: boolean;
}

export class Prices {
  /** The numbers that no gate asks for. The others are worth what the plan makes of them. */
  readonly slots: Slots;
  readonly slopes: Float64Array;
  private readonly means: Float64Array;
  private base = -1;

  constructor(outline: Outline, start: State, samples: readonly Sample[], meter: Meter) {
    const { numbers } = outline;
    this.slots = numbers.filter((slot) => !outline.isAsked(slot));
    this.slopes = Float64Array.from(outline.isHealth, (isHealth) => isHealth * OF_HEALTH);
    this.means = start.map((_, slot) =>
      numbers.includes(slot) && samples.length > 0
        ? samples.reduce((sum, { values }) => sum + logOf(values[numbers.indexOf(slot)]), 0) / samples.length
        : logOf(Math.min(30, outline.game.variables[slot].most / 2)),
    );
    if (samples.length > 0) this.fit(outline, samples, meter);
  }

  /** A multiple of the chance of winning with such numbers. */
  worthOf(state: State, slots: Slots): number {
    let sum = this.base;
    for (const slot of slots) sum += this.slopes[slot] * (logOf(state[slot]) - this.means[slot]);
    return logistic(sum) + 1e-9;
  }

  /** Newton's method, one weight at a time. Of numbers that go together, the one that changes more often gets the credit. */
  private fit(outline: Outline, samples: readonly Sample[], meter: Meter): void {
    const { slopes } = this;
    const hasWins = samples.filter(({ won }) => won).length >= FEW_WINS;
    const outcomes = samples.map(({ won, survived }) => Number(hasWins ? won : survived));
    const mean = (1 + outcomes.reduce((a, b) => a + b)) / (2 + samples.length);
    const groups = new Map<unknown, number[]>();
    for (const [at, { where }] of samples.entries())
      groups
        .set(where, groups.get(where) ?? [])
        .get(where)
        ?.push(at);
    const everyone = [...samples.keys()];
    const columns = outline.numbers.flatMap((slot, number) => {
      const column = new Float64Array(samples.length);
      for (const members of groups.values()) {
        if (!outline.live[samples[members[0]].stop].includes(slot)) continue;
        const middle =
          members.reduce((sum, at) => sum + logOf(samples[at].values[number]), 0) / members.length;
        for (const at of members) column[at] = logOf(samples[at].values[number]) - middle;
      }
      const writers = outline.writers[slot].length;
      return column.some((value) => Math.abs(value) > 1e-6)
        ? { slot, column, ridge: 0.02 + 4 / (1 + writers * writers), prior: slopes[slot], curve: 0 }
        : [];
    });
    this.base = log(mean / (1 - mean));
    const sums = Float64Array.from(samples, (_, at) =>
      columns.reduce((sum, { slot, column }) => sum + slopes[slot] * column[at], this.base),
    );
    const biases = [...groups.values()].map((members) => ({ members, value: 0 }));
    const step = (
      members: number[],
      column: Float64Array | undefined,
      pull: number,
      ridge: number,
    ): [number, number] => {
      let gradient = -ridge * pull;
      let curve = ridge;
      for (const at of members) {
        const chance = logistic(sums[at]);
        const x = column ? column[at] : 1;
        gradient += (outcomes[at] - chance) * x;
        curve += (chance * (1 - chance) + 0.01) * x * x;
      }
      for (const at of members) sums[at] += (gradient / curve) * (column ? column[at] : 1);
      return [gradient / curve, curve];
    };
    for (let pass = 0; pass < PASSES; pass++) {
      for (const bias of biases) bias.value += step(bias.members, undefined, bias.value, 0.5)[0];
      for (const each of columns) {
        const [change, curve] = step(everyone, each.column, slopes[each.slot] - each.prior, each.ridge);
        slopes[each.slot] += change;
        each.curve = curve;
      }
    }
    meter.spend(20 * PASSES * samples.length * (1 + columns.length));
    for (const { slot, curve } of columns) {
      // A slope counts only as far as it cannot be chance.
      const sure = Math.sign(slopes[slot]) * Math.max(0, Math.abs(slopes[slot]) - 2 / Math.sqrt(curve));
      slopes[slot] = outline.isHealth[slot] ? Math.max(OF_HEALTH, slopes[slot]) : sure;
    }
  }
}
