// What a forward pass counts.
import type { Game } from "./game.ts";
import type { Tally } from "./push.ts";
import type { Region, Trail } from "./region.ts";

export class Census {
  /** By place: the expected visits, and the sum over them of each observed variable. */
  readonly visits: Float64Array;
  readonly sums: Float64Array[];
  /** The places that a game which never ends goes on visiting. */
  readonly forever = new Set<number>();
  endless = 0;
  private readonly spare: Float64Array | undefined;

  constructor({ places, observed, spare }: Game) {
    this.visits = new Float64Array(places.length);
    this.sums = observed.map(() => new Float64Array(places.length));
    this.spare = this.sums[observed.indexOf(spare)];
  }

  addTally({ trails }: Region, { taken, forever, endless }: Tally): void {
    this.endless += endless;
    // A trail is made after the one that it extends.
    for (let index = taken.length - 1; index >= 0; index--) {
      const { place, before, seen } = trails[index] as Trail;
      const chance = taken[index] as number;
      if (forever.has(index)) this.forever.add(place);
      if (forever.has(index) && before) forever.add(before.index);
      if (chance === 0) continue;
      this.visits[place] = (this.visits[place] as number) + chance;
      if (Array.isArray(seen))
        for (const [which, sums] of this.sums.entries())
          sums[place] = (sums[place] as number) + chance * (seen[which] as number);
      if (before) taken[before.index] = (taken[before.index] as number) + chance;
    }
  }

  /** The same for a pass that carried chance times what was spared. */
  addSpared({ trails }: Region, { taken }: Tally, times = 1): void {
    for (const [index, amount] of taken.entries())
      for (let trail = amount > 0 ? trails[index] : undefined; trail && this.spare; trail = trail.before)
        this.spare[trail.place] = (this.spare[trail.place] as number) + times * amount;
  }
}
