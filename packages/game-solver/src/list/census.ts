// What a forward pass counts: the expected visits to each place, and the chance of never ending.
import type { DecisionProcess } from "../game.ts";
import type { PathCounts } from "./push.ts";
import type { Region } from "./region.ts";

export class Census {
  /** By place: the expected visits, and the sum over them of each observed variable. */
  readonly visits: Float64Array;
  readonly sums: Float64Array[];
  /** The places that a game which never ends goes on visiting. */
  readonly forever = new Set<number>();
  endless = 0;
  private readonly capped: Float64Array | undefined;

  constructor({ places, observed, capped }: DecisionProcess) {
    this.visits = new Float64Array(places.length);
    this.sums = observed.map(() => new Float64Array(places.length));
    this.capped = this.sums[observed.indexOf(capped)];
  }

  /** What the ends that were reached are worth. */
  valueIn({ places }: DecisionProcess): number {
    let sum = 0;
    for (let place = 0; place < places.length; place++) {
      const { rule } = places[place];
      if (rule.kind === "end") sum += rule.value * this.visits[place];
    }
    return sum;
  }

  addCounts({ paths }: Region, { taken, forever, endless }: PathCounts): void {
    this.endless += endless;
    // A path is made after the one that it extends.
    for (let index = taken.length - 1; index >= 0; index--) {
      const { place, before, seen } = paths[index];
      const chance = taken[index];
      if (forever.has(index)) this.forever.add(place);
      if (forever.has(index) && before) forever.add(before.index);
      if (chance === 0) continue;
      this.visits[place] += chance;
      if (Array.isArray(seen))
        for (const [which, sums] of this.sums.entries()) sums[place] += chance * seen[which];
      if (before) taken[before.index] += chance;
    }
  }

  /** The same for a pass that carried chance times the surplus. */
  addSurplus({ paths }: Region, { taken }: PathCounts, times = 1): void {
    for (const [index, amount] of taken.entries())
      for (let path = amount > 0 ? paths[index] : undefined; path && this.capped; path = path.before)
        this.capped[path.place] += times * amount;
  }
}
