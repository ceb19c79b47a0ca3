// What a learner sees of a state: each number that matters there, as a distance from its mean and as one of a few bands.
import type { State } from "../game.ts";
import type { Outline } from "./outline.ts";

/** Small values differ most in what they call for, so they have a band each. */
const BAND_STARTS = [1, 2, 3, 4, 5, 6, 7, 9, 11, 13, 16, 19, 23, 28, 36, 48];
const BANDS = Uint8Array.from(
  { length: 64 },
  (_, value) => BAND_STARTS.filter((start) => start <= value).length,
);
/** The weights of one number: a slope, and one for each band. */
export const WIDTH: number = 2 + BAND_STARTS.length;
const MOST_NUMBERS = 14;
const STATES_OF_A_PLACE = 8;

interface Feature {
  readonly slot: number;
  readonly mean: number;
  readonly scale: number;
}

export class Features {
  readonly count: number;
  private readonly all: Feature[];
  private readonly outline: Outline;

  /** `seen` are states by place. Of the numbers that vary in them, the vital ones come first, and then those that are live most. */
  constructor(outline: Outline, seen: readonly (State[] | undefined)[]) {
    const { game, ranges, isNumber, isVital } = outline;
    const choices = [...game.places.keys()].filter(
      (place) => seen[place] && game.places[place].rule.kind === "choice",
    );
    const slots = [...game.variables.keys()].filter((slot) => isNumber[slot]);
    const found = slots.flatMap((slot) => {
      const values = choices.flatMap((place) =>
        ranges.liveness.live[place].includes(slot)
          ? (seen[place] as State[]).slice(0, STATES_OF_A_PLACE).map((state) => state[slot])
          : [],
      );
      const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
      const variance =
        values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0) / values.length;
      const rank = values.length + 1e9 * isVital[slot];
      return variance > 0 ? { slot, mean, scale: 1 / Math.max(2, Math.sqrt(variance)), rank } : [];
    });
    this.outline = outline;
    this.all = found.sort((a, b) => b.rank - a.rank).slice(0, MOST_NUMBERS);
    this.count = this.all.length;
  }

  /** Which of the numbers are live at a place. */
  at(place: number): Int32Array {
    const live = this.outline.ranges.liveness.live[place];
    return Int32Array.from(this.all.flatMap(({ slot }, number) => (live.includes(slot) ? number : [])));
  }

  /** A band is given as the offset of its weight, in a block that has a bias and then WIDTH for each number. */
  read(numbers: Int32Array, state: State, distances: Float64Array, bands: Int32Array): void {
    for (let each = 0; each < numbers.length; each++) {
      const feature = this.all[numbers[each]];
      const value = state[feature.slot];
      const distance = (value - feature.mean) * feature.scale;
      distances[each] = Math.max(-3, Math.min(3, distance));
      bands[each] = numbers[each] * WIDTH + 2 + BANDS[value < 0 ? 0 : value > 63 ? 63 : value | 0];
    }
  }
}
